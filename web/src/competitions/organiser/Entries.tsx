import { Plus } from "lucide-react";
import { useDeferredValue } from "react";
import { api, type Schemas, unwrap, usePaged } from "../../api";
import { useAddressQuery } from "../../browser/address";
import { Badge, Empty, LinkButton, Loaded, LoadMore, Page, Table } from "../../ui";
import { COMPETITION, useCompetition } from "../competition";
import { StatusBadge } from "../marks";
import { useWords } from "../words";
import { EntryLink } from "./displays";
import { HandInMark } from "./entries/HandInMark";
import { Importing } from "./entries/Importing";
import { useText } from "./entries/messages";
import { CategorySelect, SearchField } from "./Rows";

export default function Entries() {
  const [t, w, { home, key, path, href }] = [useText(), useWords(), useCompetition()];
  const [query, change] = useAddressQuery();
  const [search, category] = [query.get("q") ?? "", query.get("category") ?? ""];
  const q = useDeferredValue(search.trim());
  const entries = usePaged(
    key("entries", q, category),
    (cursor) =>
      unwrap(
        api.GET(`${COMPETITION}/entries`, {
          params: { path, query: { search: q, category, cursor } },
        }),
      ),
    { isFiltered: true },
  );
  const takesEntries = home.rounds[0]?.status !== "closed";
  return (
    <Page
      title={t("entries")}
      lead={takesEntries ? undefined : t("intakeClosed")}
      actions={
        takesEntries && (
          <>
            <Importing />
            <LinkButton variant="primary" href={href("enter")}>
              <Plus />
              {t("add")}
            </LinkButton>
          </>
        )
      }
    >
      <div className="toolbar org-filters">
        <SearchField within={t("entries")} value={search} onChange={(q) => change({ q })} />
        {home.categories.length > 1 && (
          <CategorySelect value={category} onChange={(category) => change({ category })} />
        )}
      </div>
      <Loaded query={entries}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty title={t(q || category ? "noMatch" : "none")}>
              {!q && !category && takesEntries && t("noneHint")}
            </Empty>
          ) : (
            <Table label={t("entries")}>
              <thead>
                <tr>
                  <th>{w("entry")}</th>
                  <th className="wide-only">{t("affiliation")}</th>
                  <th>{t("handIns")}</th>
                  <th>{t("standing")}</th>
                </tr>
              </thead>
              <tbody>
                {rows.map((entry) => (
                  <Row key={entry.id} entry={entry} />
                ))}
              </tbody>
            </Table>
          )
        }
      </Loaded>
      <LoadMore query={entries} />
    </Page>
  );
}

function Row({ entry }: { entry: Schemas["EntryRow"] }) {
  const [t, { rounds }] = [useText(), useCompetition().home];
  const reached = rounds.findIndex(({ key }) => key === entry.reached);
  const collecting = rounds.slice(0, reached + 1).filter(({ config }) => "slots" in config);
  return (
    <tr>
      <td>
        <EntryLink entry={entry} />
      </td>
      <td className="wide-only wraps">{entry.affiliation}</td>
      <td>
        <div className="stack org-tight">
          {collecting.map(({ key, title }) => (
            <div key={key} className="row">
              <HandInMark handIn={entry.handed_in[key]} />
              {collecting.length > 1 && <span className="hint wide-only">{title}</span>}
            </div>
          ))}
        </div>
      </td>
      <td>
        {entry.is_withdrawn ? (
          <StatusBadge status="withdrawn" />
        ) : (
          <div className="org-name narrow">
            <Badge tone={entry.is_out ? "neutral" : "info"}>{t(entry.is_out ? "out" : "in")}</Badge>
            <span className="hint">{rounds[reached]?.title}</span>
          </div>
        )}
      </td>
    </tr>
  );
}
