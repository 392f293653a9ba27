import { RotateCcw } from "lucide-react";
import { Button } from "../../ui";
import type { abilitiesOf } from "../bench";
import { CommandLine } from "./CommandLine";
import { useText } from "./messages";
import { Outcome } from "./Outcome";
import { RequestForm } from "./RequestForm";
import { type Hold, useCommand, useDescription } from "./useCommands";

type Props = { hold: Hold; can: ReturnType<typeof abilitiesOf>; onUse: () => void };

export function Controls({ hold, can, onUse }: Props) {
  const t = useText();
  const [command, reset, request] = [useCommand(hold), useCommand(hold), useCommand(hold)];
  const description = useDescription(hold);
  const commands = Object.values(description?.commands ?? {});
  const latest = reset.submittedAt > command.submittedAt ? reset : command;

  return (
    <div className="stack" onKeyDownCapture={onUse} onClickCapture={onUse}>
      {(can.send || can.reset) && (
        <div className="console-controls">
          <div className="toolbar">
            {can.send && (
              <CommandLine
                isBusy={command.isPending}
                send={(text) => command.mutate({ do: "send", text })}
              />
            )}
            {can.reset && (
              <Button busy={reset.isPending} onClick={() => reset.mutate({ do: "reset" })}>
                <RotateCcw />
                {t("reset")}
              </Button>
            )}
          </div>
          <Outcome of={latest} />
          {can.send && commands.length > 0 && (
            <p className="bench-facts hint">
              {t("itsCommands")}
              {commands.map((text, index) => (
                <code key={index}>{text}</code>
              ))}
            </p>
          )}
        </div>
      )}
      {can.request && <RequestForm request={request} routes={description?.routes ?? {}} />}
    </div>
  );
}
