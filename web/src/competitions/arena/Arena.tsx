import { Link } from "wouter";
import { ScoreBadge } from "../../result/ScoreBadge";
import { Card, Empty, Loaded, Table } from "../../ui";
import { type Round, useCompetition } from "../competition";
import { ArenaClock } from "./ArenaClock";
import { useText } from "./messages";
import { useArena } from "./requests";
import { Scoreboard } from "./Scoreboard";

export function Arena({ round }: { round: Round }) {
  const { is } = useCompetition();
  return (
    <>
      {is("team") && <Problems round={round} />}
      <Scoreboard round={round} />
    </>
  );
}

function Problems({ round }: { round: Round }) {
  const [t, { href }, arena] = [useText(), useCompetition(), useArena(round)];
  return (
    <Card
      title={t("problems")}
      actions={arena.data && <ArenaClock round={round} arena={arena.data} />}
    >
      <Loaded query={arena}>
        {({ problems }) =>
          problems.length === 0 ? (
            <Empty title={t("noProblems")}>{t("noProblemsWhy")}</Empty>
          ) : (
            <>
              <p className="muted">{t("shared")}</p>
              <Table label={t("problems")}>
                <thead>
                  <tr>
                    <th>{t("problem")}</th>
                    <th className="number">{t("best")}</th>
                    <th className="number">{t("attemptsLeft")}</th>
                    <th className="number wide-only">{t("trialsLeft")}</th>
                  </tr>
                </thead>
                <tbody>
                  {problems.map((work) => (
                    <tr key={work.id}>
                      <th scope="row">
                        <Link href={href(`rounds/${round.key}/problems/${work.slug}`)}>
                          {work.title}
                        </Link>
                      </th>
                      <td className="number">
                        {work.best === null ? "–" : <ScoreBadge score={work.best} />}
                      </td>
                      <td className="number">{work.attempts_left}</td>
                      <td className="number wide-only">{work.trials_left}</td>
                    </tr>
                  ))}
                </tbody>
              </Table>
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
