import { ClipboardCopy } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import type { Schemas } from "../../api";
import { useProject } from "../../projects/project";
import { Alert, Badge, Button, Card, CopyBlock, Dialog, Loaded, Time } from "../../ui";
import { useFilter } from "../../ui/Filter";
import { CommitChooser } from "../CommitChooser";
import { ListedTest, RunLinks } from "../links";
import { useDashboard, useGate } from "../requests";
import { useText } from "./messages";
import { RecordRelease } from "./Releases";
import { subjectOf, testAndPlace } from "./subjects";
import { Verdict } from "./Verdict";
import { Waive, Withdraw } from "./waiving";

type CheckProps = { check: Schemas["GateCheck"] };

const TONES = { passed: "success", blocked: "danger", waived: "warning" } as const;
// Having no results at all is the one thing that nobody can waive.
const UNWAIVABLE = "results";

export function Checks() {
  const [t, gate] = [useText(), useGate(useFilter("commit"))];
  return (
    <div className="stack">
      <CommitChooser />
      <Loaded query={gate}>
        {(report) => (
          <>
            <Verdict report={report} />
            <div className="heading">
              <p className="muted">
                {report.runs.length > 0 && t("judgedOn")} <RunLinks numbers={report.runs} />
              </p>
              <div className="row">
                <Summary markdown={report.markdown} />
                {report.passed && <RecordRelease commit={report.commit} />}
              </div>
            </div>
            <Card>
              <ul className="entries">
                {report.checks.map((check, at) => (
                  <Check key={`${at} ${check.key}`} check={check} commit={report.commit} />
                ))}
              </ul>
            </Card>
            {report.notes.map((note) => (
              <Alert key={note}>
                <span className="wraps">{note}</span>
              </Alert>
            ))}
          </>
        )}
      </Loaded>
    </div>
  );
}

function Check({ check, commit }: CheckProps & { commit: string }) {
  const [t, { href }] = [useText(), useProject()];
  const subject = subjectOf(check.key, commit);
  return (
    <li className="gate-check">
      <Badge tone={TONES[check.status]}>{t(check.status)}</Badge>
      <div className="stack tight wraps">
        <p>{check.reason}</p>
        {check.waiver && (
          <p className="muted">
            {t("waivedFor", { reason: check.waiver.reason })} · {t("ends")}{" "}
            <Time value={check.waiver.until} />
          </p>
        )}
        {check.details.length > 0 && <Details check={check} />}
        {check.status !== "passed" && (
          <p className="row hint">
            <code>{check.key}</code>
            {subject && <Link href={href(subject.page, subject.query)}>{t(subject.label)}</Link>}
          </p>
        )}
      </div>
      {check.status === "blocked" && check.key !== UNWAIVABLE && (
        <Waive check={check} commit={commit} />
      )}
      {check.waiver && <Withdraw id={check.waiver.id} check={check.key} />}
    </li>
  );
}

function Details({ check }: CheckProps) {
  const environments = useDashboard().data?.environments ?? [];
  const areTests = check.key === "pass-rate" || check.key.startsWith("p0:");
  return (
    <ul className="evidence">
      {check.details.map((detail) => {
        const [test, place] = testAndPlace(detail, check.key === "pass-rate" ? environments : []);
        return (
          <li key={detail}>
            {areTests ? <ListedTest entry={test} /> : detail} {place && <Badge>{place}</Badge>}
          </li>
        );
      })}
    </ul>
  );
}

function Summary({ markdown }: { markdown: string }) {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>
        <ClipboardCopy />
        {t("summary")}
      </Button>
      <Dialog
        wide
        open={isOpen}
        title={t("summary")}
        description={t("summaryMeans")}
        onClose={() => setIsOpen(false)}
      >
        <CopyBlock label={t("summary")} value={markdown} />
      </Dialog>
    </>
  );
}
