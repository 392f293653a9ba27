/** In slices, since a function takes only so many arguments. */
export function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 0x8000)
    text += String.fromCharCode(...bytes.subarray(at, at + 0x8000));
  return btoa(text);
}

export const fromBase64 = (text: string) => Uint8Array.from(atob(text), (one) => one.charCodeAt(0));

/** Files travel as bytes, since only the server can tell their encoding. */
export const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

export const base64Of = async (file: Blob) => toBase64(await bytesOf(file));
