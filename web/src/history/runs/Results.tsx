import { api, type Schemas, unwrap, usePaged } from "../../api";
import { PROJECT, useProject } from "../../projects/project";
import { Card, Empty, Loaded, LoadMore, Table } from "../../ui";
import { useDuration } from "../../ui/figures";
import { Filter, useFilter } from "../../ui/Filter";
import { SearchFilter, useSearch } from "../filters";
import { TestLink } from "../links";
import { OutcomeBadge, OUTCOMES, StatusBadges } from "../marks";
import { useWords } from "../words";
import { useText } from "./messages";

export function Results({ run }: { run: number }) {
  const [t, w, duration, { key, path }] = [useText(), useWords(), useDuration(), useProject()];
  const filters = { outcome: useFilter("outcome", OUTCOMES), search: useSearch() };
  const results = usePaged(
    key("results", run, filters),
    (cursor) =>
      unwrap(
        api.GET(`${PROJECT}/runs/{number}/results`, {
          params: { path: { ...path, number: run }, query: { ...filters, cursor } },
        }),
      ),
    { isFiltered: true },
  );
  return (
    <Card title={t("results")}>
      <div className="toolbar" role="search">
        <SearchFilter />
        <Filter
          name="outcome"
          label={w("result")}
          unset={t("anyResult")}
          values={OUTCOMES}
          nameOf={w}
        />
      </div>
      <Loaded query={results}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty title={w(filters.outcome || filters.search ? "noMatch" : "noTests")} />
          ) : (
            <Table label={t("results")}>
              <thead>
                <tr>
                  <th>{w("test")}</th>
                  <th className="wide-only">{w("result")}</th>
                  <th className="number wide-only">{w("duration")}</th>
                </tr>
              </thead>
              <tbody>
                {rows.map((result) => (
                  <tr key={result.test}>
                    <td>
                      <TestLink test={result.test} run={run} />
                      {result.message && <p className="mono excerpt">{result.message}</p>}
                      <div className="narrow-only">
                        <Badges result={result} />
                      </div>
                    </td>
                    <td className="wide-only">
                      <Badges result={result} />
                    </td>
                    <td className="number wide-only muted">{duration(result.seconds)}</td>
                  </tr>
                ))}
              </tbody>
            </Table>
          )
        }
      </Loaded>
      <LoadMore query={results} />
    </Card>
  );
}

function Badges({ result }: { result: Schemas["ResultView"] }) {
  return (
    <span className="row tight">
      <OutcomeBadge outcome={result.outcome} />
      <StatusBadges isQuarantined={result.is_quarantined} />
    </span>
  );
}
