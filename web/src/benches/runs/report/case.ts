import type { Schemas } from "../../../api";

export type Case = Schemas["CaseLine"];
export type Outcome = Case["outcome"];

/** The worst first. */
export const OUTCOMES: Outcome[] = ["failed", "error", "passed", "skipped"];

/** Those that match by name or by planned id. The worst come first, and then as they ran. */
export function casesMatching(cases: Case[], outcome: Outcome | undefined, search = "") {
  const wanted = search.trim().toLowerCase();
  return cases
    .filter((one) => one.outcome === (outcome ?? one.outcome))
    .filter(({ name, ids }) => [name, ...ids].some((text) => text.toLowerCase().includes(wanted)))
    .sort((a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome));
}
