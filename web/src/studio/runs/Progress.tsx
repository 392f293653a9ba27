import { useMutation } from "@tanstack/react-query";
import { Square } from "lucide-react";
import { Link } from "wouter";
import { api, unwrap } from "../../api";
import { RunLinks } from "../../history/links";
import { shortCommit } from "../../history/names";
import { refresh, useProject } from "../../projects/project";
import { Alert, Button, ErrorAlert, LinkButton, Loaded, Time } from "../../ui";
import { useDuration } from "../../ui/figures";
import { unpassedOf } from "../counts";
import { Tally } from "../marks";
import { RUN } from "../requests";
import { useText } from "./messages";
import { Outcomes } from "./Outcomes";
import { hasEnded, type Run, useFollowed } from "./requests";
import { countsOf, StatusBadge, useScope } from "./RunTable";

/** A run, live. All that it shows is the server's, so a reload loses nothing. */
export function Progress({ id }: { id: string }) {
  const [t, followed] = [useText(), useFollowed(id)];
  return (
    <Loaded query={followed}>
      {({ run, outcomes }) => (
        <>
          <ErrorAlert error={followed.error} />
          <Summary run={run} />
          {outcomes.length > 0 ? (
            <Outcomes outcomes={outcomes} isMixed={run.sheets.length > 1} />
          ) : (
            !hasEnded(run) && <p className="state">{t("firstToCome")}</p>
          )}
        </>
      )}
    </Loaded>
  );
}

function Summary({ run }: { run: Run }) {
  const [t, duration, { may, path, href }] = [useText(), useDuration(), useProject()];
  const stopping = useMutation({
    mutationFn: () =>
      unwrap(api.POST(`${RUN}/stop`, { params: { path: { ...path, run: run.id } } })),
    onSuccess: refresh,
  });
  const { started_at: from, ended_at: to, sheets } = run;
  const facts = [
    run.is_scheduled ? t("scheduled") : run.by,
    shortCommit(run.commit),
    useScope()(run),
    run.only === "failed" && t("onlyFailed"),
    from && to && duration((Date.parse(to) - Date.parse(from)) / 1000),
  ];
  const inHistory = Object.values(run.history);
  return (
    <section className="card stack">
      <div className="heading">
        <div>
          <div className="row" role="status">
            <h2>{t("progress", { done: run.done, total: run.total })}</h2> <StatusBadge run={run} />
          </div>
          <p className="hint wraps">
            <Time value={run.created_at} />
            {facts.map((fact) => fact && ` · ${fact}`)}
          </p>
        </div>
        {may("reporter") && ["waiting", "running"].includes(run.status) && (
          <Button variant="danger" busy={stopping.isPending} onClick={() => stopping.mutate()}>
            <Square />
            {t("stop")}
          </Button>
        )}
        {hasEnded(run) && sheets.length === 1 && unpassedOf(run.counts) > 0 && (
          <LinkButton href={href(`studio/sheets/${sheets[0]}/review`)}>
            {t("reviewThem")}
          </LinkButton>
        )}
      </div>
      <Tally counts={countsOf(run)} />
      {run.status === "waiting" && (
        <p>{run.runs_ahead ? t("ahead", { count: run.runs_ahead }) : t("next")}</p>
      )}
      {run.trouble && <Alert tone="danger">{run.trouble}</Alert>}
      <ErrorAlert error={stopping.error} />
      {inHistory.length > 0 && (
        <p className="muted">
          {t("inHistory")} <RunLinks numbers={inHistory} /> ·{" "}
          <Link href={href("gate", { commit: run.commit })}>{t("gate")}</Link>
        </p>
      )}
    </section>
  );
}
