import { useLanguage } from "../i18n";
import { Badge, type Tone } from "../ui";
import { useWords } from "./words";

const TONES = {
  planned: "neutral",
  open: "success",
  closed: "neutral",
  running: "success",
  finished: "neutral",
  invited: "neutral",
  onboarding: "warning",
  active: "success",
  removed: "danger",
  late: "warning",
  withdrawn: "danger",
} satisfies Record<string, Tone>;

/** Of a competition, a round, a member or an entry. */
export function StatusBadge({ status }: { status: keyof typeof TONES }) {
  return <Badge tone={TONES[status]}>{useWords()(status)}</Badge>;
}

/** A deadline: in the reader's zone, which it names. */
export function ZonedTime({ value }: { value: string }) {
  const date = new Date(value);
  const text = date.toLocaleString(useLanguage(), {
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
    timeZoneName: "short",
  });
  return <time dateTime={value}>{text}</time>;
}

export const scoreText = (score: number | null) => score?.toFixed(2) ?? "–";
