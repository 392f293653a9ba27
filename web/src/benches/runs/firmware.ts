import { base64Of } from "../../browser/bytes";

export const PIECE_BYTES = 512 * 1024;
export const MOST_MEGABYTES = 16;

export function flawOf({ size }: { size: number }): "imageEmpty" | "imageTooLarge" | undefined {
  if (size === 0) return "imageEmpty";
  return size > MOST_MEGABYTES * 1024 * 1024 ? "imageTooLarge" : undefined;
}

/** Gives the ids of its pieces. `onProgress` hears how many bytes have gone. */
export async function upload(
  image: Blob,
  sendPiece: (base64: string) => Promise<string>,
  onProgress: (bytes: number) => void,
) {
  const pieces = [];
  for (let at = 0; at < image.size; at += PIECE_BYTES) {
    onProgress(at);
    pieces.push(await sendPiece(await base64Of(image.slice(at, at + PIECE_BYTES))));
  }
  onProgress(image.size);
  return pieces;
}
