import { Link } from "wouter";
import type { Schemas } from "../../api";
import { useAddressQuery } from "../../browser/address";
import { Card, Table, Tabs } from "../../ui";
import { useCompetition } from "../competition";
import { EntryLabel } from "../EntryLabel";
import { scoreText } from "../marks";
import { useWords } from "../words";
import { useText } from "./messages";

type Props = { rounds: Schemas["RoundStandings"][] };

export function OwnRounds({ rounds }: Props) {
  const [t, w] = [useText(), useWords()];
  return (
    <Card title={t("yourRounds")}>
      <Table label={t("yourRounds")}>
        <thead>
          <tr>
            <th>{t("round")}</th>
            <th className="number">{w("rank")}</th>
            <th className="number">{w("score")}</th>
          </tr>
        </thead>
        <tbody>
          {rounds.map(({ round, title, standings: [own] }) => (
            <tr key={round}>
              <td>{title}</td>
              <td className="number">{own?.rank}</td>
              <td className="number">{scoreText(own?.score ?? null)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

export function EveryRound({ rounds }: Props) {
  const [t, [query, change]] = [useText(), useAddressQuery()];
  return (
    <section>
      <h2>{t("everyRound")}</h2>
      <Tabs
        label={t("everyRound")}
        value={query.get("round") ?? rounds.at(-1)?.round ?? ""}
        onChange={(round) => change({ round })}
        tabs={rounds.map((one) => ({
          value: one.round,
          label: one.title,
          content: <Standings {...one} />,
        }))}
      />
    </section>
  );
}

function Standings({ title, standings }: Schemas["RoundStandings"]) {
  const [t, w, { home, href, categoryTitle }] = [useText(), useWords(), useCompetition()];
  const hasCategories = home.categories.length > 1;
  const hasScores = standings.some((row) => row.score !== null);
  const isBlended = standings.some((row) => (row.jury_score ?? row.score) !== row.score);
  return (
    <Table label={title}>
      <thead>
        <tr>
          <th className="rank-column">{w("rank")}</th>
          <th>{w("entry")}</th>
          {hasCategories && <th>{w("category")}</th>}
          {isBlended && <th className="number wide-only">{t("juryScore")}</th>}
          {hasScores && <th className="number">{w("score")}</th>}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ entry, rank, score, jury_score: juryScore }) => (
          <tr key={entry.id}>
            <td>{rank}</td>
            <td>
              <Link href={href(`entries/${entry.id}`)}>
                <EntryLabel entry={entry} />
              </Link>
            </td>
            {hasCategories && <td>{categoryTitle(entry.category)}</td>}
            {isBlended && <td className="number wide-only">{scoreText(juryScore)}</td>}
            {hasScores && <td className="number">{scoreText(score)}</td>}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
