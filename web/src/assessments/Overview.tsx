import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { api, unwrap } from "../api";
import { ScoreBadge } from "../result/ScoreBadge";
import { Alert, Button, Dialog, ErrorAlert, Loaded, Page, Table } from "../ui";
import { Countdown } from "./Countdown";
import { useText } from "./messages";
import { pathTo, refreshSittings, type Sitting, useSitting } from "./sittings";
import { Terms } from "./Terms";
import { secondsUntil } from "./time";

export function Overview({ id }: { id: string }) {
  const t = useText();
  return (
    <Loaded query={useSitting(id)}>
      {(sitting) => (
        <Page
          title={sitting.title}
          actions={
            <>
              {sitting.phase === "ready" && <Step step="start" sitting={sitting} />}
              {sitting.phase === "running" && <Countdown clock={sitting} onEnd={refreshSittings} />}
              {sitting.phase === "running" && <Step step="finish" sitting={sitting} />}
            </>
          }
        >
          {sitting.phase === "early" && <Alert>{t("earlyWhy")}</Alert>}
          {sitting.phase === "missed" && <Alert tone="warning">{t("missedWhy")}</Alert>}
          {sitting.phase === "over" && <Ending sitting={sitting} />}
          {sitting.problems.length > 0 && <Problems sitting={sitting} />}
          <Terms terms={sitting} />
        </Page>
      )}
    </Loaded>
  );
}

export function Ending({ sitting }: { sitting: Sitting }) {
  const t = useText();
  const { score, ended_at, deadline } = sitting;
  return (
    <Alert title={t(ended_at === deadline ? "timeIsUp" : "handedIn")}>
      {t("inTimeCounts")} {score !== null && t("yourScore", { score })}
    </Alert>
  );
}

/** Neither can be undone, so each asks first. */
function Step({ step, sitting }: { step: "start" | "finish"; sitting: Sitting }) {
  const t = useText();
  const [isAsking, setIsAsking] = useState(false);
  const taking = useMutation({
    mutationFn: () =>
      unwrap(api.POST(`/api/v1/assessments/{assessment_id}/${step}`, pathTo(sitting.id))),
    onSettled: refreshSittings,
  });
  const untilItCloses = Math.floor(secondsUntil(sitting.closes_at, sitting.now, 0) / 60);
  const minutes = Math.min(sitting.minutes, untilItCloses);
  const untried = sitting.problems.filter(({ attempts }) => attempts.length === 0).length;
  return (
    <>
      <Button
        variant={step === "start" ? "primary" : "secondary"}
        onClick={() => setIsAsking(true)}
      >
        {t(step)}
      </Button>
      <Dialog
        open={isAsking}
        title={t(`${step}Title`)}
        description={t(`${step}Warning`, { minutes })}
        onClose={() => setIsAsking(false)}
      >
        {untried > 0 && <Alert tone="warning">{t("untried", { count: untried })}</Alert>}
        <ErrorAlert error={taking.error} />
        <div className="row end">
          <Button onClick={() => setIsAsking(false)}>{t("notYet")}</Button>
          <Button variant="primary" busy={taking.isPending} onClick={() => taking.mutate()}>
            {t(step)}
          </Button>
        </div>
      </Dialog>
    </>
  );
}

function Problems({ sitting }: { sitting: Sitting }) {
  const t = useText();
  const showsScores = sitting.disclosure !== "nothing";
  return (
    <Table label={t("problems")}>
      <thead>
        <tr>
          <th>{t("problem")}</th>
          <th className="number">{t("attemptsLeft")}</th>
          <th className="number wide-only">{t("trialsLeft")}</th>
          {showsScores && <th className="number">{t("best")}</th>}
        </tr>
      </thead>
      <tbody>
        {sitting.problems.map((problem) => (
          <tr key={problem.id}>
            <td>
              <Link href={`/assessments/${sitting.id}/problems/${problem.slug}`} className="opens">
                {problem.title}
              </Link>
            </td>
            <td className="number">
              {problem.attempts_left} / {sitting.max_attempts}
            </td>
            <td className="number wide-only">
              {problem.trials_left} / {sitting.max_trials}
            </td>
            {showsScores && (
              <td className="number">
                {problem.best_score === null ? "–" : <ScoreBadge score={problem.best_score} />}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
