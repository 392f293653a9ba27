import { useQuery } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { api, type Schemas, unwrap } from "../../api";
import { Action } from "../../projects/Action";
import { PROJECT, useProject } from "../../projects/project";
import { Alert, Card, Facts, LinkButton, Loaded, Page, ReasonField, Time } from "../../ui";
import { percent, useDuration } from "../../ui/figures";
import { Causes } from "../Causes";
import { Commit } from "../links";
import { RunBadges } from "../marks";
import { failuresOf, mutationScoreOf, passRateOf } from "../run";
import { useWords } from "../words";
import { useText } from "./messages";
import { Results } from "./Results";

const RUN = `${PROJECT}/runs/{number}` as const;

type Props = { run: Schemas["RunDetails"] };

export function RunPage({ number }: { number: number }) {
  const { key, path } = useProject();
  const run = useQuery({
    queryKey: key("run", number),
    queryFn: () => unwrap(api.GET(RUN, { params: { path: { ...path, number } } })),
  });
  return <Loaded query={run}>{(found) => <Whole run={found} />}</Loaded>;
}

function Whole({ run }: Props) {
  const [t, w, { path, href }] = [useText(), useWords(), useProject()];
  const { number, commit } = run;
  const benchRun = /^bench-([0-9a-f]{32})$/.exec(run.run_id)?.[1];
  const remove = (reason: string) =>
    unwrap(api.POST(`${RUN}/removal`, { params: { path: { ...path, number } }, body: { reason } }));
  return (
    <Page
      title={w("runNumber", { number })}
      lead={
        <span className="row">
          <RunBadges run={run} />
          <Time value={run.created_at} />
        </span>
      }
      actions={
        <>
          {benchRun && (
            <LinkButton href={href(`benches/runs/${benchRun}`)}>{t("onItsBench")}</LinkButton>
          )}
          {commit && <LinkButton href={href("gate", { commit })}>{t("itsGate")}</LinkButton>}
          <Action
            least="owner"
            isDangerous
            icon={<Trash2 />}
            label={t("remove")}
            title={t("removeRun", { number })}
            description={t("removeWarning")}
            send={({ text }) => remove(text("reason"))}
            leadsTo={() => href("runs")}
          >
            {(field) => <ReasonField {...field("reason")} />}
          </Action>
        </>
      }
    >
      {run.is_outage && <Alert tone="warning">{t("outage")}</Alert>}
      {run.missing_parts.length > 0 && (
        <Alert tone="warning">
          {t("missingParts", {
            count: run.missing_parts.length,
            missing: run.missing_parts.join(", "),
            parts: run.parts,
          })}
        </Alert>
      )}
      {run.is_dirty && <Alert>{t("dirty")}</Alert>}
      <Summary run={run} />
      {run.causes.length > 0 && (
        <Card title={t("causes")}>
          <Causes causes={run.causes} run={number} />
        </Card>
      )}
      {run.measurements.length + run.mutation.length > 0 && <Measurements run={run} />}
      <Results run={number} />
    </Page>
  );
}

function Summary({ run }: Props) {
  const [t, w, duration] = [useText(), useWords(), useDuration()];
  const mutation = mutationScoreOf(run);
  return (
    <>
      <Facts
        tiles
        facts={[
          [w("passRate"), percent(passRateOf(run))],
          [w("passed"), run.counts.passed],
          [w("failures"), failuresOf(run)],
          [w("retried"), run.retried],
          [w("skipped"), run.counts.skipped],
          [w("duration"), duration(run.seconds)],
        ]}
      />
      <Card>
        <Facts
          facts={[
            [w("commit"), <Commit commit={run.commit} />],
            [w("branch"), run.branch],
            [w("place"), run.environment],
            [t("runId"), run.run_id],
            [t("parts"), run.parts > 1 && `${run.parts - run.missing_parts.length} / ${run.parts}`],
            [w("coverage"), run.coverage !== null && percent(run.coverage)],
            [w("mutation"), mutation !== null && percent(mutation)],
          ]}
        />
      </Card>
    </>
  );
}

function Measurements({ run }: Props) {
  const t = useText();
  const rows = [
    ...run.measurements.map(({ name, value, unit = "" }) => [name, `${value} ${unit}`]),
    ...run.mutation.map(({ target, killed, total, is_partial }) => [
      t(is_partial ? "mutantsOfChanges" : "mutantsOf", { target }),
      `${killed} / ${total}`,
    ]),
  ];
  return (
    <Card title={t("measurements")}>
      <dl className="facts">
        {rows.map(([name, value], at) => (
          <div key={at}>
            <dt className="wraps">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
