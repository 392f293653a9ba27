import { useMutation, useQuery } from "@tanstack/react-query";
import { Award, Download } from "lucide-react";
import { api, type Schemas, unwrap } from "../../api";
import { Alert, Badge, Button, Card, Empty, ErrorAlert, Loaded, Page } from "../../ui";
import { byCategory } from "../categories";
import { COMPETITION, useCompetition } from "../competition";
import { EntryLabel } from "../EntryLabel";
import { downloadFile } from "../files";
import { useText } from "./messages";
import { EveryRound, OwnRounds } from "./standings";

const EXPORTS = {
  workbook: { format: "xlsx" },
  resultsCsv: { format: "csv", table: "results" },
  reviewsCsv: { format: "csv", table: "reviews" },
} as const;
type Export = keyof typeof EXPORTS;

export function Results() {
  const [t, { home, key, path, isOrganiser }] = [useText(), useCompetition()];
  const isShown = isOrganiser || home.status === "finished";
  const found = useQuery({
    queryKey: key("results-page"),
    queryFn: () => unwrap(api.GET(`${COMPETITION}/results`, { params: { path } })),
    enabled: isShown,
  });
  const exporting = useMutation({
    mutationFn(name: Export) {
      const params = { path, query: EXPORTS[name] };
      return downloadFile(() => unwrap(api.GET(`${COMPETITION}/results/export`, { params })));
    },
  });
  const exports = (Object.keys(EXPORTS) as Export[]).map((name) => (
    <Button
      key={name}
      small
      busy={exporting.isPending && exporting.variables === name}
      onClick={() => exporting.mutate(name)}
    >
      <Download />
      {t(name)}
    </Button>
  ));
  return (
    <Page title={t("results")} actions={isOrganiser && exports}>
      <ErrorAlert error={exporting.error} />
      {isShown ? (
        <Loaded query={found}>{(results) => <Report results={results} />}</Loaded>
      ) : (
        <Empty title={t("notYet")}>{t("whenPublished")}</Empty>
      )}
    </Page>
  );
}

function Report({ results }: { results: Schemas["CompetitionResults"] }) {
  const [t, { home, isOrganiser }] = [useText(), useCompetition()];
  const { is_final: isFinal, winners, awards, rounds } = results;
  const Rounds = isOrganiser ? EveryRound : OwnRounds;
  const yours = (id: string) => id === home.entry_id && <Badge tone="info">{t("yours")}</Badge>;
  return (
    <>
      {!isFinal && <Alert>{t("private")}</Alert>}
      {winners.length + awards.length === 0 ? (
        rounds.length === 0 && <Empty title={t(isFinal ? "noWinners" : "notYet")} />
      ) : (
        <div className="columns">
          {byCategory(home.categories, winners, (row) => row.entry).map(({ key, title, rows }) => (
            <Card key={key} title={t("winners") + (home.categories.length > 1 ? `: ${title}` : "")}>
              <ul className="listing">
                {rows.map(({ entry, rank }) => (
                  <li key={entry.id} className="entry-row">
                    <span className="ordinal medal" data-rank={rank}>
                      <span aria-hidden>{rank}</span>
                      <span className="visually-hidden">{t("place", { rank })}</span>
                    </span>
                    <EntryLabel entry={entry} />
                    {yours(entry.id)}
                  </li>
                ))}
              </ul>
            </Card>
          ))}
          {awards.length > 0 && (
            <Card title={t("awards")}>
              <ul className="listing">
                {awards.map(({ title, entry }, index) => (
                  <li key={index} className="entry-row">
                    <span className="ordinal medal">
                      <Award />
                    </span>
                    <div>
                      <p className="award-name">{title}</p>
                      <EntryLabel entry={entry} />
                    </div>
                    {yours(entry.id)}
                  </li>
                ))}
              </ul>
            </Card>
          )}
        </div>
      )}
      {rounds.length > 0 && <Rounds rounds={rounds} />}
    </>
  );
}
