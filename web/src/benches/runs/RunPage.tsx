import { Ban } from "lucide-react";
import { api, unwrap } from "../../api";
import { Action } from "../../projects/Action";
import { useProject } from "../../projects/project";
import { ErrorAlert, LinkButton, Loaded, Page } from "../../ui";
import { useText } from "./messages";
import { Progress } from "./Progress";
import { Report } from "./report/Report";
import { RUN, useRun } from "./requests";
import { placeOf, type Run } from "./run";
import { RunFacts } from "./RunFacts";
import { StandingBanner } from "./StandingBanner";

export function RunPage({ id }: { id: string }) {
  const [t, { href }, found] = [useText(), useProject(), useRun(id)];
  const run = found.data;
  const place = run && placeOf(run);
  const inHistory = run?.verdict?.history_run;
  return (
    <Page
      title={run ? t(place ? "suiteOn" : "runOf", { suite: run.suite, place: place! }) : t("run")}
      actions={
        <>
          <LinkButton href={href("benches")}>{t("allRuns")}</LinkButton>
          {inHistory && (
            <LinkButton href={href(`runs/${inHistory}`)}>
              {t("inHistory", { number: inHistory })}
            </LinkButton>
          )}
          {run && !run.verdict && run.status !== "stopping" && <Stop run={run} />}
        </>
      }
    >
      <Loaded query={found}>
        {(run) => (
          <>
            <ErrorAlert error={found.error} />
            <StandingBanner run={run} />
            {!run.verdict && <Progress run={run} />}
            <RunFacts run={run} />
            {run.verdict && <Report run={run} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Stop({ run }: { run: Run }) {
  const [t, { path }] = [useText(), useProject()];
  return (
    <Action
      least="tester"
      isDangerous
      icon={<Ban />}
      label={t("stopRun")}
      title={t("stopTitle")}
      verb={t("stopVerb")}
      description={t(run.status === "queued" ? "stopQueued" : "stopRunning")}
      send={() => unwrap(api.POST(`${RUN}/stop`, { params: { path: { ...path, run: run.id } } }))}
    />
  );
}
