import { Plus } from "lucide-react";
import { api, idempotencyKey, type Schemas, unwrap } from "../../../../api";
import { Badge, Card, Select, type Tone } from "../../../../ui";
import { Action } from "../../../Action";
import { ROUND } from "../../../competition";
import { useWords } from "../../../words";
import { EntryLink } from "../../displays";
import { AnyEntryPicker } from "../../Picker";
import { useRound } from "../../requests";
import { Rows } from "../../Rows";
import { byId } from "../../searching";
import type { Props } from "./loads";
import { useText } from "./messages";

type Intent = Schemas["Intent"];

const TONES: Record<NonNullable<Intent["status"]>, Tone> = {
  PENDING: "info",
  HONORED: "success",
  OVERRIDDEN: "warning",
  CANCELLED: "neutral",
  EXPIRED: "neutral",
};

export function Intents({ round, view }: Props) {
  const [t, w, { params }] = [useText(), useWords(), useRound(round)];
  const [entries, judges] = [byId(view.entries), byId(view.judges.map(({ judge }) => judge))];
  const judgeOf = (intent: Intent) => judges.get(intent.judge)?.name || t("formerJudge");
  const blocked = view.queue.filter(({ cause }) => cause);

  function statusOf({ entry, judge, status = "PENDING" }: Intent) {
    const cause = blocked.find((one) => one.entry === entry && one.judge === judge)?.cause;
    const isBlocked = status === "PENDING" && cause;
    return (
      <div className="org-name">
        <Badge tone={TONES[status]}>{t(status)}</Badge>
        <span className="hint">
          {isBlocked ? t("blocked", { cause: t(`cause_${cause}`) }) : t(`about_${status}`)}
        </span>
      </div>
    );
  }

  function cancelling({ number, status }: Intent) {
    const path = { ...params.path, number: String(number) };
    return (
      status === "PENDING" && (
        <Action
          inRow
          label={t("cancel")}
          title={t("cancelOne", { number })}
          verb={t("cancelIntent")}
          send={() => unwrap(api.DELETE(`${ROUND}/intents/{number}`, { params: { path } }))}
        />
      )
    );
  }

  return (
    <Card
      title={t("intents")}
      actions={round.status !== "closed" && <NewIntent round={round} view={view} />}
    >
      <p className="muted">{t("intentsHint")}</p>
      <Rows
        label={t("intents")}
        rows={view.intents}
        keyOf={({ number }) => number}
        entryOf={({ entry }) => entries.get(entry)}
        textOf={(intent) => `${judgeOf(intent)} ${t(intent.status ?? "PENDING")}`}
        empty={t("noIntents")}
        columns={[
          { head: w("entry"), cell: ({ entry }) => <EntryLink entry={entries.get(entry)} /> },
          { head: w("judge"), cell: judgeOf },
          { head: t("source"), cell: ({ source }) => t(source), kind: "wide-only" },
          { head: t("status"), cell: statusOf, kind: "org-long" },
          { head: t("actions"), cell: cancelling, kind: "org-actions" },
        ]}
      />
    </Card>
  );
}

function NewIntent({ round, view }: Props) {
  const [t, w, { params }] = [useText(), useWords(), useRound(round)];
  const judges = view.judges.map(({ judge }) => judge).filter((one) => one.status !== "removed");
  return (
    <Action
      icon={<Plus />}
      label={t("addIntent")}
      title={t("addIntent")}
      disabled={judges.length === 0}
      send={({ text }) => {
        const body = { entry: text("entry"), judge: text("judge") };
        return unwrap(api.POST(`${ROUND}/intents`, { params, body, headers: idempotencyKey() }));
      }}
    >
      {(field) => (
        <>
          <Select label={w("judge")} {...field("judge")}>
            {judges.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
          <AnyEntryPicker label={w("entry")} least={1} most={1} {...field("entry")} />
        </>
      )}
    </Action>
  );
}
