import { Plus } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { api, idempotencyKey, unwrap } from "../../../api";
import { Card, ErrorAlert, Field, Select, type Values } from "../../../ui";
import { Action } from "../../Action";
import {
  COMPETITION,
  reload,
  ROUND,
  type Round,
  type RoundType,
  useCompetition,
} from "../../competition";
import { StatusBadge, ZonedTime } from "../../marks";
import { useWords } from "../../words";
import { moved } from "../forms/binding";
import { MoveButtons } from "../forms/MoveButtons";
import { useAt } from "../requests";
import { useChange } from "../useChange";
import { useText } from "./messages";

const MOST_ROUNDS = 20;
const ADDABLE = [
  "evaluation",
  "filtering",
  "submission",
  "arena",
  "mentoring",
  "live_final",
  "deliberation",
] as const;

export function Programme() {
  const [t, w, { home, href }, at] = [useText(), useWords(), useCompetition(), useAt()];
  const keys = home.rounds.map(({ key }) => key);
  const settled = Math.max(1, home.rounds.filter(({ status }) => status !== "planned").length);
  const ordering = useChange((keys: string[]) =>
    unwrap(api.PUT(`${COMPETITION}/round-order`, { ...at(), body: { keys } })),
  );
  return (
    <Card>
      <div className="heading">
        <p className="muted">{t("programmeHint")}</p>
        <AddRound settled={settled} />
      </div>
      <ErrorAlert error={ordering.error} />
      <ol className="org-sequence" aria-label={t("programme")}>
        {home.rounds.map((round, index) => (
          <li key={round.key} aria-current={round.status === "open"}>
            <span className="ordinal">{index + 1}</span>
            <div className="org-name">
              <Link href={href(`rounds/${round.key}`)}>{round.title}</Link>
              <span className="hint">
                {w(round.type)}
                <Particulars round={round} />
              </span>
            </div>
            <div className="org-tools">
              {index >= settled ? (
                <>
                  <MoveButtons
                    name={round.title}
                    at={index}
                    first={settled}
                    last={keys.length - 1}
                    move={(to) => ordering.isPending || ordering.mutate(moved(keys, index, to))}
                  />
                  <Action
                    inRow
                    isDangerous
                    label={t("remove")}
                    title={t("removeOne", { title: round.title })}
                    description={t("removeHint")}
                    send={() => unwrap(api.DELETE(ROUND, at({ round_key: round.key })))}
                  />
                </>
              ) : (
                <StatusBadge status={round.status} />
              )}
              <Link
                className="button secondary small"
                href={href(`settings?round=${round.key}`)}
                aria-label={t("editOne", { title: round.title })}
              >
                {t("edit")}
              </Link>
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Particulars({ round: { config } }: { round: Round }) {
  const [t, { juries }] = [useText(), useCompetition().home];
  const jury = juries.find(({ key }) => "jury" in config && key === config.jury);
  return (
    <>
      {jury && ` · ${jury.title}`}
      {"closes_at" in config && config.closes_at && (
        <>
          {` · ${t("closes")} `}
          <ZonedTime value={config.closes_at} />
        </>
      )}
    </>
  );
}

/** It is made with its type's defaults, and then opens in the editor. */
function AddRound({ settled }: { settled: number }) {
  const [t, w, at, [, navigate]] = [useText(), useWords(), useAt(), useLocation()];
  const { home, href } = useCompetition();
  const [type, setType] = useState<RoundType>(ADDABLE[0]);

  async function add({ text }: Values) {
    const body = { type, title: text("title") || w(type), position: +text("position"), config: {} };
    const request = { ...at(), body, headers: idempotencyKey() };
    const { key } = await unwrap(api.POST(`${COMPETITION}/rounds`, request));
    await reload();
    navigate(href(`settings?round=${key}`));
  }

  return (
    <Action
      label={t("addRound")}
      title={t("addRound")}
      verb={t("add")}
      icon={<Plus />}
      disabled={home.rounds.length >= MOST_ROUNDS}
      send={add}
    >
      {(field) => (
        <>
          <Select
            label={t("type")}
            hint={t(`about_${type}`)}
            value={type}
            onChange={(event) => setType(event.target.value as RoundType)}
          >
            {ADDABLE.map((one) => (
              <option key={one} value={one}>
                {w(one)}
              </option>
            ))}
          </Select>
          <Field label={t("title")} placeholder={w(type)} maxLength={200} {...field("title")} />
          <Select label={t("after")} defaultValue={home.rounds.length} {...field("position")}>
            {home.rounds.slice(settled - 1).map(({ key, title }, index) => (
              <option key={key} value={settled + index}>
                {title}
              </option>
            ))}
          </Select>
        </>
      )}
    </Action>
  );
}
