import { Link } from "wouter";
import type { Schemas } from "../api";
import { useProblemTitle } from "../catalogue/problems";
import { useTerm } from "../i18n";
import { ScoreBadge } from "../result/ScoreBadge";
import { useMe } from "../session";
import { Card, Empty, Facts, LinkButton, Loaded, Meter, Page, Table } from "../ui";
import { useText } from "./messages";
import { useProgress } from "./progress";
import "./standings.css";

type Props = { progress: Schemas["Progress"] };

export default function Profile() {
  const t = useText();
  return (
    <Page
      title={useMe()?.username ?? ""}
      lead={t("profileLead")}
      actions={<LinkButton href="/account">{t("settings")}</LinkButton>}
    >
      <Loaded query={useProgress()}>
        {(progress) =>
          progress.problems.length === 0 ? (
            <Empty title={t("blank")}>
              <LinkButton href="/">{t("browse")}</LinkButton>
            </Empty>
          ) : (
            <>
              <Totals progress={progress} />
              <div className="columns">
                <Skills progress={progress} />
                <Bests progress={progress} />
              </div>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function Totals({ progress: { points, solved, skills, problems } }: Props) {
  const t = useText();
  const caught = skills.reduce((sum, skill) => sum + skill.caught, 0);
  const submissions = problems.reduce((sum, problem) => sum + problem.attempts, 0);
  const totals = { points, solved, caught, submissions };
  const names = ["points", "solved", "caught", "submissions"] as const;
  return <Facts tiles facts={names.map((name) => [t(name), totals[name]])} />;
}

function Skills({ progress }: Props) {
  const [t, term] = [useText(), useTerm()];
  const skills = progress.skills
    .filter(({ skill, total }) => skill && total)
    .toSorted((a, b) => b.caught / b.total - a.caught / a.total);
  const weakest = skills.findLast(({ caught, total }) => caught < total)?.skill;
  return (
    <Card
      title={t("skills")}
      actions={
        weakest && (
          <LinkButton small href={`/?${new URLSearchParams({ tag: weakest })}`}>
            {t("practise", { skill: term(weakest) })}
          </LinkButton>
        )
      }
    >
      {skills.map(({ skill, caught, total }) => (
        <div key={skill} className="skill">
          <span>{term(skill)}</span>
          <span className="muted">
            {caught} / {total}
          </span>
          <Meter label={term(skill)} value={caught} max={total} />
        </div>
      ))}
    </Card>
  );
}

function Bests({ progress }: Props) {
  const [t, titleOf] = [useText(), useProblemTitle()];
  return (
    <Table label={t("problems")}>
      <thead>
        <tr>
          <th>{t("problem")}</th>
          <th className="number">{t("submissions")}</th>
          <th className="number">{t("best")}</th>
        </tr>
      </thead>
      <tbody>
        {progress.problems.map((row) => (
          <tr key={row.problem_id}>
            <td>
              <Link href={`/submissions/${row.best_submission_id}`}>{titleOf(row)}</Link>
            </td>
            <td className="number muted">{row.attempts}</td>
            <td className="number">
              <ScoreBadge score={row.best_score} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
