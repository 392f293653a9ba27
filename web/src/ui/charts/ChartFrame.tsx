import type { ReactNode } from "react";
import type { Tone } from "../Badge";
import type { Scale } from "./plot";
import "./chart.css";

type Props = {
  name: ReactNode;
  tone: Tone;
  /** The figure that stands beside the name. */
  reading: ReactNode;
  scale: Scale;
  say: (value: number) => string;
  /** What its left and right ends are. */
  ends: string[];
  /** For those who cannot see it. */
  summary: string;
  children: ReactNode;
};

export function ChartFrame({ name, tone, reading, scale, say, ends, summary, children }: Props) {
  return (
    <figure className={`chart tone-${tone}`}>
      <figcaption>
        <span className="muted">{name}</span>
        <span>{reading}</span>
      </figcaption>
      <div className="chart-scale hint" aria-hidden>
        <span>{say(scale.high)}</span>
        <span>{say(scale.low)}</span>
      </div>
      <div className="chart-plot" role="img" aria-label={summary}>
        {children}
      </div>
      <div className="chart-ends hint" aria-hidden>
        {ends.map((end, at) => (
          <span key={at}>{end}</span>
        ))}
      </div>
    </figure>
  );
}
