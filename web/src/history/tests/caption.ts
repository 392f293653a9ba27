import type { Schemas } from "../../api";
import { shortCommit } from "../names";
import { useWords } from "../words";

/** A run on one line, for where there is room for only its number or its mark. */
export function useRunCaption() {
  const w = useWords();
  return ({ run, commit, branch, environment, is_outage }: Schemas["GridRun"]) =>
    [
      w("runNumber", { number: run }),
      shortCommit(commit),
      branch,
      environment,
      is_outage && w("outage"),
    ]
      .filter(Boolean)
      .join(" · ");
}
