import { api, type Schemas, unwrap } from "../api";
import { base64Of, fromBase64 } from "../browser/bytes";
import { download } from "../browser/download";
import { COMPETITION } from "./competition";

// As Base64, this much fits in one request. Twenty and a rest hold the largest file allowed.
const PIECE_BYTES = 2_500_000;

type Progress = (share: number) => void;

/** Gives a file as a request has it. What has no room in that goes ahead in pieces. */
export function sendFile(competition: string, file: File, onProgress?: Progress) {
  const params = { path: { competition } };
  async function sendPiece(base64: string) {
    return (await unwrap(api.POST(`${COMPETITION}/pieces`, { params, body: { base64 } }))).id;
  }
  return inPieces(file, sendPiece, onProgress);
}

export async function inPieces(
  file: File,
  sendPiece: (base64: string) => Promise<string>,
  onProgress?: Progress,
  pieceBytes = PIECE_BYTES,
): Promise<Schemas["SentFile"]> {
  const pieceAt = (at: number) => base64Of(file.slice(at, at + pieceBytes));
  const pieces = [];
  let at = 0;
  for (; at + pieceBytes < file.size; at += pieceBytes) {
    pieces.push(await sendPiece(await pieceAt(at)));
    onProgress?.((at + pieceBytes) / file.size);
  }
  return { name: file.name, pieces, base64: await pieceAt(at) };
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
