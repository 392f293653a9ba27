import { Card, Empty, ErrorAlert, Loaded, LoadMore } from "../../ui";
import { useText } from "./messages";
import { useRuns } from "./requests";
import { RunTable } from "./RunTable";

export function RunList() {
  const [t, runs] = [useText(), useRuns()];
  return (
    <Card title={t("runs")}>
      {/* LoadMore shows the same error, where there is more to load. */}
      {runs.data && !runs.hasNextPage && <ErrorAlert error={runs.error} />}
      <Loaded query={runs}>
        {(rows) =>
          rows.length ? (
            <RunTable runs={rows} />
          ) : (
            <Empty title={t("noRuns")}>{t("noRunsHint")}</Empty>
          )
        }
      </Loaded>
      <LoadMore query={runs} />
    </Card>
  );
}
