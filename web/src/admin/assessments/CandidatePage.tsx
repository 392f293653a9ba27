import { useMutation, useQuery } from "@tanstack/react-query";
import { Fragment } from "react";
import { Link } from "wouter";
import { api, type Schemas, unwrap } from "../../api";
import { useTerm } from "../../i18n";
import { NotFound } from "../../shell/NotFound";
import { Outcome } from "../../submissions/Outcome";
import { Alert, Badge, Button, Card, ErrorAlert, Loaded, Page, Time } from "../../ui";
import { CandidateActions } from "./CandidateActions";
import { useText } from "./messages";
import { Caught, Score, Status } from "./ReportTables";
import {
  type Assessment,
  type Candidate,
  CANDIDATE,
  KEY,
  pathToCandidate,
  refresh,
  REFRESHED_EVERY_MS,
  useAssessment,
  useReport,
} from "./requests";

type Props = { assessment: Assessment; candidate: Candidate };

export function CandidatePage({ id, candidateId }: { id: string; candidateId: string }) {
  const [assessment, report] = [useAssessment(id), useReport(id)];
  return (
    <Loaded query={assessment}>
      {(found) => (
        <Loaded query={report}>
          {({ candidates }) => {
            const candidate = candidates.find((one) => one.id === candidateId);
            return candidate ? <Whole assessment={found} candidate={candidate} /> : <NotFound />;
          }}
        </Loaded>
      )}
    </Loaded>
  );
}

function Whole({ assessment, candidate }: Props) {
  const [t, term] = [useText(), useTerm()];
  return (
    <Page
      title={candidate.name}
      lead={<Link href={`/admin/assessments/${assessment.id}`}>{assessment.title}</Link>}
      actions={<CandidateActions id={assessment.id} candidate={candidate} />}
    >
      <div className="columns">
        <Sitting assessment={assessment} candidate={candidate} />
        {candidate.started_at && (
          <Card title={t("bySkill")}>
            <dl className="sitting-facts">
              {candidate.skills.map((skill) => (
                <Fragment key={skill.skill}>
                  <dt>{term(skill.skill)}</dt>
                  <dd>
                    <Caught {...skill} />
                  </dd>
                </Fragment>
              ))}
            </dl>
          </Card>
        )}
      </div>
      {candidate.started_at && <Attempts assessment={assessment} candidate={candidate} />}
    </Page>
  );
}

function Sitting({ assessment, candidate }: Props) {
  const t = useText();
  const { started_at, ended_at, deadline, announcement, extra_minutes, status } = candidate;
  const announcing = useMutation({
    mutationFn: () =>
      unwrap(api.POST(`${CANDIDATE}/announcement`, pathToCandidate(assessment.id, candidate.id))),
    onSuccess: refresh,
  });
  const facts = [
    [t("status"), <Status key="status" candidate={candidate} />],
    [t("score"), started_at && <Score key="score" score={candidate.score} />],
    [t("account"), candidate.username],
    [t("started"), started_at && <Time key="start" value={started_at} />],
    [
      t(ended_at ? "ended" : "deadline"),
      deadline && <Time key="end" value={ended_at ?? deadline} />,
    ],
    [t("extraTime"), extra_minutes > 0 && t("minuteCount", { count: extra_minutes })],
    [t("webhook"), announcement && t(announcement.status, { tries: announcement.tries })],
    [t("lastTrouble"), announcement?.trouble],
  ] as const;
  return (
    <Card title={t("sitting")}>
      <dl className="sitting-facts">
        {facts
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </Fragment>
          ))}
      </dl>
      <ErrorAlert error={announcing.error} />
      {assessment.webhook_url && status === "finished" && (
        <div>
          <Button small busy={announcing.isPending} onClick={() => announcing.mutate()}>
            {t("announce")}
          </Button>
        </div>
      )}
    </Card>
  );
}

function Attempts({ assessment, candidate }: Props) {
  const t = useText();
  const attempts = useQuery({
    queryKey: [...KEY, assessment.id, candidate.id],
    queryFn: () =>
      unwrap(api.GET(`${CANDIDATE}/attempts`, pathToCandidate(assessment.id, candidate.id))),
    refetchInterval: REFRESHED_EVERY_MS,
  });
  return (
    <Loaded query={attempts}>
      {({ items }) =>
        candidate.problems.map(
          ({ problem_id: id, submission_id: best, attempts, trials, hints }) => (
            <Card key={id} title={assessment.problems.find((one) => one.id === id)?.title}>
              <p className="muted">{t("used", { attempts, trials, hints })}</p>
              {candidate.flags
                .filter((flag) => flag.problem_id === id)
                .map((flag, index) => (
                  <Flagged key={index} assessmentId={assessment.id} flag={flag} />
                ))}
              <ul className="listing attempts">
                {items
                  .filter((attempt) => attempt.problem_id === id)
                  .map((attempt) => (
                    <li key={attempt.id}>
                      <Link href={`/submissions/${attempt.id}`}>
                        <Time value={attempt.created_at} />
                      </Link>
                      <span className="row">
                        {attempt.id === best && <Badge>{t("counts")}</Badge>}
                        <Outcome row={attempt} />
                      </span>
                    </li>
                  ))}
              </ul>
            </Card>
          ),
        )
      }
    </Loaded>
  );
}

function Flagged({ assessmentId, flag }: { assessmentId: string; flag: Schemas["Flag"] }) {
  const t = useText();
  const { kind, submission_id: own, other_submission_id: other } = flag;
  const values = { likeness: flag.likeness ?? 0, name: flag.other_name ?? "" };
  return (
    <Alert tone="warning" title={t(kind, values)}>
      {t(`${kind}Why`)}{" "}
      <Link href={other ? `/submissions/${other}/diff/${own}` : `/submissions/${own}`}>
        {t(`${kind}Look`)}
      </Link>
      {kind === "ungraded" && (
        <GradeIt path={{ assessment_id: assessmentId, submission_id: own }} />
      )}
    </Alert>
  );
}

function GradeIt({ path }: { path: { assessment_id: string; submission_id: string } }) {
  const t = useText();
  const grading = useMutation({
    mutationFn: () =>
      unwrap(
        api.POST("/api/admin/assessments/{assessment_id}/attempts/{submission_id}/regrade", {
          params: { path },
        }),
      ),
    onSuccess: refresh,
  });
  return (
    <>
      {" "}
      <Button small busy={grading.isPending} onClick={() => grading.mutate()}>
        {t("regrade")}
      </Button>
      <ErrorAlert error={grading.error} />
    </>
  );
}
