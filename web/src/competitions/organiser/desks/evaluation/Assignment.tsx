import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { api, unwrap } from "../../../../api";
import { Alert, Badge, Button, Card, Dialog, ErrorAlert, Loaded, Loading } from "../../../../ui";
import { ROUND, type Round, useCompetition } from "../../../competition";
import { StatusBadge } from "../../../marks";
import { useWords } from "../../../words";
import { EntryLink, Figures, Progress, usePersonName } from "../../displays";
import { CapSummary } from "../../people/terms";
import { useRound } from "../../requests";
import { Rows } from "../../Rows";
import { byId } from "../../searching";
import { useChange } from "../../useChange";
import { type Load, missingIn, type Props, queueLines, type View } from "./loads";
import { useText } from "./messages";

export function Assignment({ round, view }: Props) {
  const t = useText();
  const [isPreviewing, setIsPreviewing] = useState(false);
  const total = (name: "entries" | "submitted") =>
    view.judges.reduce((sum, load) => sum + load[name].length, 0);
  const missing = missingIn(view);
  return (
    <div className="stack">
      <Card>
        <div className="heading">
          <Figures
            of={[
              [t("assigned"), total("entries")],
              [t("submitted"), total("submitted")],
              [t("unassigned"), missing],
            ]}
          />
          {round.status === "open" && missing > 0 && (
            <Button variant="primary" onClick={() => setIsPreviewing(true)}>
              {t("preview")}
            </Button>
          )}
        </div>
        <Loads view={view} />
      </Card>
      {/* Before any is assigned, it would only list every entry. */}
      {view.queue.length > 0 && total("entries") > 0 && (
        <Card title={t("queue")}>
          <Queue view={view} />
        </Card>
      )}
      {isPreviewing && <Preview round={round} onClose={() => setIsPreviewing(false)} />}
    </div>
  );
}

function Preview({ round, onClose }: { round: Round; onClose: () => void }) {
  const [t, { params }] = [useText(), useRound(round)];
  // Outside the competition's keys: what is applied must be what was read, and solving takes time.
  const preview = useQuery({
    queryKey: ["assignment-preview", params.path],
    queryFn: () => unwrap(api.GET(`${ROUND}/assignment/preview`, { params })),
    gcTime: 0,
  });
  const applying = useChange((digest: string) =>
    unwrap(api.POST(`${ROUND}/assignment`, { params, body: { digest } })),
  );
  const apply = (digest: string) =>
    applying.mutate(digest, { onSuccess: onClose, onError: () => void preview.refetch() });
  return (
    <Dialog wide title={t("previewTitle")} description={t("previewHint")} onClose={onClose}>
      <ErrorAlert error={applying.error} />
      {preview.isFetching ? (
        <Loading label={t("solving")} />
      ) : (
        <Loaded query={preview}>
          {(view) => (
            <>
              <div className="heading">
                <Figures
                  of={[
                    [t("newReviews"), view.placed],
                    [t("leftOver"), missingIn(view)],
                  ]}
                />
                {view.placed > 0 && (
                  <Button
                    variant="primary"
                    busy={applying.isPending}
                    onClick={() => apply(view.digest)}
                  >
                    {t("apply")}
                  </Button>
                )}
              </div>
              {missingIn(view) > 0 && <Alert tone="warning">{t("makeRoom")}</Alert>}
              <Loads view={view} isPreview />
              {view.queue.length > 0 && (
                <>
                  <h3>{t("queue")}</h3>
                  <Queue view={view} />
                </>
              )}
            </>
          )}
        </Loaded>
      )}
    </Dialog>
  );
}

function Loads({ view, isPreview = false }: { view: View; isPreview?: boolean }) {
  const [t, w, personName, { href }] = [useText(), useWords(), usePersonName(), useCompetition()];

  function loadOf({ entries, terms }: Load) {
    if (terms.cap_mode === "NONE") return entries.length;
    const tone = entries.length > terms.cap ? "warning" : "info";
    return <Progress label={t("load")} value={entries.length} max={terms.cap} tone={tone} />;
  }

  return (
    <Rows
      label={t("judges")}
      rows={view.judges}
      keyOf={({ judge }) => judge.id}
      textOf={({ judge }) => judge.name}
      empty={t("noJudges")}
      columns={[
        {
          head: w("judge"),
          cell: ({ judge }) => (
            <div className="org-name">
              {judge.status === "removed" ? (
                <span>{personName(judge.name)}</span>
              ) : (
                <Link href={href(`people?judge=${judge.id}`)}>{judge.name}</Link>
              )}
              {judge.status !== "active" && <StatusBadge status={judge.status} />}
            </div>
          ),
        },
        { head: t("cap"), cell: ({ terms }) => <CapSummary terms={terms} />, kind: "wide-only" },
        { head: t("load"), cell: loadOf },
        isPreview
          ? {
              head: t("added"),
              kind: "number",
              cell: ({ proposed }) =>
                proposed.length ? <Badge tone="info">+{proposed.length}</Badge> : "–",
            }
          : {
              head: t("submitted"),
              cell: ({ submitted, entries }) =>
                entries.length ? (
                  <Progress label={t("submitted")} value={submitted.length} max={entries.length} />
                ) : (
                  "–"
                ),
            },
      ]}
    />
  );
}

function Queue({ view }: { view: View }) {
  const [t, w] = [useText(), useWords()];
  const [entries, judges] = [byId(view.entries), byId(view.judges.map(({ judge }) => judge))];
  const why = ({ reason, judge, cause }: View["queue"][number]) =>
    t(reason, {
      name: judges.get(judge ?? "")?.name ?? "",
      cause: cause ? t(`cause_${cause}`) : "",
    });
  return (
    <Rows
      label={t("queue")}
      rows={queueLines(view.queue)}
      keyOf={({ key }) => key}
      entryOf={({ entry }) => entries.get(entry)}
      textOf={why}
      columns={[
        { head: w("entry"), cell: ({ entry }) => <EntryLink entry={entries.get(entry)} /> },
        { head: t("why"), cell: why, kind: "org-long" },
        {
          head: t("missing"),
          kind: "number wide-only",
          cell: ({ judge, count }) => (judge ? "–" : count),
        },
      ]}
    />
  );
}
