import { Card, Loaded, Meter } from "../../ui";
import { useBenches } from "../requests";
import { useText } from "./messages";
import { type Run, stageOf } from "./run";
import { availabilityOf, candidatesFor } from "./wants";

export function Progress({ run }: { run: Run }) {
  return run.status === "queued" ? <Awaited run={run} /> : <Stage run={run} />;
}

function Stage({ run }: { run: Run }) {
  const [t, { progress }] = [useText(), run];
  const stage = t(stageOf(run), { ...progress });
  return (
    <Card>
      <div className="stack tight">
        <p className="row">
          {!run.is_bench_away && <span className="spinner" aria-hidden />}
          <strong>{stage}</strong>
          {progress?.failed ? (
            <span className="toned tone-danger">
              {t("failedSoFar", { count: progress.failed })}
            </span>
          ) : null}
        </p>
        {progress?.planned ? (
          <Meter
            label={stage}
            value={progress.done}
            max={progress.planned}
            tone={progress.failed ? "danger" : "info"}
          />
        ) : null}
        {progress?.current && <p className="mono muted wraps">{progress.current}</p>}
      </div>
    </Card>
  );
}

const MOST_LISTED = 20;

function Awaited({ run }: { run: Run }) {
  const [t, benches] = [useText(), useBenches()];
  return (
    <Card title={t("awaited")}>
      <Loaded query={benches}>
        {({ items }) => {
          const candidates = candidatesFor(items, run.suite, run.want, Boolean(run.image));
          if (candidates.length === 0) return <p>{t("noCandidates")}</p>;
          return (
            <ul className="listing">
              {candidates.slice(0, MOST_LISTED).map(({ bench, device }) => (
                <li key={`${bench.name}/${device.name}`}>
                  <strong>
                    {bench.name}/{device.name}
                  </strong>
                  <span className="muted">
                    {[t(availabilityOf(bench, device)), device.trouble || device.held_by?.by]
                      .filter(Boolean)
                      .join(" · ")}
                  </span>
                </li>
              ))}
              {candidates.length > MOST_LISTED && (
                <li className="muted">
                  {t("moreDevices", { count: candidates.length - MOST_LISTED })}
                </li>
              )}
            </ul>
          );
        }}
      </Loaded>
    </Card>
  );
}
