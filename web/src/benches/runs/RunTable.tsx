import { Link } from "wouter";
import { Commit } from "../../history/links";
import { shortCommit } from "../../history/names";
import { useWords } from "../../history/words";
import { useProject } from "../../projects/project";
import { Table, Time } from "../../ui";
import { useWant } from "../claims";
import { useText } from "./messages";
import { placeOf, type Run, stageOf } from "./run";
import { StandingBadge, useCounts } from "./standings";

export function RunTable({ runs }: { runs: Run[] }) {
  const [t, w] = [useText(), useWords()];
  return (
    <Table label={t("runs")}>
      <thead>
        <tr>
          <th>{t("suite")}</th>
          <th>{w("result")}</th>
          <th className="wide-only">{t("devices")}</th>
          <th className="wide-only">{w("commit")}</th>
          <th className="wide-only">{t("image")}</th>
          <th className="wide-only">{t("by")}</th>
          <th className="number wide-only">{w("when")}</th>
        </tr>
      </thead>
      <tbody>
        {runs.map((run) => (
          <Row key={run.id} run={run} />
        ))}
      </tbody>
    </Table>
  );
}

function Row({ run }: { run: Run }) {
  const [t, counts, want, { href }] = [useText(), useCounts(), useWant(), useProject()];
  const { image, verdict } = run;
  const place = placeOf(run) || want(run.want);

  function remark() {
    if (verdict) return counts(verdict);
    if (run.status === "queued") return t("position", { position: run.position ?? 1 });
    return t(stageOf(run), { ...run.progress });
  }

  return (
    <tr>
      <td className="wraps">
        <Link href={href(`benches/runs/${run.id}`)}>{run.suite}</Link>
        <p className="hint narrow-only">
          {[place, shortCommit(run.commit), image?.name, run.by].map(
            (fact) => fact && `${fact} · `,
          )}
          <Time value={run.created_at} />
        </p>
      </td>
      <td>
        <StandingBadge run={run} />
        <p className="hint">{remark()}</p>
      </td>
      <td className={`wide-only label-cell${run.bench ? "" : " muted"}`} title={place}>
        {place}
      </td>
      <td className="wide-only label-cell">
        <Commit commit={run.commit} />
      </td>
      <td className="wide-only label-cell" title={image ? `${image.name} ${image.sha256}` : ""}>
        {image ? image.name : "–"}
        {image && <p className="mono muted">{image.sha256.slice(0, 8)}</p>}
      </td>
      <td className="wide-only label-cell" title={run.by ?? ""}>
        {run.by ?? "–"}
      </td>
      <td className="number wide-only muted">
        <Time value={run.created_at} />
      </td>
    </tr>
  );
}
