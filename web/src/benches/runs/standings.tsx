import {
  Ban,
  CircleCheck,
  CircleSlash,
  CircleX,
  Clock,
  Hourglass,
  type LucideIcon,
  Play,
  Square,
  TriangleAlert,
  Unplug,
} from "lucide-react";
import { Badge, type Tone } from "../../ui";
import { useText } from "./messages";
import { countsOf, type Run, type Standing, standingOf, type Verdict } from "./run";

/** Green and the tick are for a pass alone. */
export const LOOKS: Record<Standing, [Tone, LucideIcon]> = {
  queued: ["neutral", Clock],
  running: ["info", Play],
  stopping: ["info", Square],
  away: ["warning", Unplug],
  passed: ["success", CircleCheck],
  failed: ["danger", CircleX],
  error: ["danger", TriangleAlert],
  nothingRan: ["warning", CircleSlash],
  stopped: ["neutral", Ban],
  expired: ["warning", Hourglass],
  lost: ["warning", Unplug],
};

export function StandingBadge({ run }: { run: Run }) {
  const [t, standing] = [useText(), standingOf(run)];
  const [tone, Icon] = LOOKS[standing];
  return (
    <Badge tone={tone}>
      <Icon aria-hidden />
      {t(standing)}
    </Badge>
  );
}

const NO_BREAK = "\u00a0";

/** Those that are not zero, the worst first. */
export function useCounts() {
  const t = useText();
  return (verdict: Verdict) => {
    const counts = countsOf(verdict);
    return (["failed", "errors", "passed", "skipped"] as const)
      .filter((kind) => counts[kind])
      .map((kind) => t(`${kind}Count`, { count: counts[kind] }).replaceAll(" ", NO_BREAK))
      .join(", ");
  };
}
