import type { Tone } from "../../ui";
import { ChartFrame } from "../../ui/charts/ChartFrame";
import { Line } from "../../ui/charts/Line";
import { pointsOf, scaleOfAmounts, scaleOfPercentages } from "../../ui/charts/plot";
import type { Run } from "../run";
import { useText } from "./messages";

export type Trend = {
  name: string;
  of: (run: Run) => number | null;
  say: (value: number) => string;
  /** A line is of percentages. */
  shape: "line" | "bars";
  tone: Tone;
};

type Props = { trend: Trend; runs: Run[]; chosen: Run; onChoose: (run: Run) => void };

export function Chart({ trend, runs, chosen, onChoose }: Props) {
  const t = useText();
  // An outage would flatten every other run, and says nothing about the tests.
  const values = runs.map((run) => (run.is_outage ? null : trend.of(run)));
  const known = values.filter((value) => value !== null);
  const scale = (trend.shape === "line" ? scaleOfPercentages : scaleOfAmounts)(known);
  const points = pointsOf(values, scale);
  // Coverage and mutation scores often come with only some runs.
  const measured = runs.findLast((run) => run.number <= chosen.number && trend.of(run) !== null);
  const width = Math.min(60 / runs.length, 8);
  const summary = known.length
    ? t("chart", {
        name: trend.name,
        low: trend.say(Math.min(...known)),
        high: trend.say(Math.max(...known)),
        last: trend.say(known.at(-1)!),
      })
    : trend.name;
  const reading = (
    <>
      {measured && measured !== chosen && (
        <span className="hint">{t("asOf", { number: measured.number })} </span>
      )}
      <strong>{measured ? trend.say(trend.of(measured)!) : "–"}</strong>
    </>
  );
  const ends = [...new Set([runs[0], runs.at(-1)])].map((run) => `#${run?.number}`);
  return (
    <ChartFrame {...trend} {...{ reading, scale, ends, summary }}>
      {runs.map((run) => (
        <span
          key={run.number}
          className={run.is_outage ? "outage" : run.missing_parts.length ? "incomplete" : undefined}
          data-chosen={run === chosen || undefined}
          onPointerEnter={() => onChoose(run)}
        />
      ))}
      <svg>
        {trend.shape === "line" ? (
          <Line points={points} chosen={runs.indexOf(chosen)} />
        ) : (
          points.map(({ at, x, y }) => (
            <rect
              key={at}
              x={`${x - width / 2}%`}
              y={`${y}%`}
              width={`${width}%`}
              height={`${100 - y}%`}
              rx={1.5}
            />
          ))
        )}
      </svg>
    </ChartFrame>
  );
}
