import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { Schemas } from "../../../api";
import { Alert, Badge, Button, ErrorAlert } from "../../../ui";
import { useChange } from "../useChange";
import { useText } from "./messages";

type Props = {
  asking: Schemas["AskingView"];
  text: string;
  verb: string;
  ask: () => Promise<unknown>;
};

/** Sets a model to work, and says how that is going. */
export function Asking({ asking, text, verb, ask }: Props) {
  const [t, sending] = [useText(), useChange(ask)];
  return (
    <>
      <div className="heading">
        <p className="muted" role="status">
          {asking.is_running ? t("modelAtWork") : text}
        </p>
        <Button busy={sending.isPending || asking.is_running} onClick={() => sending.mutate()}>
          <Sparkles />
          {verb}
        </Button>
      </div>
      <ErrorAlert error={sending.error} />
      {asking.trouble && (
        <Alert tone="warning" title={t("modelStopped")}>
          {asking.trouble}
        </Alert>
      )}
    </>
  );
}

export function Advice({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="org-advice">
      <Badge>
        <Sparkles />
        {label}
      </Badge>
      {children}
    </div>
  );
}
