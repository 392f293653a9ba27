import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, type Schemas, unwrap } from "../../api";
import { ScoreBadge } from "../../result/ScoreBadge";
import { useSubmission } from "../../result/submission";
import { Badge, Button, CopyBlock, Dialog, Empty, LinkButton, Loaded, Time } from "../../ui";
import { ROUND, type Round, useCompetition } from "../competition";
import { useText } from "./messages";

type Attempt = Schemas["Attempt"];

/** Of the whole team, on one problem. */
export function Attempts({ round, attempts }: { round: Round; attempts: Attempt[] }) {
  const t = useText();
  if (attempts.length === 0) return <Empty title={t("noAttempts")} />;
  return (
    <ul className="listing">
      {attempts
        .map((attempt, index) => (
          <Row key={attempt.submission_id} round={round} attempt={attempt} number={index + 1} />
        ))
        .reverse()}
    </ul>
  );
}

function Row({ round, attempt, number }: { round: Round; attempt: Attempt; number: number }) {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  const { status = "GRADING", score = 0 } = attempt;
  const title = t("attempt", { number });
  return (
    <li>
      <span>
        {title} · <Time value={attempt.at} />
      </span>
      <span className="row end">
        {status === "GRADED" ? <ScoreBadge score={score} /> : <Badge>{t(status)}</Badge>}
        <Button small aria-label={`${t("show")}: ${title}`} onClick={() => setIsOpen(true)}>
          {t("show")}
        </Button>
      </span>
      {isOpen && (
        <Dialog wide title={title} onClose={() => setIsOpen(false)}>
          <Suite round={round} id={attempt.submission_id} />
        </Dialog>
      )}
    </li>
  );
}

/** The whole team reads its tests, but only whoever sent it reads its report. */
function Suite({ round, id }: { round: Round; id: string }) {
  const [t, { key, path }, report] = [useText(), useCompetition(), useSubmission(id).data];
  const params = { path: { ...path, round_key: round.key, submission_id: id } };
  const suite = useQuery({
    queryKey: key("attempt-code", id),
    queryFn: () => unwrap(api.GET(`${ROUND}/attempts/{submission_id}`, { params })),
  });
  return (
    <>
      <Loaded query={suite}>{({ code }) => <CopyBlock label={t("tests")} value={code} />}</Loaded>
      {report && (
        <div>
          <LinkButton href={`/submissions/${id}`}>{t("report")}</LinkButton>
        </div>
      )}
    </>
  );
}
