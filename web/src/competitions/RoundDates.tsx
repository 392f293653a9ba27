import { CalendarClock } from "lucide-react";
import { defineMessages } from "../i18n";
import type { Round } from "./competition";
import { ZonedTime } from "./marks";

const useText = defineMessages({
  opens: ["Opens", "시작"],
  deadline: ["Deadline", "마감"],
  ended: ["Ended", "종료"],
  FLAG: ["Later work is taken, and marked as late.", "마감 뒤에도 받지만 지각으로 표시됩니다."],
  GRACE: [
    "With {minutes} {minutes|minute|minutes} of grace.",
    "마감 뒤 {minutes}분의 유예가 있습니다.",
  ],
});

/** When a round takes work. Nothing, if it has no dates. */
export function RoundDates({ round }: { round: Round }) {
  const t = useText();
  const { config, closed_at: ended } = round;
  const [opens, closes] = "closes_at" in config ? [config.opens_at, config.closes_at] : [];
  const moments = ended ? { ended } : { opens, deadline: closes };
  const shown = Object.entries(moments) as [keyof typeof moments, string | undefined][];
  const deadline = !ended && closes && "deadline_policy" in config ? config : undefined;
  const policy = deadline?.deadline_policy ?? "HARD";
  if (!shown.some(([, moment]) => moment)) return null;
  return (
    <p className="round-dates">
      <CalendarClock />
      {shown.map(
        ([name, moment]) =>
          moment && (
            <span key={name}>
              {t(name)} <ZonedTime value={moment} />
            </span>
          ),
      )}
      {policy !== "HARD" && <span>{t(policy, { minutes: deadline?.grace_minutes ?? 0 })}</span>}
    </p>
  );
}
