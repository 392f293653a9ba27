import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { Button, Time } from "../../ui";
import { percent, useDuration } from "../../ui/figures";
import { RunLink } from "../links";
import { RunBadges } from "../marks";
import { shortCommit } from "../names";
import { failuresOf, mutationScoreOf, passRateOf, type Run } from "../run";
import { useWords } from "../words";
import { Chart, type Trend } from "./Chart";
import { useText } from "./messages";

/** `runs` has the oldest first. One of them is chosen in all the charts at once. */
export function Trends({ runs }: { runs: Run[] }) {
  const [t, w, duration] = [useText(), useWords(), useDuration()];
  const [number, setNumber] = useState<number>();
  const chosen = runs.find((run) => run.number === number) ?? runs.at(-1)!;
  const step = (by: number) => setNumber((runs[runs.indexOf(chosen) + by] ?? chosen).number);
  const ifTested = (of: (run: Run) => number) => (run: Run) =>
    passRateOf(run) === null ? null : of(run);
  const trends: Trend[] = [
    { name: w("passRate"), of: passRateOf, say: percent, shape: "line", tone: "info" },
    { name: w("failures"), of: ifTested(failuresOf), say: String, shape: "bars", tone: "danger" },
    {
      name: w("duration"),
      of: ifTested((run) => run.seconds),
      say: duration,
      shape: "bars",
      tone: "neutral",
    },
    { name: w("coverage"), of: (run) => run.coverage, say: percent, shape: "line", tone: "info" },
    { name: w("mutation"), of: mutationScoreOf, say: percent, shape: "line", tone: "info" },
  ];
  return (
    <>
      <div className="chosen-run">
        <Button small aria-label={t("earlier")} onClick={() => step(-1)}>
          <ChevronLeft />
        </Button>
        <Button small aria-label={t("later")} onClick={() => step(1)}>
          <ChevronRight />
        </Button>
        <p aria-live="polite">
          <RunLink number={chosen.number} /> <RunBadges run={chosen} />{" "}
          <span className="muted">
            <Time value={chosen.created_at} />
            {[shortCommit(chosen.commit), chosen.branch, chosen.environment].map(
              (fact) => fact && ` · ${fact}`,
            )}
          </span>
        </p>
      </div>
      <div className="charts">
        {trends
          .filter((trend) => runs.some((run) => trend.of(run) !== null))
          .map((trend) => (
            <Chart
              key={trend.name}
              trend={trend}
              runs={runs}
              chosen={chosen}
              onChoose={(run) => setNumber(run.number)}
            />
          ))}
      </div>
      <ul className="legend" aria-label={w("legend")}>
        <li>
          <span className="swatch outage" />
          {t("outageMeans")}
        </li>
        <li>
          <span className="swatch incomplete" />
          {t("incompleteMeans")}
        </li>
        <li>{t("skippedLeftOut")}</li>
      </ul>
    </>
  );
}
