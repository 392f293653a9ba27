import type { Schemas } from "../api";
import { percent } from "../ui/figures";
import { useWords } from "./words";

/** The interval is drawn too: 1 in 3 and 100 in 300 are not equally sure. */
export function FailureRate({ of }: { of: Schemas["FailureRate"] }) {
  const w = useWords();
  if (of.runs === 0) return "–";
  const [rate, low, high] = [100 * of.rate, 100 * of.low, 100 * of.high];
  return (
    <div className="rate">
      <div>
        <strong>{percent(rate)}</strong> <span className="hint">{w("rateOf", of)}</span>
      </div>
      <div className="interval" aria-hidden>
        <span style={{ left: `${low}%`, width: `${high - low}%` }} />
        <i style={{ left: `${rate}%` }} />
      </div>
      <div className="hint">{w("interval", { low: percent(low), high: percent(high) })}</div>
    </div>
  );
}
