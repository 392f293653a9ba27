import { Plus } from "lucide-react";
import { Link } from "wouter";
import { api, type Schemas, unwrap, usePaged } from "../api";
import { useAddressQuery } from "../browser/address";
import { hasRole, useMe } from "../session";
import { Badge, Empty, LinkButton, Loaded, LoadMore, Page, Tabs } from "../ui";
import { addressOf, KEY } from "./competition";
import { StatusBadge } from "./marks";
import { useText } from "./messages";
import { useWords } from "./words";

const SCOPES = ["all", "mine"] as const;

export function CompetitionList() {
  const [t, w, me] = [useText(), useWords(), useMe()];
  const [query, change] = useAddressQuery();
  const create = hasRole(me, "author") && (
    <LinkButton variant="primary" href="/competitions/new">
      <Plus />
      {t("create")}
    </LinkButton>
  );
  return (
    <Page title={w("competitions")} lead={t("lead")} actions={create}>
      <Tabs
        label={t("show")}
        value={query.get("scope") ?? "all"}
        onChange={(scope) => change({ scope: scope === "all" ? null : scope })}
        tabs={SCOPES.map((value) => ({ value, label: t(value), content: <Rows scope={value} /> }))}
      />
    </Page>
  );
}

function Rows({ scope }: { scope: (typeof SCOPES)[number] }) {
  const t = useText();
  const found = usePaged([KEY, "list", scope], (cursor) =>
    unwrap(api.GET("/api/v1/competitions", { params: { query: { scope, cursor } } })),
  );
  return (
    <Loaded query={found}>
      {(rows) => (
        <div className="stack">
          {rows.length === 0 && !found.hasNextPage ? (
            <Empty title={t(scope === "all" ? "none" : "noneMine")}>{t("noneAdvice")}</Empty>
          ) : (
            <ul className="competition-cards">
              {rows.map((row) => (
                <Row key={row.id} row={row} />
              ))}
            </ul>
          )}
          <LoadMore query={found} />
        </div>
      )}
    </Loaded>
  );
}

function Row({ row }: { row: Schemas["CompetitionRow"] }) {
  const [t, w] = [useText(), useWords()];
  return (
    <li className="card">
      <h2>
        <Link href={addressOf(row.id)}>{row.title}</Link>
      </h2>
      {row.open_round && <p className="muted">{t("nowIn", { round: row.open_round })}</p>}
      <p className="row">
        {row.can_enter ? (
          <Badge tone="success">{t("takingEntries")}</Badge>
        ) : (
          <StatusBadge status={row.status} />
        )}
        {row.parts.map((part) => (
          <Badge key={part} tone="info">
            {w(part)}
          </Badge>
        ))}
      </p>
    </li>
  );
}
