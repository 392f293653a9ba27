import { useText } from "./messages";
import { countsOf, type Run, standingOf } from "./run";
import { LOOKS, useCounts } from "./standings";
import "../../history/gate/gate.css";

/** One element from the queue to the verdict, so that a screen reader hears each change. */
export function StandingBanner({ run }: { run: Run }) {
  const [t, counts, standing, { verdict }] = [useText(), useCounts(), standingOf(run), run];
  const [tone, Icon] = LOOKS[standing];
  const skipped = standing === "passed" && verdict && countsOf(verdict).skipped;
  return (
    <div className={`gate-verdict run-standing tone-${tone}`} role="status">
      <Icon aria-hidden />
      <div className="wraps">
        <p>
          <strong>{t(standing)}</strong> {verdict && <span>{counts(verdict)}</span>}
        </p>
        <p>
          {t(`${standing}Means`, { position: run.position ?? 1 })}{" "}
          {skipped ? t("someNotRun", { count: skipped }) : null}
        </p>
        {verdict?.fault && (
          <p className="mono message" lang="en">
            {verdict.fault}
          </p>
        )}
      </div>
    </div>
  );
}
