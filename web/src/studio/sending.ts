import { Refusal } from "../api";
import { MOST_BYTES } from "../api/files";
import { sendFiles } from "../projects/files";
import { useProject } from "../projects/project";
import { useWords } from "./words";

/** Refuses a file that is too large before any of it travels. */
export function useFileSending() {
  const [w, { path }] = [useWords(), useProject()];
  return async (file: File) => {
    const { name, size } = file;
    if (size > MOST_BYTES) throw new Refusal(413, { detail: w("tooLarge", { name }) });
    return (await sendFiles(path, [file]))[0]!;
  };
}
