import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, type Schemas, unwrap } from "../../api";
import { PROJECT, useProject } from "../../projects/project";
import { Alert, Card, Empty, Facts, LinkButton, Loaded, Page, Time } from "../../ui";
import { useDuration } from "../../ui/figures";
import { useFilter } from "../../ui/Filter";
import { NewDefect } from "../defects/NewDefect";
import { Evidence } from "../Evidence";
import { FailureRate } from "../FailureRate";
import { FailureText } from "../FailureText";
import { QuarantineActions, QuarantineTerms } from "../flaky/quarantining";
import { Commit, RunLink } from "../links";
import { isTrouble, OutcomeBadge, StatusBadges } from "../marks";
import { nameParts } from "../names";
import { useWords } from "../words";
import { useText } from "./messages";
import { Timeline } from "./Timeline";

type Props = { history: Schemas["TestHistory"] };

export function TestPage({ name }: { name: string }) {
  const { key, path } = useProject();
  const run = Math.trunc(Number(useFilter("run"))) || undefined;
  const history = useQuery({
    queryKey: key("test", name, run),
    queryFn: () => unwrap(api.GET(`${PROJECT}/test`, { params: { path, query: { name, run } } })),
    placeholderData: keepPreviousData,
  });
  return <Loaded query={history}>{(found) => <Whole history={found} />}</Loaded>;
}

function Whole({ history }: Props) {
  const [t, w, { href }] = [useText(), useWords(), useProject()];
  const { test, quarantine, shown, shown_run } = history;
  const [suite, own] = nameParts(test);
  const [defect] = history.open_defects;
  return (
    <Page
      title={own}
      lead={
        <span className="row wraps">
          {suite && <code>{suite}</code>}
          <StatusBadges status={history.finding?.status} isQuarantined={quarantine?.is_active} />
          {history.matrix_ids.map((id) => (
            <Link key={id} href={href("matrix", { search: id })}>
              {id}
            </Link>
          ))}
        </span>
      }
      actions={
        <>
          <QuarantineActions test={test} quarantine={quarantine} />
          {defect ? (
            <LinkButton href={href(`defects/${defect}`)}>
              {w("defectNumber", { number: defect })}
            </LinkButton>
          ) : (
            history.results.some(({ outcome }) => isTrouble(outcome)) && (
              <NewDefect test={test} run={shown && isTrouble(shown.outcome) ? shown_run : null} />
            )
          )}
        </>
      }
    >
      {quarantine && (
        <Alert tone={quarantine.is_active ? "info" : "warning"}>
          <QuarantineTerms quarantine={quarantine} />
        </Alert>
      )}
      <Diagnosis history={history} />
      <Card title={t("overTime")}>
        <Timeline results={history.results} shown={shown_run} />
      </Card>
      <ShownResult history={history} />
    </Page>
  );
}

function Diagnosis({ history: { finding, failure_rate } }: Props) {
  const [t, w, duration] = [useText(), useWords(), useDuration()];
  return (
    <div className="columns level">
      <Card title={t("evidence")}>
        <p>{finding ? w(`${finding.status}Means`) : t("noFinding")}</p>
        {finding && <Evidence evidence={finding.evidence} />}
      </Card>
      <Card title={w("failureRate")}>
        <FailureRate of={failure_rate} />
        <p className="hint">{t("rateHint")}</p>
        {finding && (
          <Facts
            facts={[
              [w("timeLost"), duration(finding.seconds_lost)],
              [t("changes"), finding.changes],
              [t("lastFailure"), <RunLink number={finding.last_failed_run} />],
              [t("failsIn"), finding.environments.filter(Boolean).join(", ")],
            ]}
          />
        )}
      </Card>
    </div>
  );
}

function ShownResult({ history: { shown, shown_run, results } }: Props) {
  const [t, w, duration] = [useText(), useWords(), useDuration()];
  const run = results.find((result) => result.run === shown_run);
  if (!shown || !run) return <Empty title={t("noResult")} />;
  return (
    <Card
      title={t("resultIn", { number: run.run })}
      actions={<OutcomeBadge outcome={shown.outcome} />}
    >
      <Facts
        facts={[
          [w("run"), <RunLink number={run.run} />],
          [w("when"), <Time value={run.created_at} />],
          [w("commit"), <Commit commit={run.commit} />],
          [w("branch"), run.branch],
          [w("place"), run.environment],
          [w("duration"), duration(shown.seconds)],
          [t("failedTries"), shown.failed_tries > 0 && shown.failed_tries],
        ]}
      />
      {run.is_outage && <Alert tone="warning">{t("inOutage")}</Alert>}
      {(isTrouble(shown.outcome) || shown.message) && (
        <FailureText message={shown.message} detail={shown.detail} />
      )}
    </Card>
  );
}
