import { Link } from "wouter";
import type { Schemas } from "../../api";
import { useProject } from "../../projects/project";
import { Card, Empty, Loaded, Page } from "../../ui";
import { useFilter } from "../../ui/Filter";
import { BranchFilter, EnvironmentFilter } from "../filters";
import { useDashboard } from "../requests";
import { RunTable } from "../runs/RunTable";
import { NoRuns, UploadButton } from "../sending";
import { useWords } from "../words";
import { Costliest, Counts, OverdueDefects } from "./attention";
import { GateCard } from "./GateCard";
import { useText } from "./messages";
import { Trends } from "./Trends";
import "./dashboard.css";

const RUNS_LISTED = 6;
const REFRESHED_EVERY_MS = 20_000;

export default function Dashboard() {
  const [t, branch] = [useText(), useFilter("branch")];
  const dashboard = useDashboard(branch, { refetchInterval: REFRESHED_EVERY_MS });
  return (
    <Page title={t("dashboard")} actions={<UploadButton />}>
      <Loaded query={dashboard}>
        {(found) =>
          found.runs.length || found.branches.length ? <Overview dashboard={found} /> : <NoRuns />
        }
      </Loaded>
    </Page>
  );
}

function Overview({ dashboard }: { dashboard: Schemas["Dashboard"] }) {
  const [t, w, { href }] = [useText(), useWords(), useProject()];
  const [branch, environment] = [useFilter("branch"), useFilter("environment")];
  const runs = dashboard.runs.filter((run) => !environment || run.environment === environment);
  return (
    <>
      <Counts dashboard={dashboard} />
      {dashboard.overdue_defects > 0 && <OverdueDefects count={dashboard.overdue_defects} />}
      <div className="columns level">
        <GateCard />
        <Costliest findings={dashboard.costliest} />
      </div>
      <section className="card stack">
        <div className="heading">
          <h2>{t("trends")}</h2>
          <div className="toolbar trend-filters">
            <BranchFilter />
            <EnvironmentFilter />
          </div>
        </div>
        {runs.length ? <Trends runs={runs.toReversed()} /> : <Empty title={w("noMatch")} />}
      </section>
      {runs.length > 0 && (
        <Card
          title={t("latestRuns")}
          actions={<Link href={href("runs", { branch })}>{t("allRuns")}</Link>}
        >
          <RunTable runs={runs.slice(0, RUNS_LISTED)} />
        </Card>
      )}
    </>
  );
}
