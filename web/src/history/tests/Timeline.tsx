import type { KeyboardEvent } from "react";
import type { Schemas } from "../../api";
import { useAddressQuery } from "../../browser/address";
import { Legend, Mark, OUTCOMES } from "../marks";
import { useWords } from "../words";
import { useRunCaption } from "./caption";
import { useText } from "./messages";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A line of results for each environment. The keyboard stops once in each, and arrows move on. */
export function Timeline({
  results,
  shown,
}: {
  results: Schemas["PastResult"][];
  shown: number | null;
}) {
  const [t, w, caption] = [useText(), useWords(), useRunCaption()];
  const [, change] = useAddressQuery();
  const places = [...new Set(results.map((result) => result.environment))].sort();

  function move(event: KeyboardEvent<HTMLButtonElement>, at: number) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[at + step]?.focus();
  }

  return (
    <>
      <p className="hint">{t("timelineHint")}</p>
      {places.map((place) => {
        const line = results.filter((result) => result.environment === place);
        const stop = line.find((result) => result.run === shown) ?? line[0];
        return (
          <div key={place} className="stack tight">
            {place && <h3 className="wraps">{place}</h3>}
            <div className="timeline" role="toolbar" aria-label={place || t("overTime")}>
              {line.map((result, at) => (
                <button
                  key={result.run}
                  type="button"
                  className={result.is_outage ? "outage" : undefined}
                  aria-pressed={result.run === shown}
                  tabIndex={result === stop ? 0 : -1}
                  onClick={() => change({ run: String(result.run) })}
                  onKeyDown={(event) => move(event, at)}
                >
                  <Mark
                    outcome={result.outcome}
                    label={`${w(result.outcome)}: ${caption(result)}`}
                  />
                </button>
              ))}
            </div>
          </div>
        );
      })}
      <Legend
        outcomes={OUTCOMES.filter((outcome) => results.some((one) => one.outcome === outcome))}
      />
    </>
  );
}
