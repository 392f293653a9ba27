import { useQuery } from "@tanstack/react-query";
import { Link, Redirect } from "wouter";
import { api, type Schemas, unwrap } from "../api";
import { useAddressQuery } from "../browser/address";
import { useTitle } from "../browser/title";
import { NotFound } from "../shell/NotFound";
import { Outcome } from "../submissions/Outcome";
import { Badge, Button, Empty, Loaded, Time } from "../ui";
import type { Venue } from "../workbench/venue";
import { Countdown } from "./Countdown";
import { useText } from "./messages";
import { Ending } from "./Overview";
import { pathTo, refreshSittings, type Sitting, useSitting } from "./sittings";
import { TimedBench } from "./TimedBench";

type Work = Schemas["SittingProblem"];

/** The workbench, with the assessment's clock and caps. */
export function SittingBench({ id, slug }: { id: string; slug: string }) {
  return (
    <Loaded query={useSitting(id)}>
      {(sitting) => {
        if (sitting.problems.length === 0) return <Redirect to={`/assessments/${id}`} replace />;
        const work = sitting.problems.find((problem) => problem.slug === slug);
        return work ? <Bench key={work.id} sitting={sitting} work={work} /> : <NotFound />;
      }}
    </Loaded>
  );
}

function Bench({ sitting, work }: { sitting: Sitting; work: Work }) {
  const t = useText();
  const path = { assessment_id: sitting.id, problem: work.slug };
  const problem = useQuery({
    queryKey: ["sitting-problem", path],
    queryFn: () =>
      unwrap(
        api.GET("/api/v1/assessments/{assessment_id}/problems/{problem}", { params: { path } }),
      ),
  });
  useTitle(work.title);

  const venue: Venue = {
    id: sitting.id,
    left: { run: work.trials_left, submit: work.attempts_left },
    isClosed: sitting.phase !== "running",
    send: ({ headers, ...suite }) =>
      unwrap(
        api.POST("/api/v1/assessments/{assessment_id}/submissions", {
          ...pathTo(sitting.id),
          body: { problem_id: work.id, ...suite },
          headers,
        }),
      ).finally(refreshSittings),
  };

  return (
    <TimedBench
      problem={problem}
      venue={venue}
      back={{ href: `/assessments/${sitting.id}`, label: sitting.title }}
      clock={
        venue.isClosed ? (
          <Badge>{t("over")}</Badge>
        ) : (
          <Countdown clock={sitting} onEnd={refreshSittings} />
        )
      }
      notice={sitting.phase === "over" && <Ending sitting={sitting} />}
      attempts={{ label: t("attempts"), content: <Attempts work={work} /> }}
    />
  );
}

function Attempts({ work }: { work: Work }) {
  const [t, [, change]] = [useText(), useAddressQuery()];
  if (work.attempts.length === 0) return <Empty title={t("noAttempts")} />;
  return (
    <ul className="listing">
      {work.attempts.map((attempt) => (
        <li key={attempt.id}>
          <Time value={attempt.created_at} />
          <span className="row">
            <Outcome row={attempt} />
            <Button small onClick={() => change({ result: attempt.id })}>
              {t("showResult")}
            </Button>
            <Link href={`/submissions/${attempt.id}`} className="button secondary small">
              {t("showCode")}
            </Link>
          </span>
        </li>
      ))}
    </ul>
  );
}
