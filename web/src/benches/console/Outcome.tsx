import { Alert, Badge, ErrorAlert } from "../../ui";
import { useText } from "./messages";
import type { useCommand } from "./useCommands";

/** How a command, a reset or a request went. */
export function Outcome({ of }: { of: ReturnType<typeof useCommand> }) {
  const t = useText();
  const { data: answer, variables: deed } = of;
  if (of.error) return <ErrorAlert error={of.error} />;
  if (answer === null) return <Alert tone="danger">{t("unanswered")}</Alert>;
  if (answer?.fault || answer?.silence)
    return (
      <Alert tone="danger" title={t(answer.fault ? "fault" : "silence")}>
        <span className="wraps">{answer.fault || answer.silence}</span>
      </Alert>
    );

  const status = answer?.response?.statuses.at(-1);
  const isOk = status ? status < 400 : answer?.is_ok;
  return (
    <p className="row hint console-outcome" role="status">
      {of.isPending && t(deed?.do === "reset" ? "restarting" : "awaiting")}
      {answer && deed?.do === "reset" && <Badge tone="success">{t("restarted")}</Badge>}
      {answer && deed?.do !== "reset" && (
        <>
          <Badge tone={isOk ? "success" : "warning"}>
            {status ? `HTTP ${status}` : t(isOk ? "answered" : "refused")}
          </Badge>
          {Math.round(answer.seconds * 1000)} ms
          <span className="visually-hidden">{answer.reply.slice(0, 20).join("\n")}</span>
        </>
      )}
    </p>
  );
}
