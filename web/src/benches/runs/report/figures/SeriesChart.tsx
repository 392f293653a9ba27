import { type PointerEvent, useMemo, useState } from "react";
import { ChartFrame } from "../../../../ui/charts/ChartFrame";
import { scaleAround } from "../../../../ui/charts/plot";
import { useDuration } from "../../../../ui/figures";
import { useText } from "../messages";
import { amountsOn, extremesOf } from "./amounts";
import { nearestTo, outlineOf, placesOf, type Series } from "./series";

function plotOf({ seconds, values }: Series) {
  const [least, most] = extremesOf(values);
  const [scale, places] = [scaleAround(least, most), placesOf(seconds)];
  const depthOf = (at: number) => (100 * (scale.high - values[at]!)) / (scale.high - scale.low);
  const line = outlineOf(values).map((at) => `${places[at]},${depthOf(at)}`);
  return { least, most, scale, places, depthOf, line: line.join(" ") };
}

/** One figure over the time of a run. It reads out the last value, or the one pointed at. */
export function SeriesChart({ name, series }: { name: string; series: Series }) {
  const [t, duration, { seconds, values, unit }] = [useText(), useDuration(), series];
  const { least, most, scale, places, depthOf, line } = useMemo(() => plotOf(series), [series]);
  const [pointedAt, setPointedAt] = useState<number>();
  const [say, last] = [amountsOn(scale, unit), values.length - 1];
  const chosen = pointedAt ?? last;
  const timeOf = (at: number) => duration(seconds[at]! - seconds[0]!);

  function point({ currentTarget, clientX }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointedAt(nearestTo((100 * (clientX - left)) / width, places));
  }

  const summary = t("seriesSummary", {
    name,
    count: values.length,
    low: say(least),
    high: say(most),
    first: say(values[0]!),
    last: say(values[last]!),
  });
  const reading = (
    <>
      <span className="hint">{t("readingAt", { time: timeOf(chosen) })} </span>
      <strong>{say(values[chosen]!)}</strong>
    </>
  );
  return (
    <ChartFrame
      tone="info"
      ends={[0, last].map(timeOf)}
      {...{ name, reading, scale, say, summary }}
    >
      <span
        className="series-touch"
        onPointerMove={point}
        onPointerLeave={() => setPointedAt(undefined)}
      />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polyline points={line} />
      </svg>
      <svg>
        <circle cx={`${places[chosen]}%`} cy={`${depthOf(chosen)}%`} r={4} />
      </svg>
    </ChartFrame>
  );
}
