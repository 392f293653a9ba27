import { AlarmClock } from "lucide-react";
import { Badge, Time } from "../../ui";
import { type Defect, SEVERITY_TONES } from "./defect";
import { useText } from "./messages";

export function SeverityBadge({ defect: { severity } }: { defect: Defect }) {
  return <Badge tone={SEVERITY_TONES[severity]}>{useText()(severity)}</Badge>;
}

export function ProgressBadges({ defect: { status = "open", overdue } }: { defect: Defect }) {
  const t = useText();
  return (
    <>
      <Badge tone={status === "resolved" ? "success" : "neutral"}>{t(status)}</Badge>
      {overdue.map((what) => (
        <Badge key={what} tone="danger">
          <AlarmClock />
          {t(`${what}Overdue`)}
        </Badge>
      ))}
    </>
  );
}

export function ResolveBy({ defect }: { defect: Defect }) {
  const [t, isLate] = [useText(), defect.overdue.includes("resolution")];
  return (
    <span className={isLate ? "toned tone-danger" : undefined}>
      {defect.resolve_by ? (
        <Time value={defect.resolve_by} />
      ) : (
        t(isLate ? "pastRelease" : "nextRelease")
      )}
    </span>
  );
}
