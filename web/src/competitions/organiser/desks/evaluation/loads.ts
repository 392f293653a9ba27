import type { Schemas } from "../../../../api";
import type { Round } from "../../../competition";

export type View = Schemas["AssignmentView"];
export type Load = Schemas["JudgeLoad"];
export type Props = { round: Round; view: View };

export function judgesByEntry({ judges }: Pick<View, "judges">) {
  const found = new Map<string, Load[]>();
  for (const load of judges) {
    for (const entry of load.entries) found.set(entry, [...(found.get(entry) ?? []), load]);
  }
  return found;
}

/** The API lists each missing review. One entry's for the same reason make one line. */
export function queueLines(queue: View["queue"]) {
  const lines = new Map<string, View["queue"][number] & { key: string; count: number }>();
  for (const one of queue) {
    const key = [one.entry, one.reason, one.judge].join(" ");
    lines.set(key, { ...one, key, count: (lines.get(key)?.count ?? 0) + 1 });
  }
  return [...lines.values()];
}

/** A blocked intent is in the queue too, though its entry may lack no review. */
export const missingIn = ({ queue }: Pick<View, "queue">) =>
  queue.filter(({ reason }) => reason !== "INTENT_BLOCKED").length;
