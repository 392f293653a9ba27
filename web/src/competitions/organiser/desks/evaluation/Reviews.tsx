import { Check } from "lucide-react";
import { useState } from "react";
import { api, unwrap } from "../../../../api";
import { Badge, Select } from "../../../../ui";
import { Action } from "../../../Action";
import { ROUND } from "../../../competition";
import { useWords } from "../../../words";
import type { EntryName } from "../../../EntryLabel";
import { EntryLink, usePersonName } from "../../displays";
import { useRound } from "../../requests";
import { FilterSelect, Rows } from "../../Rows";
import { nameOf } from "../../searching";
import { judgesByEntry, type Load, type Props } from "./loads";
import { useText } from "./messages";

/** Who has each entry. */
export function Reviews({ round, view }: Props) {
  const [t, w, personName] = [useText(), useWords(), usePersonName()];
  const [only, setOnly] = useState("");
  const holders = judgesByEntry(view);
  const queued = new Set(view.queue.filter(({ judge }) => !judge).map(({ entry }) => entry));
  // The view also names entries that have only an intent, and are not in the round.
  const rows = view.entries
    .filter(({ id }) => holders.has(id) || queued.has(id))
    .map((entry) => ({ entry, loads: holders.get(entry.id) ?? [] }))
    .filter(({ loads }) => !only || loads.some(({ judge }) => judge.id === only));
  return (
    <div className="stack">
      <Rows
        label={t("byEntry")}
        rows={rows}
        keyOf={({ entry }) => entry.id}
        entryOf={({ entry }) => entry}
        filters={
          <FilterSelect
            label={w("judge")}
            all={t("allJudges")}
            options={view.judges.map(({ judge }) => [judge.id, personName(judge.name)])}
            value={only}
            onChange={setOnly}
          />
        }
        columns={[
          { head: w("entry"), cell: ({ entry }) => <EntryLink entry={entry} /> },
          {
            head: t("judges"),
            cell: ({ entry, loads }) => (
              <div className="row">
                {loads.map(({ judge, submitted }) => {
                  const isDone = submitted.includes(entry.id);
                  return (
                    <Badge key={judge.id} tone={isDone ? "success" : "neutral"}>
                      {isDone && <Check role="img" aria-label={t("submitted")} />}
                      {personName(judge.name)}
                    </Badge>
                  );
                })}
                {queued.has(entry.id) && <Badge tone="warning">{t("needsMore")}</Badge>}
              </div>
            ),
          },
          round.status === "open" && {
            head: t("actions"),
            kind: "org-actions",
            cell: (row) => <Override round={round} view={view} {...row} />,
          },
        ]}
      />
    </div>
  );
}

function Override({ round, view, entry, loads }: Props & { entry: EntryName; loads: Load[] }) {
  const [t, { params }, personName] = [useText(), useRound(round), usePersonName()];
  const free = view.judges.filter((one) => one.judge.status === "active" && !loads.includes(one));
  return (
    <Action
      inRow
      needsReason
      label={t("change")}
      title={t("changeOne", { name: nameOf(entry) })}
      description={t("changeHint")}
      send={({ text }) => {
        const body = {
          entry: entry.id,
          take_from: text("take_from") || null,
          give_to: text("give_to") || null,
          reason: text("reason"),
        };
        return unwrap(api.POST(`${ROUND}/assignment/override`, { params, body }));
      }}
    >
      {(field) => (
        <>
          <Select label={t("takeFrom")} hint={t("takeFromHint")} {...field("take_from")}>
            <option value="">{t("nobody")}</option>
            {loads.map(({ judge, submitted }) => (
              <option key={judge.id} value={judge.id}>
                {personName(judge.name)}
                {submitted.includes(entry.id) && ` (${t("submitted")})`}
              </option>
            ))}
          </Select>
          <Select label={t("giveTo")} {...field("give_to")}>
            <option value="">{t("nobody")}</option>
            {free.map(({ judge, entries }) => (
              <option key={judge.id} value={judge.id}>
                {t("hasCount", { name: judge.name, count: entries.length })}
              </option>
            ))}
          </Select>
        </>
      )}
    </Action>
  );
}
