import type { Schemas } from "../../api";
import { bytesOf, toBase64 } from "../../browser/bytes";

// As Base64, this much fits in one request.
const PIECE_BYTES = 2_500_000;
export const MOST_PACKED_BYTES = 20 * PIECE_BYTES;
const JSON_BYTES_OF_A_FILE = 100;

type Packed = { name: string; bytes: Uint8Array };

export async function packed(file: File): Promise<Packed> {
  const [first, second] = await bytesOf(file.slice(0, 2));
  const isGzip = first === 0x1f && second === 0x8b;
  const content = isGzip
    ? file
    : await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  return { name: file.name, bytes: await bytesOf(content) };
}

/**
 * The files of a run's request. Those that it has no room for, the largest, go ahead in pieces.
 * `sendPiece` gives a piece's id.
 */
export async function asRequest(
  files: Packed[],
  sendPiece: (base64: string) => Promise<string>,
  pieceBytes = PIECE_BYTES,
): Promise<Schemas["SentFile"][]> {
  let room = pieceBytes;
  const sent = new Map<Packed, Schemas["SentFile"]>();
  for (const file of files.toSorted((a, b) => a.bytes.length - b.bytes.length)) {
    const { name, bytes } = file;
    room -= bytes.length + name.length + JSON_BYTES_OF_A_FILE;
    const pieces = [];
    for (let at = 0; room < 0 && at < bytes.length; at += pieceBytes)
      pieces.push(await sendPiece(toBase64(bytes.subarray(at, at + pieceBytes))));
    sent.set(file, room < 0 ? { name, pieces } : { name, base64: toBase64(bytes) });
  }
  return files.map((file) => sent.get(file)!);
}
