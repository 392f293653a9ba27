import type { Schemas } from "../../../api";

export type Cut = Schemas["CutView"];

/** Choosing among those who are level at the cut is no override. Passing over anybody else is. */
function isOverride(cut: Cut, picked: string[]) {
  const [chosen, allowed] = [new Set(picked), new Set([...cut.clear, ...cut.tied])];
  return !cut.clear.every((id) => chosen.has(id)) || !picked.every((id) => allowed.has(id));
}

/** All who advance, for each category in which an organiser had to choose, or chose otherwise. */
export function selectionOf(cuts: Cut[], picked: Map<string, string[]>, isFree: boolean) {
  const lists = cuts.flatMap((cut) => {
    const own = picked.get(cut.category);
    const all = isFree ? own : own && [...cut.clear, ...own];
    return all && (cut.tied.length > 0 || isOverride(cut, all)) ? [{ cut, all }] : [];
  });
  return {
    selected: Object.fromEntries(lists.map(({ cut, all }) => [cut.category, all])),
    needsReason: lists.some(({ cut, all }) => isOverride(cut, all)),
  };
}
