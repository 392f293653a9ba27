import type { Schemas } from "../api";
import { Badge, type Tone } from "../ui";
import { type Run, type Standing, standingsOf } from "./run";
import { useWords } from "./words";
import "./history.css";

export type Outcome = Schemas["ResultView"]["outcome"];
export type Status = Schemas["Finding"]["status"];

/** The worst first. Each has a sign of its own, so that colour is never all that tells them apart. */
const LOOKS: Record<Outcome, [Tone, sign: string]> = {
  failed: ["danger", "✕"],
  error: ["danger", "!"],
  mixed: ["danger", "±"],
  held: ["warning", "?"],
  retried: ["warning", "↻"],
  passed: ["success", "✓"],
  skipped: ["neutral", "–"],
};
export const OUTCOMES = Object.keys(LOOKS) as Outcome[];
export const isTrouble = (outcome: Outcome) => outcome !== "passed" && outcome !== "skipped";

export const STATUS_TONES: Record<Status, Tone> = {
  broken: "danger",
  environment: "danger",
  flaky: "warning",
  suspected: "warning",
  fixed: "success",
};
export const STATUSES = Object.keys(STATUS_TONES) as Status[];

const STANDING_TONES: Record<Standing, Tone> = {
  passed: "success",
  failed: "danger",
  outage: "warning",
  incomplete: "info",
  noTests: "neutral",
};

/** With no `label` it is only a picture, for use beside words. */
export function Mark({ outcome, label }: { outcome: Outcome | null; label?: string }) {
  const [tone, sign] = outcome ? LOOKS[outcome] : ["absent", "·"];
  const meaning = label
    ? { role: "img", "aria-label": label, title: label }
    : { "aria-hidden": true };
  return <span className={`mark tone-${tone}`} data-sign={sign} {...meaning} />;
}

export function Legend({ outcomes }: { outcomes: (Outcome | null)[] }) {
  const w = useWords();
  return (
    <ul className="legend" aria-label={w("legend")}>
      {outcomes.map((outcome) => (
        <li key={outcome}>
          <Mark outcome={outcome} />
          {w(outcome ?? "absent")}
        </li>
      ))}
      <li>
        <span className="swatch outage" />
        {w("outage")}
      </li>
    </ul>
  );
}

export function OutcomeBadge({ outcome }: { outcome: Outcome }) {
  return <Badge tone={LOOKS[outcome][0]}>{useWords()(outcome)}</Badge>;
}

export function StatusBadges({
  status,
  isQuarantined,
}: {
  status?: Status | null;
  isQuarantined?: boolean;
}) {
  const w = useWords();
  return (
    <>
      {status && <Badge tone={STATUS_TONES[status]}>{w(status)}</Badge>}
      {isQuarantined && <Badge tone="info">{w("quarantined")}</Badge>}
    </>
  );
}

export function RunBadges({ run }: { run: Run }) {
  const w = useWords();
  return standingsOf(run).map((standing) => (
    <Badge key={standing} tone={STANDING_TONES[standing]}>
      {w(standing)}
    </Badge>
  ));
}
