import { Card } from "../../../../ui";
import { useText } from "../messages";
import { useFirst } from "../useFirst";
import { amount } from "./amounts";
import type { Series } from "./series";
import { SeriesChart } from "./SeriesChart";

const FIRST_SERIES = 24;

/** A figure that was taken once is a tile, and any other a plot. */
export function Measurements({ series }: { series: Series[] }) {
  const [t, [shown, more]] = [useText(), useFirst(series, FIRST_SERIES)];
  const isOfOneDevice = series.every(({ device }) => device === series[0]?.device);
  const nameOf = ({ name, device }: Series) => (isOfOneDevice ? name : `${name} · ${device}`);
  const single = shown.filter(({ values }) => values.length === 1);
  const plotted = shown.filter(({ values }) => values.length > 1);
  return (
    <Card title={t("measurements")}>
      {single.length > 0 && (
        <dl className="tiles run-figures">
          {single.map((one, at) => (
            <div key={at}>
              <dt>{nameOf(one)}</dt>
              <dd>{amount(one.values[0]!, one.unit)}</dd>
            </div>
          ))}
        </dl>
      )}
      {plotted.length > 0 && (
        <div className="charts run-charts">
          {plotted.map((one, at) => (
            <SeriesChart key={at} name={nameOf(one)} series={one} />
          ))}
        </div>
      )}
      {more}
    </Card>
  );
}
