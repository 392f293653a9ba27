import { fromBase64, toBase64 } from "../../browser/bytes";

/** A device's web server may want to be told that it is JSON. */
export function packed(text: string): { body?: string; headers?: Record<string, string> } {
  if (!text) return {};
  const type = /^\s*[[{]/.test(text) ? "application/json" : "text/plain; charset=utf-8";
  return { body: toBase64(new TextEncoder().encode(text)), headers: { "Content-Type": type } };
}

/** The service writes Base64 in the alphabet for URLs, which `atob` does not read. */
export function unpacked(body: string): string {
  const bytes = fromBase64(body.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(bytes);
}
