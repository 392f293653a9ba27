import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, type Schemas, unwrap } from "../../api";
import { ScoreBadge } from "../../result/ScoreBadge";
import { Alert, Badge, Card, Checkbox, Empty, Loaded, Table } from "../../ui";
import { byCategory } from "../categories";
import { configOf, ROUND, type Round, useCompetition } from "../competition";
import { EntryLabel } from "../EntryLabel";
import { ZonedTime } from "../marks";
import { useWords } from "../words";
import { useText } from "./messages";

export function Scoreboard({ round }: { round: Round }) {
  const [t, { home, key, path, isOrganiser }] = [useText(), useCompetition()];
  const [thawed, setThawed] = useState(false);
  const params = { path: { ...path, round_key: round.key }, query: { thawed } };
  const found = useQuery({
    queryKey: key("scoreboard", round.key, thawed),
    queryFn: () => unwrap(api.GET(`${ROUND}/scoreboard`, { params })),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => !state.data?.is_final && 10_000,
    refetchOnWindowFocus: true,
  });
  const freezesAt = configOf<"arena">(round).freezes_at;
  const state = found.data?.is_final ? (
    <Badge tone="success">{t("final")}</Badge>
  ) : isOrganiser && (thawed || found.data?.frozen_at) ? (
    <Checkbox label={t("thaw")} checked={thawed} onChange={() => setThawed(!thawed)} />
  ) : (
    freezesAt &&
    !found.data?.frozen_at && (
      <span className="hint">
        {t("freezes")} <ZonedTime value={freezesAt} />
      </span>
    )
  );
  return (
    <Card title={t("scoreboard")} actions={state}>
      <Loaded query={found}>
        {({ problems, rows, frozen_at: frozenAt }) => (
          <>
            {frozenAt && (
              <Alert title={t("frozen")}>
                {t("frozenWhy")} <ZonedTime value={frozenAt} />
              </Alert>
            )}
            {rows.length === 0 && <Empty title={t("noTeams")} />}
            {byCategory(home.categories, rows, (row) => row.entry).map((group) => (
              <Ranks key={group.key} title={group.title} rows={group.rows} problems={problems} />
            ))}
          </>
        )}
      </Loaded>
    </Card>
  );
}

type Props = Pick<Schemas["Scoreboard"], "problems" | "rows"> & { title: string };

function Ranks({ title, problems, rows }: Props) {
  const [t, w, { home }] = [useText(), useWords(), useCompetition()];
  return (
    <>
      {home.categories.length > 1 && <h3>{title}</h3>}
      <Table label={`${t("scoreboard")}: ${title}`}>
        <thead>
          <tr>
            <th className="rank-column">{w("rank")}</th>
            <th>{w("entry")}</th>
            <th className="number">{w("score")}</th>
            {problems.map((problem) => (
              <th key={problem.id} className="number">
                {problem.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ entry, rank, score, bests, hidden }) => (
            <tr key={entry.id}>
              <td>{rank}</td>
              <td className="entry-column">
                <span className="row">
                  <EntryLabel entry={entry} />
                  {entry.id === home.entry_id && <Badge tone="info">{t("yours")}</Badge>}
                </span>
              </td>
              <td className="number">
                <strong>{score ?? "–"}</strong>
              </td>
              {bests.map((best, index) => (
                <td key={index} className="number">
                  {best === null ? "–" : <ScoreBadge score={best} />}{" "}
                  <Unseen count={hidden[index] ?? 0} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </>
  );
}

function Unseen({ count }: { count: number }) {
  const meaning = useText()("hidden", { count });
  if (count === 0) return null;
  return (
    <Badge tone="warning">
      <span aria-hidden title={meaning}>
        +{count}?
      </span>
      <span className="visually-hidden">{meaning}</span>
    </Badge>
  );
}
