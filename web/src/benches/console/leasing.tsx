import { Alert, Button, ErrorAlert } from "../../ui";
import { IDLE_MINUTES, type Standing } from "./lease";
import { useText } from "./messages";

type Props = { standing: Standing; isBusy: boolean; take: () => void; release: () => void };

/** One button throughout, so that the keyboard's focus stays on it. */
export function LeaseButton({ standing: { is }, isBusy, take, release }: Props) {
  const t = useText();
  const has = is === "held" || is === "waiting";
  return (
    <Button
      variant={has ? "secondary" : "primary"}
      busy={is === "asking"}
      onClick={has ? release : take}
    >
      {has ? t(is === "held" ? "release" : "leaveQueue") : t(isBusy ? "joinQueue" : "take")}
    </Button>
  );
}

export function LeaseNotice({ standing }: { standing: Standing }) {
  const t = useText();
  if (standing.is === "waiting") return <Alert>{t("place", { place: standing.position })}</Alert>;
  if (standing.is !== "none") return null;
  if (!standing.why) return <ErrorAlert error={standing.error} />;
  return <Alert tone="warning">{t(standing.why, { minutes: IDLE_MINUTES })}</Alert>;
}
