import { useInfiniteQuery } from "@tanstack/react-query";
import { api, paging, type Schemas, unwrap } from "../../api";
import { useAddressQuery } from "../../browser/address";
import { PROJECT, useProject } from "../../projects/project";
import { Button, Card, Empty, Loaded, LoadMore } from "../../ui";
import { useDuration } from "../../ui/figures";
import { useFilter } from "../../ui/Filter";
import { Causes } from "../Causes";
import { Evidence } from "../Evidence";
import { FailureRate } from "../FailureRate";
import { SearchFilter, useSearch } from "../filters";
import { TestLink } from "../links";
import { type Status, StatusBadges, STATUSES } from "../marks";
import { useWords } from "../words";
import { useText } from "./messages";
import { QuarantineActions } from "./quarantining";

export function Findings() {
  const [t, w, { key, path }] = [useText(), useWords(), useProject()];
  const filters = { status: useFilter("status", STATUSES), search: useSearch() };
  const read = (cursor?: string) =>
    unwrap(api.GET(`${PROJECT}/findings`, { params: { path, query: { ...filters, cursor } } }));
  const findings = useInfiniteQuery(paging(key("findings", filters), read, { isFiltered: true }));
  return (
    <div className="stack">
      <div className="toolbar" role="search">
        <SearchFilter />
      </div>
      <Loaded query={findings}>
        {({ pages }) => {
          const { counts, causes, runs } = pages[0]!;
          const rows = pages.flatMap((page) => page.items);
          const shared = causes.filter(({ cause, count }) => cause && count > 1);
          const nothing = filters.status || filters.search ? w("noMatch") : t("nothing", { runs });
          if (runs === 0) return <Empty title={w("noRuns")} />;
          return (
            <>
              <StatusChoice counts={counts} chosen={filters.status} />
              {shared.length > 0 && (
                <Card title={t("sharedCauses")}>
                  <Causes causes={shared} />
                </Card>
              )}
              {rows.length === 0 ? (
                <Empty title={nothing} />
              ) : (
                <Card title={t("ranked", { runs })}>
                  <ol className="entries">
                    {rows.map((finding, at) => (
                      <Finding key={`${at} ${finding.test}`} finding={finding} />
                    ))}
                  </ol>
                </Card>
              )}
            </>
          );
        }}
      </Loaded>
      <LoadMore query={findings} />
    </div>
  );
}

function StatusChoice({ counts, chosen }: { counts: Schemas["FindingCounts"]; chosen?: Status }) {
  const [t, w] = [useText(), useWords()];
  const [, change] = useAddressQuery();
  const all = STATUSES.reduce((sum, status) => sum + counts[status], 0);
  return (
    <>
      <div className="row status-choice" role="group" aria-label={w("status")}>
        {[undefined, ...STATUSES].map((status) => (
          <Button
            key={status ?? ""}
            small
            aria-pressed={status === chosen}
            onClick={() => change({ status: status ?? null })}
          >
            {status ? w(status) : t("all")}{" "}
            <span className="muted">{status ? counts[status] : all}</span>
          </Button>
        ))}
      </div>
      {chosen && <p className="muted">{w(`${chosen}Means`)}</p>}
    </>
  );
}

function Finding({ finding }: { finding: Schemas["FindingView"] }) {
  const [w, duration] = [useWords(), useDuration()];
  const { test, status, is_quarantined } = finding;
  return (
    <li className="finding">
      <div className="stack tight">
        <div className="row tight">
          <TestLink test={test} />
          <StatusBadges status={status} isQuarantined={is_quarantined} />
        </div>
        {finding.message && <p className="mono excerpt">{finding.message}</p>}
        <Evidence evidence={finding.evidence} most={2} />
      </div>
      <FailureRate of={finding.failure_rate} />
      <div className="finding-cost">
        <p>
          <span className="hint">{w("timeLost")}</span>{" "}
          <strong>{duration(finding.seconds_lost)}</strong>
        </p>
        {status !== "fixed" && !is_quarantined && <QuarantineActions test={test} inRow />}
      </div>
    </li>
  );
}
