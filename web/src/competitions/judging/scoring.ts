import type { Schemas } from "../../api";

export type Scorecard = Schemas["ScorecardView"];
export type Marking = { marks: Record<string, number>; feedback: string };
type State = "todo" | "draft" | "changed" | "submitted";
type Criterion = Schemas["Criterion"];

export const topOf = (criterion: Criterion) => criterion.top_mark ?? 10;

/** From 0 to 1. */
export function shareOf(criterion: Criterion, rubric: Criterion[]) {
  return (criterion.weight ?? 1) / rubric.reduce((sum, one) => sum + (one.weight ?? 1), 0);
}

/** Out of 100, as the server will count it. Nothing until every criterion has its mark. */
export function totalOf(rubric: Criterion[], marks: Marking["marks"]) {
  if (!rubric.every(({ key }) => Object.hasOwn(marks, key))) return undefined;
  const earned = rubric.map((one) => (shareOf(one, rubric) * marks[one.key]!) / topOf(one));
  return Math.round(10_000 * earned.reduce((sum, one) => sum + one, 0)) / 100;
}

export function isSame(one: Marking, other: Marking) {
  const keys = Object.keys({ ...one.marks, ...other.marks });
  return one.feedback === other.feedback && keys.every((k) => one.marks[k] === other.marks[k]);
}

export function stateOf({ draft, submitted }: Pick<Scorecard, "draft" | "submitted">): State {
  if (!submitted) return draft ? "draft" : "todo";
  return draft && !isSame(draft, submitted) ? "changed" : "submitted";
}

/** The next that waits for the judge, going round from the one that they are on. */
export function nextAfter(cards: Scorecard[], entryId?: string) {
  const at = cards.findIndex(({ entry }) => entry.id === entryId);
  const others = [...cards.slice(at + 1), ...cards.slice(0, Math.max(at, 0))];
  return others.find((card) => stateOf(card) !== "submitted");
}

/** What this device has kept. Storage may hold anything. */
export function markingIn(text: string | null): Marking | undefined {
  try {
    const { marks, feedback } = JSON.parse(text ?? "");
    return marks && typeof feedback === "string" ? { marks, feedback } : undefined;
  } catch {
    return undefined;
  }
}
