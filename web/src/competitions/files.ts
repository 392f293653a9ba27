import { api, unwrap } from "../api";
import { type Progress, sentAhead } from "../api/files";
import { fromBase64 } from "../browser/bytes";
import { download } from "../browser/download";
import { COMPETITION } from "./competition";

export async function sendFile(competition: string, file: File, onProgress?: Progress) {
  const params = { path: { competition } };
  const [sent] = await sentAhead(
    [file],
    (body) => unwrap(api.POST(`${COMPETITION}/pieces`, { params, body })),
    onProgress,
  );
  return sent!;
}

type FilePart = { name: string; base64: string; parts?: number };

/** Reads every part of a file, and saves it. An export has one part only. */
export async function downloadFile(readPart: (part: number) => Promise<FilePart>) {
  const first = await readPart(0);
  const parts = [fromBase64(first.base64)];
  while (parts.length < (first.parts ?? 1))
    parts.push(fromBase64((await readPart(parts.length)).base64));
  download(first.name, ...parts);
}

export function sizeOf(bytes: number) {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1 << 20 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export type Limits = { max_file_size_mb: number; suffixes?: string[] };

/** What the server would refuse it for, as far as that shows without reading it. */
export function faultIn({ name, size }: Pick<File, "name" | "size">, limits: Limits) {
  if (limits.suffixes?.every((suffix) => !name.toLowerCase().endsWith(suffix))) return "wrongType";
  if (size > limits.max_file_size_mb * 2 ** 20) return "tooLarge";
  return size === 0 ? "empty" : undefined;
}
