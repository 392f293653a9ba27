import { lazy, Suspense } from "react";
import type { Schemas } from "../api";
import { useAddressQuery } from "../browser/address";
import { useTerm } from "../i18n";
import { ScoreBadge } from "../result/ScoreBadge";
import { useIsSignedIn } from "../session";
import { useProgress } from "../standings/progress";
import { Badge, DifficultyBadge, Empty, Loading, Markdown, Tabs } from "../ui";
import { useText } from "./messages";

const AppDescription = lazy(() => import("../cases/AppDescription"));
const History = lazy(async () => ({ default: (await import("../submissions/History")).History }));
const Ranking = lazy(async () => ({ default: (await import("../standings/Ranking")).Ranking }));

/** The side of the workbench that is read. */
export function Brief({ problem }: { problem: Schemas["ProblemPage"] }) {
  const [t, term] = [useText(), useTerm()];
  const [query, change] = useAddressQuery();
  const isSignedIn = useIsSignedIn();
  const best = useProgress().data?.problems.find((one) => one.problem_id === problem.id);
  const description = <Description problem={problem} />;
  return (
    <section className="brief" aria-label={t("problem")}>
      <div className="heading">
        <h1>{problem.title}</h1>
        {best && (
          <span className="row hint">
            {t("best")} <ScoreBadge score={best.best_score} />
          </span>
        )}
      </div>
      <div className="row">
        <DifficultyBadge difficulty={problem.difficulty} />
        {problem.skills.map((skill) => (
          <Badge key={skill}>{term(skill)}</Badge>
        ))}
        <span className="hint">{t("bugs", { count: problem.total_mutants })}</span>
      </div>
      <Tabs
        label={t("problem")}
        value={query.get("tab") ?? "description"}
        onChange={(tab) => change({ tab: tab === "description" ? null : tab })}
        tabs={[
          { value: "description", label: t("description"), content: description },
          {
            value: "submissions",
            label: t("submissions"),
            content: isSignedIn ? (
              <Suspense fallback={<Loading />}>
                <History problem={problem.slug} />
              </Suspense>
            ) : (
              <Empty title={t("signInToSee")} />
            ),
          },
          {
            value: "leaderboard",
            label: t("leaderboard"),
            content: (
              <Suspense fallback={<Loading />}>
                <Ranking problem={problem.slug} />
              </Suspense>
            ),
          },
        ]}
      />
    </section>
  );
}

export function Description({ problem }: { problem: Schemas["ProblemPage"] }) {
  const { description_md: text, function_signature: signature } = problem;
  if (problem.app_html)
    return (
      <Suspense fallback={<Loading />}>
        <AppDescription text={text} html={problem.app_html} />
      </Suspense>
    );
  return (
    <div className="stack">
      {signature && !text.includes("```") && <pre tabIndex={0}>{signature}</pre>}
      <Markdown>{text}</Markdown>
    </div>
  );
}
