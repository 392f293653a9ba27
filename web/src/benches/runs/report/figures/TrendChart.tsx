import { ChartFrame } from "../../../../ui/charts/ChartFrame";
import { Line } from "../../../../ui/charts/Line";
import { pointsOf, scaleAround } from "../../../../ui/charts/plot";
import { type Run, standingOf } from "../../run";
import { useText } from "../messages";
import { amountsOn, extremesOf } from "./amounts";
import { type Figure, medianIn } from "./trends";

type Props = { figure: Figure; runs: Run[]; chosen: Run; onChoose: (run: Run) => void };

export function TrendChart({ figure, runs, chosen, onChoose }: Props) {
  const [t, { name, unit }] = [useText(), figure];
  const values = runs.map((run) => medianIn(run, figure));
  const known = values.filter((value) => value !== null);
  const [least, most] = extremesOf(known);
  const scale = scaleAround(least, most);
  const [say, value] = [amountsOn(scale, unit), medianIn(chosen, figure)];
  const summary = t("trendSummary", {
    name,
    count: known.length,
    low: say(least),
    high: say(most),
    last: say(known.at(-1)!),
  });
  return (
    <ChartFrame
      tone="info"
      reading={<strong>{value === null ? "–" : say(value)}</strong>}
      ends={[runs[0], runs.at(-1)].map((run) => `#${run?.verdict?.history_run ?? "?"}`)}
      {...{ name, scale, say, summary }}
    >
      {runs.map((run) => (
        <span
          key={run.id}
          className={standingOf(run) === "passed" ? undefined : "not-passed"}
          data-chosen={run === chosen || undefined}
          onPointerEnter={() => onChoose(run)}
        />
      ))}
      <svg>
        <Line points={pointsOf(values, scale)} chosen={runs.indexOf(chosen)} />
      </svg>
    </ChartFrame>
  );
}
