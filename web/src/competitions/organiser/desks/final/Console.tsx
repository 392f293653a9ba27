import {
  Check,
  ChevronLeft,
  ChevronRight,
  MonitorPlay,
  Pause,
  Play,
  RotateCcw,
} from "lucide-react";
import { useId } from "react";
import type { Schemas } from "../../../../api";
import { Badge, Button, Card, ErrorAlert, Loaded } from "../../../../ui";
import { type Round, useCompetition } from "../../../competition";
import { useStage } from "../../../stage/requests";
import { type Stage, upNext } from "../../../stage/stage";
import { StageTimer } from "../../../stage/StageTimer";
import { EntryLink } from "../../displays";
import { moved } from "../../forms/binding";
import { MoveButtons } from "../../forms/MoveButtons";
import { nameOf } from "../../searching";
import "./final.css";
import { useText } from "./messages";
import { useStageChange } from "./useStageChange";

type Props = { stage: Stage; send: (change: Schemas["StageChange"]) => void };

export function Console({ round }: { round: Round }) {
  const [t, { href }, query, change] = [
    useText(),
    useCompetition(),
    useStage(round),
    useStageChange(round),
  ];
  const screen = (
    <a
      className="button secondary small"
      href={href(`rounds/${round.key}/stage`)}
      target="_blank"
      rel="noreferrer"
    >
      <MonitorPlay />
      {t("screen")}
    </a>
  );
  return (
    <Loaded query={query}>
      {(stage) => {
        const props = { stage, send: change.mutate };
        return (
          <div className="columns">
            <Card title={t("stage")} actions={screen}>
              <Cursor {...props} />
              <Timer {...props} />
              <Switch {...props} name="is_jury_open" />
              <Switch {...props} name="is_audience_open" />
              <ErrorAlert error={change.error ?? query.error} />
            </Card>
            <Card
              title={t("order")}
              actions={
                <span className="muted">
                  {t("presentedOf", { count: stage.presented.length, all: stage.order.length })}
                </span>
              }
            >
              <Order {...props} />
            </Card>
          </div>
        );
      }}
    </Loaded>
  );
}

function Cursor({ stage, send }: Props) {
  const t = useText();
  const at = stage.order.findIndex(({ id }) => id === stage.cursor);
  const [previous, current, next] = [stage.order[at - 1], stage.order[at], upNext(stage)];
  return (
    <>
      <div className="org-on-stage" role="status">
        <strong>{current?.title ?? t("emptyStage")}</strong>
        {current && <span>{current.team}</span>}
        <span className="muted">
          {next ? t("upNext", { name: nameOf(next) }) : t("allPresented")}
        </span>
      </div>
      <div className="org-keys">
        <Button disabled={!previous} onClick={() => send({ cursor: previous?.id })}>
          <ChevronLeft />
          {t("previous")}
        </Button>
        <Button disabled={!current} onClick={() => send({ cursor: null })}>
          {t("clear")}
        </Button>
        <Button variant="primary" disabled={!next} onClick={() => send({ cursor: next?.id })}>
          {t("next")}
          <ChevronRight />
        </Button>
      </div>
    </>
  );
}

function Timer({ stage, send }: Props) {
  const t = useText();
  const isRunning = stage.timer_ends_at !== null;
  return (
    <div className="org-timer">
      <StageTimer stage={stage} />
      <div className="org-keys">
        <Button onClick={() => send({ timer: isRunning ? "pause" : "start" })}>
          {isRunning ? <Pause /> : <Play />}
          {t(isRunning ? "pause" : "start")}
        </Button>
        <Button onClick={() => send({ timer: "reset" })}>
          <RotateCcw />
          {t("reset")}
        </Button>
      </div>
    </div>
  );
}

function Switch({ stage, send, name }: Props & { name: "is_jury_open" | "is_audience_open" }) {
  const [t, id, isOn] = [useText(), useId(), stage[name]];
  return (
    <button
      type="button"
      role="switch"
      className="org-switch"
      aria-checked={isOn}
      aria-label={t(name)}
      aria-describedby={id}
      onClick={() => send({ [name]: !isOn })}
    >
      <strong>{t(name)}</strong>
      <span id={id} className="hint">
        {t(isOn ? `${name}_on` : "off")}
      </span>
    </button>
  );
}

function Order({ stage, send }: Props) {
  const t = useText();
  const ids = stage.order.map(({ id }) => id);
  return (
    <ol className="org-sequence org-order" aria-label={t("order")}>
      {stage.order.map((entry, index) => (
        <li key={entry.id} aria-current={entry.id === stage.cursor}>
          <span className="ordinal">{index + 1}</span>
          <EntryLink entry={entry} />
          <div className="org-tools">
            {stage.presented.includes(entry.id) && entry.id !== stage.cursor && (
              <Badge tone="success">
                <Check role="img" aria-label={t("presented")} />
              </Badge>
            )}
            <MoveButtons
              name={nameOf(entry)}
              at={index}
              last={ids.length - 1}
              move={(to) => send({ order: moved(ids, index, to) })}
            />
            <Button
              small
              variant={entry.id === stage.cursor ? "primary" : "secondary"}
              aria-label={t("stageOne", { name: nameOf(entry) })}
              onClick={() => send({ cursor: entry.id })}
            >
              {t("onStage")}
            </Button>
          </div>
        </li>
      ))}
    </ol>
  );
}
