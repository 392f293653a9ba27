import { api, unwrap } from "../api";
import { type Progress, sentAhead } from "../api/files";
import { PROJECT } from "./project";

export function sendFiles(
  path: { project: string },
  files: File[],
  { onProgress, signal }: { onProgress?: Progress; signal?: AbortSignal } = {},
) {
  return sentAhead(
    files,
    (body) => unwrap(api.POST(`${PROJECT}/pieces`, { params: { path }, body, signal })),
    onProgress,
  );
}
