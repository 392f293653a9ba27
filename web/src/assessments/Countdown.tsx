import { Timer } from "lucide-react";
import { useEffect } from "react";
import { useTick } from "../browser/tick";
import { useText } from "./messages";
import { asClock, secondsUntil } from "./time";

const SHORT_SECONDS = 5 * 60;

/** The server's `now`, as it was read at `readAt` by `performance.now()`. */
type Clock = { deadline: string | null; now: string; readAt: number };

/** It only shows the time. At zero `onEnd` asks the server, which alone ends anything. */
export function Countdown({ clock, onEnd }: { clock: Clock; onEnd: () => unknown }) {
  const [t, tick] = [useText(), useTick()];
  const { deadline, now, readAt } = clock;
  const seconds = secondsUntil(deadline ?? now, now, Math.max(0, tick - readAt));
  const isUp = seconds === 0;
  useEffect(() => {
    if (isUp) void onEnd();
  }, [isUp, onEnd]);

  const isShort = seconds <= SHORT_SECONDS;
  return (
    <span className={`countdown tone-${isShort ? "danger" : "info"}`}>
      <Timer />
      <span role="timer" aria-label={t("timeLeft")}>
        {asClock(seconds)}
      </span>
      <span className="visually-hidden" role="status">
        {isShort && t("littleTime")}
      </span>
    </span>
  );
}
