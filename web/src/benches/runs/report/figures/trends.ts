import type { Schemas } from "../../../../api";
import { placeOf, type Run } from "../../run";

export type Figure = Schemas["Figure"];

const MOST_RUNS = 30;

/** The runs that `run` can be held against, the oldest first, and itself always among them. */
export function comparableTo(run: Run, latest: Run[]) {
  const others = latest
    .filter(({ id, verdict }) => id !== run.id && verdict?.figures?.length)
    .filter((other) => other.suite === run.suite && placeOf(other) === placeOf(run));
  return [run, ...others.slice(0, MOST_RUNS - 1)].sort(
    (a, b) => Date.parse(a.created_at) - Date.parse(b.created_at),
  );
}

/** One name in two units is two figures. */
export function medianIn({ verdict }: Run, { name, unit }: Figure) {
  return verdict?.figures?.find((one) => one.name === name && one.unit === unit)?.median ?? null;
}
