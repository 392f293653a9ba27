import { Table, Time } from "../../ui";
import { percent, useDuration } from "../../ui/figures";
import { Commit, RunLink } from "../links";
import { RunBadges } from "../marks";
import { failuresOf, passRateOf, type Run } from "../run";
import { useWords } from "../words";

export function RunTable({ runs }: { runs: Run[] }) {
  const [w, duration] = [useWords(), useDuration()];
  return (
    <Table label={w("runs")}>
      <thead>
        <tr>
          <th>{w("run")}</th>
          <th>{w("result")}</th>
          <th className="wide-only">{w("commit")}</th>
          <th className="wide-only">{w("branch")}</th>
          <th className="wide-only">{w("place")}</th>
          <th className="number">{w("passRate")}</th>
          <th className="number wide-only">{w("failures")}</th>
          <th className="number wide-only">{w("duration")}</th>
          <th className="number wide-only">{w("when")}</th>
        </tr>
      </thead>
      <tbody>
        {runs.map((run) => (
          <tr key={run.number}>
            <td>
              <RunLink number={run.number} />
              <p className="hint wraps narrow-only">
                {[run.branch, run.environment].map((fact) => fact && `${fact} · `)}
                <Time value={run.created_at} />
              </p>
            </td>
            <td>
              <span className="row tight">
                <RunBadges run={run} />
              </span>
            </td>
            <td className="wide-only">
              <Commit commit={run.commit} />
            </td>
            {[run.branch, run.environment].map((label, at) => (
              <td key={at} className="wide-only label-cell" title={label}>
                {label || "–"}
              </td>
            ))}
            <td className="number">{percent(passRateOf(run))}</td>
            <td className="number wide-only">{failuresOf(run)}</td>
            <td className="number wide-only muted">{duration(run.seconds)}</td>
            <td className="number wide-only muted">
              <Time value={run.created_at} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
