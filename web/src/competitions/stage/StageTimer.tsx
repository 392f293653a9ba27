import { useTick } from "../../browser/tick";
import { useText } from "./messages";
import { asTimer, secondsLeft, type Stage } from "./stage";

const SHORT_SECONDS = 60;

export function StageTimer({ stage }: { stage: Stage }) {
  const [t, tick] = [useText(), useTick()];
  const seconds = secondsLeft(stage, tick);
  const running = seconds < 0 ? "danger" : seconds <= SHORT_SECONDS ? "warning" : "info";
  return (
    <span
      className={`stage-timer tone-${stage.timer_ends_at || seconds < 0 ? running : "neutral"}`}
      role="timer"
      aria-label={t(seconds < 0 ? "overtime" : "timeLeft")}
    >
      {asTimer(seconds)}
    </span>
  );
}
