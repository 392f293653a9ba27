import { useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "../../../../api";
import { Badge, Card, Loaded } from "../../../../ui";
import { configOf, ROUND, type Round, useCompetition } from "../../../competition";
import { scoreText } from "../../../marks";
import { useWords } from "../../../words";
import { EntryLink, Progress, usePersonName } from "../../displays";
import { LIVE_MS, NOW_AND_THEN_MS, useRound } from "../../requests";
import { Rows } from "../../Rows";
import { nameOf } from "../../searching";
import { Advice, Asking } from "../Asking";
import { useOutcome } from "../Gate";
import { useText } from "./messages";

type Row = Schemas["ShortlistRow"];

/** How a jury has ranked the entries, in an evaluation or in a final. */
export function Shortlist({ round }: { round: Round }) {
  const [t, { params, key, isOpen }, { home }] = [useText(), useRound(round), useCompetition()];
  const isFinal = round.type === "live_final";
  const percent = isFinal ? 0 : +(100 * configOf<"evaluation">(round).arena_weight).toFixed(2);
  const shortlist = useQuery({
    queryKey: key("shortlist"),
    queryFn: () => unwrap(api.GET(`${ROUND}/shortlist`, { params })),
    refetchInterval: ({ state }) =>
      state.data?.asking.is_running || (isOpen && isFinal) ? LIVE_MS : isOpen && NOW_AND_THEN_MS,
  });
  return (
    <Loaded query={shortlist}>
      {({ standings, judges, summaries, asking }) => (
        <div className="stack">
          {isFinal && <Leanings judges={judges} />}
          {!isFinal && asking.has_model && standings.some(({ score }) => score !== null) && (
            <Asking
              asking={asking}
              text={t("summaryHint")}
              verb={t("summarise")}
              ask={() => unwrap(api.POST(`${ROUND}/summary`, { params }))}
            />
          )}
          {isFinal && standings.length === 0 && <p className="muted">{t("hiddenWhileVoting")}</p>}
          {percent > 0 && <p className="muted">{t("withArena", { percent })}</p>}
          {home.categories.map(({ key, title }) => {
            const rows = standings.filter(({ entry }) => entry.category === key);
            const summary = summaries.find(({ category }) => category === key);
            return (
              rows.length > 0 && (
                <Card key={key} title={t("rankingOf", { title })}>
                  {summary && <Summary summary={summary} rows={rows} />}
                  <Ranking round={round} label={title} rows={rows} />
                </Card>
              )
            );
          })}
          {!isFinal && <Leanings judges={judges} />}
        </div>
      )}
    </Loaded>
  );
}

function Ranking({ round, label, rows }: { round: Round; label: string; rows: Row[] }) {
  const [t, w] = [useText(), useWords()];
  const cuts = useOutcome(round).data?.cuts ?? [];
  const [clear, tied] = (["clear", "tied"] as const).map((n) => new Set(cuts.flatMap((c) => c[n])));

  function fateOf({ entry, has_advanced, score }: Row) {
    if (has_advanced) return <Badge tone="success">{t("advanced")}</Badge>;
    if (clear?.has(entry.id)) return <Badge tone="info">{t("wouldAdvance")}</Badge>;
    return tied?.has(entry.id) && score !== null && <Badge tone="warning">{t("tiedAtCut")}</Badge>;
  }

  return (
    <Rows
      label={label}
      rows={rows}
      keyOf={({ entry }) => entry.id}
      entryOf={({ entry }) => entry}
      columns={[
        {
          head: w("rank"),
          kind: "rank-column",
          cell: ({ rank, score }) => (score === null ? "–" : rank),
        },
        {
          head: w("entry"),
          cell: (row) => (
            <div className="row">
              <EntryLink entry={row.entry} />
              {round.type === "evaluation" && fateOf(row)}
            </div>
          ),
        },
        {
          head: t("eachJudge"),
          kind: "number wide-only",
          cell: ({ scores }) => (
            <span className="muted">{scores.map((one) => one?.toFixed(0)).join(" · ")}</span>
          ),
        },
        rows.some((row) => row.jury_score !== row.score) && {
          head: t("juryScore"),
          kind: "number wide-only",
          cell: (row) => scoreText(row.jury_score),
        },
        {
          head: w("score"),
          kind: "number",
          cell: (row) => <strong>{scoreText(row.score)}</strong>,
        },
      ]}
    />
  );
}

function Summary({ summary, rows }: { summary: Schemas["SummaryView"]; rows: Row[] }) {
  const t = useText();
  return (
    <Advice label={t("modelsSummary")}>
      {summary.is_stale && <p className="field-error">{t("isStale")}</p>}
      <p>{summary.overview}</p>
      {summary.notes.length > 0 && (
        <details>
          <summary>{t("onEachEntry")}</summary>
          <dl className="stack tab-panel">
            {summary.notes.map(({ entry: id, strengths, concerns }) => (
              <div key={id}>
                <dt>
                  <strong>
                    {nameOf(rows.find(({ entry }) => entry.id === id)?.entry ?? { id, title: "" })}
                  </strong>
                </dt>
                <dd>{t("strengths", { text: strengths })}</dd>
                <dd>{t("concerns", { text: concerns })}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </Advice>
  );
}

function Leanings({ judges }: { judges: Schemas["JudgeLeaning"][] }) {
  const [t, w, personName] = [useText(), useWords(), usePersonName()];
  const signed = (points: number) => `${points > 0 ? "+" : ""}${points.toFixed(1)}`;
  return (
    <Card title={t("judges")}>
      <p className="muted">{t("leaningHint")}</p>
      <Rows
        label={t("judges")}
        rows={judges.toSorted((a, b) => a.judge.name.localeCompare(b.judge.name))}
        keyOf={({ judge }) => judge.id}
        textOf={({ judge, temper }) => `${judge.name} ${temper ? t(temper) : ""}`}
        empty={t("noReviews")}
        columns={[
          { head: w("judge"), cell: ({ judge }) => personName(judge.name) },
          {
            head: t("submitted"),
            cell: (one) => (
              <Progress label={t("submitted")} value={one.submitted} max={one.expected} />
            ),
          },
          {
            head: t("leaning"),
            kind: "number",
            cell: ({ leaning, temper }) => (
              <>
                {temper && <Badge tone="warning">{t(temper)}</Badge>}{" "}
                {leaning === null ? "–" : signed(leaning)}
              </>
            ),
          },
        ]}
      />
    </Card>
  );
}
