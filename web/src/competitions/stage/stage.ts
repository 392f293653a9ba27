import type { Schemas } from "../../api";
import { asClock } from "../../assessments/time";

/** `readAt` is by `performance.now()`, which setting this computer's clock does not move. */
export type Stage = Schemas["StageView"] & { readAt: number };

type Timer = Pick<Stage, "timer_ends_at" | "seconds_left" | "readAt">;
type Order = Pick<Stage, "order" | "cursor" | "presented">;

/** From what the server said was left, and how long ago it said so. Below 0 is overtime. */
export function secondsLeft({ timer_ends_at, seconds_left, readAt }: Timer, tick: number) {
  return Math.ceil(seconds_left - (timer_ends_at ? Math.max(0, tick - readAt) / 1000 : 0));
}

export const asTimer = (seconds: number) => (seconds < 0 ? "+" : "") + asClock(Math.abs(seconds));

/** The first after the cursor that has not presented, or else one that was skipped. */
export function upNext({ order, cursor, presented }: Order) {
  const after = order.findIndex(({ id }) => id === cursor) + 1;
  return [...order.slice(after), ...order].find(({ id }) => !presented.includes(id));
}
