import { CalendarClock } from "lucide-react";
import { defineMessages } from "../i18n";
import type { Round } from "./competition";
import { ZonedTime } from "./marks";

const useText = defineMessages({
  opens: ["Opens", "시작"],
  deadline: ["Deadline", "마감"],
  ended: ["Ended", "종료"],
  FLAG: ["Later work is taken, and marked as late.", "마감 뒤에도 받지만 지각으로 표시됩니다."],
  grace: ["Grace until", "유예 마감"],
});

/** When a round takes work. Nothing, if it has no dates. */
export function RoundDates({ round }: { round: Round }) {
  const t = useText();
  const { config, closed_at: ended } = round;
  const [opens, closes] = "closes_at" in config ? [config.opens_at, config.closes_at] : [];
  const deadline = !ended && closes && "deadline_policy" in config ? config : undefined;
  const grace =
    closes && deadline?.deadline_policy === "GRACE"
      ? new Date(Date.parse(closes) + 60_000 * (deadline.grace_minutes ?? 0)).toISOString()
      : undefined;
  const moments = ended ? { ended } : { opens, deadline: closes, grace };
  const shown = Object.entries(moments) as [keyof typeof moments, string | undefined][];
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
      {deadline?.deadline_policy === "FLAG" && <span>{t("FLAG")}</span>}
    </p>
  );
}
