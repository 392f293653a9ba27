import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { shortCommit } from "../../../../history/names";
import { useWords } from "../../../../history/words";
import { useProject } from "../../../../projects/project";
import { Button, Card, ErrorState, Time } from "../../../../ui";
import { useLatestRuns } from "../../requests";
import { placeOf, type Run, standingOf } from "../../run";
import { StandingBadge } from "../../standings";
import { useText } from "../messages";
import { TrendChart } from "./TrendChart";
import { comparableTo } from "./trends";

/** It shows once there is another run to compare with. */
export function AcrossRuns({ run }: { run: Run }) {
  const [t, latest] = [useText(), useLatestRuns(run)];
  const runs = comparableTo(run, latest.data ?? []);
  if (runs.length === 1 && !latest.error) return null;
  return (
    <Card title={t("acrossRuns")}>
      {runs.length > 1 ? (
        <Trends run={run} runs={runs} />
      ) : (
        <ErrorState error={latest.error} onRetry={() => latest.refetch()} />
      )}
    </Card>
  );
}

function Trends({ run, runs }: { run: Run; runs: Run[] }) {
  const [t, w, { href }] = [useText(), useWords(), useProject()];
  const [id, setId] = useState<string>();
  const chosen = runs.find((one) => one.id === id) ?? run;
  const step = (by: number) => setId((runs[runs.indexOf(chosen) + by] ?? chosen).id);
  return (
    <>
      <p className="muted wraps">{t("acrossMeans", { suite: run.suite, place: placeOf(run) })}</p>
      <div className="chosen-run">
        <Button small aria-label={t("earlier")} onClick={() => step(-1)}>
          <ChevronLeft />
        </Button>
        <Button small aria-label={t("later")} onClick={() => step(1)}>
          <ChevronRight />
        </Button>
        <p aria-live="polite">
          {chosen === run ? (
            t("thisRun")
          ) : (
            <Link href={href(`benches/runs/${chosen.id}`)}>
              {w("runNumber", { number: chosen.verdict?.history_run ?? "?" })}
            </Link>
          )}{" "}
          <StandingBadge run={chosen} />{" "}
          <span className="muted">
            <Time value={chosen.created_at} />
            {[shortCommit(chosen.commit), chosen.image?.name].map((fact) => fact && ` · ${fact}`)}
          </span>
        </p>
      </div>
      <div className="charts run-charts">
        {run.verdict?.figures?.map((figure, at) => (
          <TrendChart key={at} {...{ figure, runs, chosen }} onChoose={({ id }) => setId(id)} />
        ))}
      </div>
      {runs.some((one) => standingOf(one) !== "passed") && (
        <ul className="legend" aria-label={w("legend")}>
          <li>
            <span className="swatch not-passed" />
            {t("didNotPass")}
          </li>
        </ul>
      )}
    </>
  );
}
