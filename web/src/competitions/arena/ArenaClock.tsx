import "../../assessments/assessments.css";
import { Countdown } from "../../assessments/Countdown";
import { secondsUntil } from "../../assessments/time";
import { Badge } from "../../ui";
import { configOf, reload, type Round } from "../competition";
import { useText } from "./messages";
import type { OwnArena } from "./requests";

const DAY_SECONDS = 24 * 3600; // further off, the date says it better

export function ArenaClock({ round, arena }: { round: Round; arena: OwnArena }) {
  const [t, deadline] = [useText(), configOf<"arena">(round).closes_at];
  const { now, readAt } = arena;
  if (!arena.can_submit) return <Badge>{t("shut")}</Badge>;
  if (!deadline || secondsUntil(deadline, now, 0) > DAY_SECONDS) return null;
  return <Countdown clock={{ deadline, now, readAt }} onEnd={reload} />;
}
