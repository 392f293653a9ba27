import type { Schemas } from "../../../../api";

export type Walk = Schemas["Walk"];
export type Edge = Schemas["Edge"];
export type Move = Schemas["Move"];

/** `missed` is where the device should have gone, and `astray` where it went. */
export const FATES = ["unwalked", "walked", "missed", "astray"] as const;
type Fate = (typeof FATES)[number];
export type Transition = Edge & { fate: Fate };

export const isAstray = (move: Move) => move.reached !== move.target;

export const keyOf = ({ source, event, target }: Edge) => JSON.stringify([source, event, target]);

/** What came of each of the scenario's transitions. One miss outweighs any number of passes. */
export function fatesOf({ edges, paths }: Walk): Transition[] {
  const moves = paths.flat();
  const [tried, missed] = [new Set(moves.map(keyOf)), new Set(moves.filter(isAstray).map(keyOf))];
  return [...new Map(edges.map((edge) => [keyOf(edge), edge]))].map(([key, edge]) => ({
    ...edge,
    fate: missed.has(key) ? "missed" : tried.has(key) ? "walked" : "unwalked",
  }));
}

/** The wrong turns that ended in a step. Any other ended in an error, and has no place to point. */
export function detoursOf({ steps, paths }: Walk): Transition[] {
  const known = new Set(steps);
  const detours = paths
    .flat()
    .filter((move) => isAstray(move) && known.has(move.reached))
    .map(({ source, event, reached }) => ({ source, event, target: reached }));
  const once = new Map(detours.map((edge) => [keyOf(edge), edge]));
  return [...once.values()].map((edge) => ({ ...edge, fate: "astray" }));
}

/** The steps and the transitions of a path, wrong turns too. */
export function traceOf(path: Move[]) {
  return {
    steps: new Set(path.flatMap(({ source, reached }) => [source, reached])),
    transitions: new Set(
      path.flatMap((move) => [keyOf(move), keyOf({ ...move, target: move.reached })]),
    ),
  };
}
