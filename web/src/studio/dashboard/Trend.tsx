import { useState } from "react";
import type { Schemas } from "../../api";
import { useLanguage } from "../../i18n";
import { Time } from "../../ui";
import { ChartFrame } from "../../ui/charts/ChartFrame";
import { Line } from "../../ui/charts/Line";
import { pointsOf, scaleOfPercentages } from "../../ui/charts/plot";
import { percent } from "../../ui/figures";
import { passRateOf } from "../counts";
import { useText } from "./messages";

export function Trend({ points }: { points: Schemas["TrendPoint"][] }) {
  const [t, language] = [useText(), useLanguage()];
  const [pointed, setPointed] = useState(Infinity);
  const chosen = Math.min(pointed, points.length - 1);
  const rates = points.map((point) => passRateOf(point.counts));
  const scale = scaleOfPercentages(rates.filter((rate) => rate !== null));
  const dayOf = ({ at }: { at: string }) =>
    new Date(at).toLocaleDateString(language, { month: "short", day: "numeric" });
  return (
    <ChartFrame
      name={<Time value={points[chosen]!.at} />}
      tone="info"
      reading={<strong>{percent(rates[chosen])}</strong>}
      scale={scale}
      say={percent}
      ends={[points[0]!, points.at(-1)!].map(dayOf)}
      summary={t("chart", {
        count: points.length,
        first: percent(rates[0]),
        last: percent(rates.at(-1)),
      })}
    >
      {points.map((point, at) => (
        <span
          key={point.run}
          data-chosen={at === chosen || undefined}
          onPointerEnter={() => setPointed(at)}
        />
      ))}
      <svg>
        <Line points={pointsOf(rates, scale)} chosen={chosen} />
      </svg>
    </ChartFrame>
  );
}
