import { OutcomeBadge } from "../../../history/marks";
import { Badge } from "../../../ui";
import type { Outcome } from "./case";
import { useText } from "./messages";

/** On a bench, what is skipped lacked its hardware, and is called not run. */
export function CaseBadge({ outcome }: { outcome: Outcome }) {
  const t = useText();
  return outcome === "skipped" ? <Badge>{t("notRun")}</Badge> : <OutcomeBadge outcome={outcome} />;
}
