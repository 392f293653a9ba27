/** In slices, since a function takes only so many arguments. */
export function base64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 0x8000)
    text += String.fromCharCode(...bytes.subarray(at, at + 0x8000));
  return btoa(text);
}

/** Files travel as bytes, since only the server can tell their encoding. */
export const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());
