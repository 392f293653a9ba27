import { api, Refusal, type Schemas, unwrap } from "../api";
import { bytesOf } from "../browser/bytes";
import { asRequest, MOST_PACKED_BYTES } from "../history/runs/packing";
import { PROJECT, useProject } from "../projects/project";
import { useWords } from "./words";

/** Gives a file as a request has it. One that is too large for that goes ahead in pieces. */
export function useFileSending() {
  const [w, { path }] = [useWords(), useProject()];

  async function sendPiece(base64: string) {
    const body = { base64 };
    return (await unwrap(api.POST(`${PROJECT}/pieces`, { params: { path }, body }))).id;
  }

  return async (file: File): Promise<Schemas["SentFile"]> => {
    const { name, size } = file;
    if (size > MOST_PACKED_BYTES) throw new Refusal(413, { detail: w("tooLarge", { name }) });
    return (await asRequest([{ name, bytes: await bytesOf(file) }], sendPiece))[0]!;
  };
}
