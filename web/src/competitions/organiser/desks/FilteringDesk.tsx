import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, type Schemas, unwrap } from "../../../api";
import { Alert, Badge, Card, Field, Loaded, Select, type Tone } from "../../../ui";
import { Action } from "../../Action";
import { configOf, ROUND, type Round } from "../../competition";
import { useWords } from "../../words";
import { EntryLink, Figures, usePersonName } from "../displays";
import { LIVE_MS, useRound } from "../requests";
import { FilterSelect, Rows } from "../Rows";
import { nameOf } from "../searching";
import { Advice, Asking } from "./Asking";
import { useOutcome } from "./Gate";
import { useText } from "./messages";

type Row = Schemas["ScreeningRow"];
type Props = { round: Round };

const TONES = {
  MANUAL_REVIEW: "warning",
  PENDING: "neutral",
  unconfirmed: "info",
  ELIGIBLE: "success",
  INELIGIBLE: "danger",
} satisfies Record<string, Tone>;
const STATES = Object.keys(TONES) as (keyof typeof TONES)[];

const stateOf = (row: Row) => (row.is_unconfirmed ? "unconfirmed" : row.status);

export function FilteringDesk({ round }: Props) {
  const [t, w, { params, key, isOpen }] = [useText(), useWords(), useRound(round)];
  const [filter, setFilter] = useState("");
  const screening = useQuery({
    queryKey: key("screening"),
    queryFn: () => unwrap(api.GET(`${ROUND}/screening`, { params })),
    enabled: round.status !== "planned",
    refetchInterval: ({ state }) => state.data?.asking.is_running && LIVE_MS,
  });
  if (round.status === "planned") return null;
  return (
    <Card title={t("eligibility")}>
      <Loaded query={screening}>
        {({ items, asking }) => {
          const inState = (state: string) => items.filter((row) => stateOf(row) === state);
          const states = STATES.filter((state) => inState(state).length > 0 || state === filter);
          return (
            <>
              <Figures of={states.map((state) => [t(state), inState(state).length])} />
              {isOpen && configOf<"filtering">(round).ai_enabled && (
                <ModelsPart round={round} items={items} asking={asking} />
              )}
              <Rows
                label={t("eligibility")}
                rows={filter ? inState(filter) : items}
                keyOf={({ entry }) => entry.id}
                entryOf={({ entry }) => entry}
                textOf={({ unmet }) => unmet.join(" ")}
                filters={
                  <FilterSelect
                    label={t("status")}
                    all={t("anyStatus")}
                    options={states.map((state) => [state, t(state)])}
                    value={filter}
                    onChange={setFilter}
                  />
                }
                columns={[
                  { head: w("entry"), cell: ({ entry }) => <EntryLink entry={entry} /> },
                  {
                    head: t("status"),
                    kind: "org-long",
                    cell: (row) => (
                      <div className="stack org-tight">
                        <div>
                          <Badge tone={TONES[stateOf(row)]}>{t(stateOf(row))}</Badge>
                        </div>
                        <Grounds row={row} />
                      </div>
                    ),
                  },
                  isOpen && {
                    head: t("actions"),
                    kind: "org-actions",
                    cell: (row) => <Ruling round={round} row={row} />,
                  },
                ]}
              />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

function ModelsPart({ round, items, asking }: Props & Schemas["Screening"]) {
  const [t, { params }] = [useText(), useRound(round)];
  const count = items.filter(({ status }) => status === "PENDING").length;
  const entries = items.filter((row) => row.is_unconfirmed).map(({ entry }) => entry.id);

  // What blocks the closing changes as advice comes in.
  const { refetch } = useOutcome(round);
  useEffect(() => void refetch({ cancelRefetch: false }), [refetch, count]);

  return (
    <>
      {count > 0 && !asking.has_model && <Alert tone="warning">{t("noModel")}</Alert>}
      {count > 0 && asking.has_model && (
        <Asking
          asking={asking}
          text={t("awaitAdvice", { count })}
          verb={t("askModel")}
          ask={() => unwrap(api.POST(`${ROUND}/advice`, { params }))}
        />
      )}
      {entries.length > 0 && (
        <div className="heading">
          <p className="muted">{t("awaitConfirming", { count: entries.length })}</p>
          <Action
            isPrimary
            label={t("confirmAll")}
            title={t("confirmCount", { count: entries.length })}
            description={t("confirmHint")}
            send={() => unwrap(api.POST(`${ROUND}/confirmation`, { params, body: { entries } }))}
          />
        </div>
      )}
    </>
  );
}

function Grounds({ row: { unmet, advice, ruling } }: { row: Row }) {
  const [t, personName] = [useText(), usePersonName()];
  return (
    <>
      {unmet.length > 0 && <p className="hint">{t("unmet", { rules: unmet.join(", ") })}</p>}
      {advice && (
        <Advice label={t("onlyAdvice")}>
          <p className="hint">
            <strong>{t(`advice_${advice.status}`)}</strong> {advice.reason}
          </p>
        </Advice>
      )}
      {ruling && <p>{t("ruled", { name: personName(ruling.by), reason: ruling.reason })}</p>}
    </>
  );
}

function Ruling({ round, row }: Props & { row: Row }) {
  const [t, w, { params }] = [useText(), useWords(), useRound(round)];
  const path = { ...params.path, entry_id: row.entry.id };
  return (
    <Action
      inRow
      label={t("rule")}
      title={t("ruleOn", { name: nameOf(row.entry) })}
      verb={w("save")}
      send={({ text }) => {
        const status = text("status") as Schemas["NewRuling"]["status"];
        const body = { status, reason: text("reason") };
        return unwrap(api.PUT(`${ROUND}/rulings/{entry_id}`, { params: { path }, body }));
      }}
    >
      {(field) => (
        <>
          <Grounds row={row} />
          <Select label={t("ruling")} required defaultValue="" {...field("status")}>
            <option value="">{t("choose")}</option>
            <option value="ELIGIBLE">{t("ELIGIBLE")}</option>
            <option value="INELIGIBLE">{t("INELIGIBLE")}</option>
          </Select>
          <Field
            label={w("reason")}
            hint={t("rulingHint")}
            required
            maxLength={500}
            {...field("reason")}
          />
        </>
      )}
    </Action>
  );
}
