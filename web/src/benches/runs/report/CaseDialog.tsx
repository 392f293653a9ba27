import { Download } from "lucide-react";
import { FailureText } from "../../../history/FailureText";
import { nameParts } from "../../../history/names";
import { Button, Dialog, Loaded } from "../../../ui";
import { download } from "../../../browser/download";
import { useDuration } from "../../../ui/figures";
import { useCase } from "../requests";
import type { Case } from "./case";
import { CaseBadge } from "./CaseBadge";
import { useText } from "./messages";

type Props = { run: string; line: Case; onClose: () => void };

export function CaseDialog({ run, line, onClose }: Props) {
  const [duration, found, [file, name]] = [
    useDuration(),
    useCase(run, line.number),
    nameParts(line.name),
  ];
  const facts = [file, ...line.ids, line.priority, duration(line.seconds)];
  return (
    <Dialog wide title={name} onClose={onClose}>
      <p>
        <CaseBadge outcome={line.outcome} />{" "}
        <span className="muted">{facts.filter(Boolean).join(" · ")}</span>
      </p>
      <Loaded query={found}>
        {({ message, detail, log }) => (
          <div className="stack case-texts">
            {(message || detail) && <FailureText message={message} detail={detail} />}
            <Log text={log} file={`${run}-${line.number}.log`} />
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

/** A crash is at the end. */
function scrollToEnd(box: HTMLElement | null) {
  box?.scrollTo(0, box.scrollHeight);
}

function Log({ text, file }: { text: string; file: string }) {
  const t = useText();
  if (!text) return <p className="muted">{t("noLog")}</p>;
  return (
    <>
      <div className="heading">
        <h3>{t("log")}</h3>
        <Button small onClick={() => download(file, text)}>
          <Download />
          {t("downloadLog")}
        </Button>
      </div>
      <pre
        ref={scrollToEnd}
        className="trace message"
        role="region"
        aria-label={t("log")}
        tabIndex={0}
      >
        {text}
      </pre>
    </>
  );
}
