import type { Schemas } from "../api";
import { RunLinks } from "./links";
import { shortCommit } from "./names";
import { useWords } from "./words";

/** The newest first. */
export function Evidence({ evidence, most }: { evidence: Schemas["Evidence"][]; most?: number }) {
  const w = useWords();
  const newestFirst = evidence.toSorted((a, b) => Math.max(...b.runs) - Math.max(...a.runs));

  function where(commit: string, place: string) {
    if (commit) return " " + w(place ? "atCommitInPlace" : "atCommit", { commit, place });
    return place && " " + w("inPlace", { place });
  }

  return (
    <ul className="evidence">
      {newestFirst.slice(0, most).map(({ kind, commit, environment, runs }) => (
        <li key={`${kind} ${runs}`}>
          {w(kind)}
          {where(shortCommit(commit), environment)}: <RunLinks numbers={runs} />
        </li>
      ))}
    </ul>
  );
}
