import { useInfiniteQuery } from "@tanstack/react-query";
import { api, paging, unwrap } from "../../api";
import { PROJECT, useProject } from "../../projects/project";
import { Empty, Loaded, LoadMore, Page } from "../../ui";
import { Filter, useFilter } from "../../ui/Filter";
import { BranchFilter, EnvironmentFilter, SearchFilter, useSearch } from "../filters";
import { Legend, OUTCOMES } from "../marks";
import { NoRuns } from "../sending";
import { useWords } from "../words";
import { joined } from "./grid";
import { GridTable } from "./GridTable";
import { useText } from "./messages";

const [USUAL_WIDTH, OTHER_WIDTHS] = ["30", ["10", "60", "100"]];

export function GridPage() {
  const [t, w, { key, path }] = [useText(), useWords(), useProject()];
  const filters = {
    branch: useFilter("branch"),
    environment: useFilter("environment"),
    search: useSearch(),
  };
  const runs = Number(useFilter("runs", OTHER_WIDTHS) ?? USUAL_WIDTH);
  const read = (cursor?: string) =>
    unwrap(api.GET(`${PROJECT}/grid`, { params: { path, query: { ...filters, runs, cursor } } }));
  const grid = useInfiniteQuery({
    ...paging(key("grid", filters, runs), read, { isFiltered: true }),
    select: ({ pages }) => joined(pages),
  });
  const latest = (count: string) => t("latest", { count });
  return (
    <Page title={t("tests")} lead={t("gridLead")}>
      <div className="toolbar" role="search">
        <SearchFilter />
        <BranchFilter />
        <EnvironmentFilter />
        <Filter
          name="runs"
          label={w("runs")}
          unset={latest(USUAL_WIDTH)}
          values={OTHER_WIDTHS}
          nameOf={latest}
        />
      </div>
      <Loaded query={grid}>
        {(found) => {
          if (found.rows.length === 0)
            return Object.values(filters).some(Boolean) ? (
              <Empty title={w("noMatch")} />
            ) : (
              <NoRuns />
            );
          return (
            <>
              <Legend outcomes={[...OUTCOMES, null]} />
              <GridTable grid={found} />
              <p className="hint" role="status">
                {t("shown", { shown: found.rows.length, count: found.total })}
              </p>
            </>
          );
        }}
      </Loaded>
      <LoadMore query={grid} />
    </Page>
  );
}
