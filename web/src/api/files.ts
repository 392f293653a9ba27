import { base64Of } from "../browser/bytes";
import type { Schemas } from "./client";

// As Base64, this much fits in one request.
const PIECE_BYTES = 2_500_000;
export const MOST_BYTES = 20 * PIECE_BYTES;
const JSON_BYTES_OF_A_FILE = 100;

export type Progress = (share: number) => void;
type SendPiece = (body: Schemas["NewPiece"]) => Promise<Schemas["PieceReceipt"]>;

/** The files as one request has them. What it has no room for goes ahead in pieces. */
export async function sentAhead(
  files: File[],
  sendPiece: SendPiece,
  onProgress?: Progress,
  pieceBytes = PIECE_BYTES,
): Promise<Schemas["SentFile"][]> {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const sent = [];
  let [room, gone] = [pieceBytes + JSON_BYTES_OF_A_FILE, 0];
  for (const file of files) {
    room -= JSON_BYTES_OF_A_FILE;
    const pieces = [];
    let rest: Blob = file;
    while (rest.size > Math.max(room, 0)) {
      const piece = rest.slice(0, pieceBytes);
      pieces.push((await sendPiece({ base64: await base64Of(piece) })).id);
      onProgress?.((gone += piece.size) / total);
      rest = rest.slice(pieceBytes);
    }
    room -= rest.size;
    sent.push({ name: file.name, pieces, base64: await base64Of(rest) });
  }
  return sent;
}
