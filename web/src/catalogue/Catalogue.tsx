import { Link } from "wouter";
import { type Schemas, useSite } from "../api";
import { useAddressQuery } from "../browser/address";
import { useTerm } from "../i18n";
import { ScoreBadge } from "../result/ScoreBadge";
import { useIsSignedIn } from "../session";
import { useProgress } from "../standings/progress";
import {
  Alert,
  Badge,
  DifficultyBadge,
  Empty,
  LinkButton,
  Loaded,
  Meter,
  Page,
  Table,
} from "../ui";
import { Filters } from "./Filters";
import { useText } from "./messages";
import { Paths } from "./Paths";
import { useProblems } from "./problems";
import { stageOf } from "./stages";
import "./catalogue.css";

type Row = Schemas["ProblemCard"] & { best?: number };

const ORDER = { Easy: 0, Medium: 1, Hard: 2 };
const FILTERS = ["search", "difficulty", "kind", "tag", "progress"];

export function Catalogue() {
  const t = useText();
  const [query] = useAddressQuery();
  const isSignedIn = useIsSignedIn();
  const problems = useProblems(Object.fromEntries(query));
  const progress = useProgress().data;
  const stage = isSignedIn && query.get("progress");
  const bests = new Map(progress?.problems.map((one) => [one.problem_id, one.best_score]));
  return (
    <Page title={t("problems")} lead={t("lead")} actions={progress && <Solved bests={bests} />}>
      {useSite().data?.needs_setup && !isSignedIn && <Alert>{t("needsSetup")}</Alert>}
      {(!isSignedIn || progress?.problems.length === 0) && <HowItWorks />}
      <Filters skills={problems.data?.skills} tags={problems.data?.tags} />
      {!FILTERS.some((name) => query.get(name)) && <Paths bests={progress && bests} />}
      <Loaded query={problems}>
        {({ items }) => {
          const rows = items
            .map((problem) => ({ ...problem, best: bests.get(problem.id) }))
            .filter((row) => !stage || stageOf(row.best) === stage)
            .sort((a, b) => ORDER[a.difficulty] - ORDER[b.difficulty] || a.id - b.id);
          if (rows.length > 0) return <Problems rows={rows} showsBest={isSignedIn} />;
          if (!query.toString()) return <Empty title={t("none")} />;
          return (
            <Empty title={t("noMatch")}>
              <LinkButton href="/">{t("clear")}</LinkButton>
            </Empty>
          );
        }}
      </Loaded>
    </Page>
  );
}

function HowItWorks() {
  const t = useText();
  return (
    <ol className="steps" aria-label={t("how")}>
      {(["read", "write", "catch"] as const).map((step) => (
        <li key={step}>
          <strong>{t(step)}</strong>
          <span className="muted wide-only">{t(`${step}More`)}</span>
        </li>
      ))}
    </ol>
  );
}

function Solved({ bests }: { bests: Map<number, number> }) {
  const t = useText();
  const all = useProblems().data?.items;
  if (!all?.length) return null;
  const solved = all.filter(({ id }) => bests.get(id) === 100).length;
  return (
    <div className="solved">
      {t("solvedOf", { solved, total: all.length })}
      <Meter label={t("progress")} value={solved} max={all.length} tone="success" />
    </div>
  );
}

function Problems({ rows, showsBest }: { rows: Row[]; showsBest: boolean }) {
  const [t, term] = [useText(), useTerm()];
  return (
    <>
      <Table label={t("problems")}>
        <thead>
          <tr>
            <th>{t("problem")}</th>
            <th>{t("difficulty")}</th>
            <th className="wide-only">{t("skills")}</th>
            <th className="number wide-only">{t("bugs")}</th>
            {showsBest && <th className="number">{t("best")}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <td>
                <Link href={`/problems/${row.slug}`}>{row.title}</Link>{" "}
                {row.kind !== "code" && <Badge tone="info">{term(row.kind)}</Badge>}
              </td>
              <td>
                <DifficultyBadge difficulty={row.difficulty} />
              </td>
              <td className="wide-only">
                <div className="row">
                  {row.skills.map((skill) => (
                    <Badge key={skill}>{term(skill)}</Badge>
                  ))}
                </div>
              </td>
              <td className="number wide-only muted">{row.total_mutants}</td>
              {showsBest && (
                <td className="number muted">
                  {row.best === undefined ? "–" : <ScoreBadge score={row.best} />}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="hint" role="status">
        {t("count", { count: rows.length })}
      </p>
    </>
  );
}
