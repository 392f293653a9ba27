import type { Schemas } from "../../../api";
import { Badge } from "../../../ui";
import { useText } from "./messages";

export function HandInMark({ handIn }: { handIn: Schemas["HandIn"] | undefined }) {
  const t = useText();
  if (!handIn) return <Badge>{t("notHandedIn")}</Badge>;
  if (handIn.timing === "late") return <Badge tone="warning">{t("late")}</Badge>;
  return <Badge tone="success">{t(handIn.timing === "in_grace" ? "inGrace" : "handedIn")}</Badge>;
}
