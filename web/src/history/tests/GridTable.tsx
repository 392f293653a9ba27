import { memo } from "react";
import { Link } from "wouter";
import { useProject } from "../../projects/project";
import { TestLink, useTestAddress } from "../links";
import { isTrouble, Mark, StatusBadges } from "../marks";
import { useWords } from "../words";
import { useRunCaption } from "./caption";
import type { joined } from "./grid";
import { useText } from "./messages";

/** Memoised, since its thousands of cells would be made again with each letter of a search. */
export const GridTable = memo(function GridTable({ grid }: { grid: ReturnType<typeof joined> }) {
  const [t, w, { href }] = [useText(), useWords(), useProject()];
  const [addressOf, caption] = [useTestAddress(), useRunCaption()];
  return (
    <div className="result-grid" role="region" aria-label={t("grid")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{w("test")}</th>
            {grid.runs.map((run) => (
              <th key={run.run} scope="col">
                <Link href={href(`runs/${run.run}`)} title={caption(run)} aria-label={caption(run)}>
                  {run.run}
                </Link>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {grid.rows.map((row) => (
            <tr key={row.test}>
              <th scope="row">
                <TestLink test={row.test} />
                <StatusBadges status={row.status} isQuarantined={row.is_quarantined} />
              </th>
              {grid.runs.map(({ run, is_outage }, at) => {
                const outcome = row.outcomes[at] ?? null;
                const mark = <Mark outcome={outcome} label={w(outcome ?? "absent")} />;
                return (
                  <td key={run} className={is_outage ? "outage" : undefined}>
                    {/* No stop for the keyboard: the test's page has the same links. */}
                    {outcome && isTrouble(outcome) ? (
                      <Link href={addressOf(row.test, run)} tabIndex={-1}>
                        {mark}
                      </Link>
                    ) : (
                      mark
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
});
