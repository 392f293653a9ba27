import { Link } from "wouter";
import { useAddressQuery } from "../../../browser/address";
import { SearchFilter } from "../../../history/filters";
import { wrappable } from "../../../history/links";
import { nameParts } from "../../../history/names";
import { useWords } from "../../../history/words";
import { Card, Empty, Table } from "../../../ui";
import { useDuration } from "../../../ui/figures";
import { Filter, useFilter } from "../../../ui/Filter";
import { type Case, casesMatching, OUTCOMES } from "./case";
import { CaseBadge } from "./CaseBadge";
import { CaseDialog } from "./CaseDialog";
import { useText } from "./messages";
import { useFirst } from "./useFirst";

/** Few enough to leave the plots in sight. */
const FIRST_CASES = 8;

export function Cases({ run, cases }: { run: string; cases: Case[] }) {
  const [t, w, [query, change]] = [useText(), useWords(), useAddressQuery()];
  const matching = casesMatching(cases, useFilter("outcome", OUTCOMES), useFilter("search"));
  const [shown, more] = useFirst(matching, FIRST_CASES);
  const opened = cases.find(({ number }) => String(number) === query.get("test"));
  return (
    <Card title={t("tests")}>
      <div className="toolbar" role="search">
        <SearchFilter />
        <Filter
          name="outcome"
          label={w("result")}
          unset={t("anyResult")}
          values={OUTCOMES}
          nameOf={(outcome) => (outcome === "skipped" ? t("notRun") : w(outcome))}
        />
      </div>
      {shown.length === 0 ? (
        <Empty title={w("noMatch")} />
      ) : (
        <Table label={t("tests")}>
          <thead>
            <tr>
              <th>{w("test")}</th>
              <th className="wide-only">{t("plannedAs")}</th>
              <th className="wide-only">{w("result")}</th>
              <th className="number wide-only">{w("duration")}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((one) => (
              <Row key={one.number} line={one} query={query} />
            ))}
          </tbody>
        </Table>
      )}
      {more}
      {opened && <CaseDialog run={run} line={opened} onClose={() => change({ test: null })} />}
    </Card>
  );
}

function Row({ line, query }: { line: Case; query: URLSearchParams }) {
  const [duration, [file, name]] = [useDuration(), nameParts(line.name)];
  const opening = new URLSearchParams({ ...Object.fromEntries(query), test: `${line.number}` });
  const planned = [line.ids.join(", "), line.priority].filter(Boolean).join(" · ");
  return (
    <tr>
      <td>
        <Link className="test-link" href={`${location.pathname}?${opening}`} replace>
          <span>{wrappable(name)}</span> {file && <small>{wrappable(file)}</small>}
        </Link>
        {line.message && <p className="mono excerpt">{line.message}</p>}
        <p className="narrow-only">
          <CaseBadge outcome={line.outcome} /> <span className="hint">{planned}</span>
        </p>
      </td>
      <td className="wide-only muted">{planned || "–"}</td>
      <td className="wide-only">
        <CaseBadge outcome={line.outcome} />
      </td>
      <td className="number wide-only muted">{duration(line.seconds)}</td>
    </tr>
  );
}
