import { useState } from "react";
import { Link } from "wouter";
import { api, type Schemas, unwrap, usePaged } from "../../api";
import { PROJECT, useProject } from "../../projects/project";
import { Badge, Card, Empty, Field, Loaded, LoadMore, Table, Time } from "../../ui";
import { percent } from "../../ui/figures";
import { passRateOf, totalOf, unpassedOf } from "../counts";
import { CountBar } from "../marks";
import { useWords } from "../words";
import { useText } from "./messages";

const SEEN_AT_A_GLANCE = 8;

export function SheetTable({ count }: { count: number }) {
  const [t, w, { key, path }] = [useText(), useWords(), useProject()];
  const [search, setSearch] = useState("");
  const sheets = usePaged(
    key("studio", "standing", "sheets", search),
    (cursor) =>
      unwrap(api.GET(`${PROJECT}/sheets`, { params: { path, query: { search, cursor } } })),
    { isFiltered: true },
  );
  const field = count > SEEN_AT_A_GLANCE && (
    <Field
      type="search"
      hideLabel
      label={t("searchSheets")}
      placeholder={t("searchSheets")}
      maxLength={100}
      value={search}
      onChange={(event) => setSearch(event.target.value)}
    />
  );
  return (
    <Card title={t("sheets")} actions={field}>
      <Loaded query={sheets}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty title={t("noSheetMatches")} />
          ) : (
            <Table label={t("sheets")}>
              <thead>
                <tr>
                  <th>{t("sheet")}</th>
                  <th className="number wide-only">{w("cases")}</th>
                  <th>{w("results")}</th>
                  <th className="number">{w("passRate")}</th>
                  <th className="wide-only">{t("lastRun")}</th>
                </tr>
              </thead>
              <tbody>
                {rows.map((sheet) => (
                  <Row key={sheet.id} sheet={sheet} />
                ))}
              </tbody>
            </Table>
          )
        }
      </Loaded>
      <LoadMore query={sheets} />
    </Card>
  );
}

function Row({ sheet }: { sheet: Schemas["SheetSummary"] }) {
  const [t, w, { href }] = [useText(), useWords(), useProject()];
  const unpassed = unpassedOf(sheet.counts);
  return (
    <tr>
      <td className="wraps">
        <Link href={href(`studio/sheets/${sheet.id}`)}>{sheet.name}</Link>{" "}
        {!sheet.version && <Badge tone="warning">{w("notRead")}</Badge>}
        {unpassed > 0 && <p className="hint">{t("toLookAt", { count: unpassed })}</p>}
      </td>
      <td className="number wide-only">{totalOf(sheet.counts)}</td>
      <td className="bar-cell">
        <CountBar counts={sheet.counts} />
      </td>
      <td className="number">{percent(passRateOf(sheet.counts))}</td>
      <td className="wide-only muted">
        {sheet.last_run_at ? <Time value={sheet.last_run_at} /> : "–"}
      </td>
    </tr>
  );
}
