import { useEffect, useRef, useState } from "react";
import { Alert, Badge, Button, Card, Empty, Loaded } from "../../ui";
import type { Round } from "../competition";
import { EntryLabel } from "../EntryLabel";
import { useStage } from "../stage/requests";
import type { Stage } from "../stage/stage";
import { StageTimer } from "../stage/StageTimer";
import { useText } from "./messages";
import { ReadButton } from "./ReadButton";
import { useScorecards } from "./requests";
import { ScoreForm, ScoreState } from "./ScoreForm";
import type { Scorecard } from "./scoring";

export function LiveScoring({ round }: { round: Round }) {
  const [t, stage, cards] = [useText(), useStage(round), useScorecards(round)];
  const { refetch } = cards;
  // Whether a card can be submitted follows from the stage.
  const moment = stage.data && `${stage.data.is_jury_open} ${stage.data.presented}`;
  useEffect(() => {
    if (moment) void refetch();
  }, [moment, refetch]);
  return (
    <Loaded query={stage}>
      {(now) => (
        <>
          {stage.error && <Alert tone="warning">{t("offline")}</Alert>}
          <Loaded query={cards}>
            {({ items }) => <Scoring round={round} stage={now} cards={items} />}
          </Loaded>
        </>
      )}
    </Loaded>
  );
}

type Props = { round: Round; stage: Stage; cards: Scorecard[] };

/** It follows the stage, but never takes a scorecard from under a judge who is filling it in. */
function Scoring({ round, stage, cards }: Props) {
  const t = useText();
  const [held, hold] = useState<string>();
  const cardOf = (id?: string | null) => cards.find(({ entry }) => entry.id === id);
  const card = cardOf(held) ?? cardOf(stage.cursor);
  const onStage = stage.order.find(({ id }) => id === stage.cursor);
  const isLive = card !== undefined && card.entry.id === stage.cursor;

  const show = (id: string) => hold(id === stage.cursor ? undefined : id);

  // On a phone, a new scorecard would otherwise look like the last one, wiped.
  const heading = useRef<HTMLDivElement>(null);
  const shownId = card?.entry.id;
  useEffect(() => {
    heading.current?.scrollIntoView({ block: "nearest" });
  }, [shownId]);

  return (
    <div className="main-and-side live-scoring">
      <div className="stack">
        {card ? (
          <>
            <div ref={heading} className="card entry-row live-entry">
              <div aria-live="polite">
                {isLive && <Badge tone="success">{t("onStage")}</Badge>}
                <EntryLabel entry={card.entry} />
              </div>
              <ReadButton key={card.entry.id} entry={card.entry} />
              {isLive && <StageTimer stage={stage} />}
            </div>
            <ScoreForm
              key={card.entry.id}
              round={round}
              card={card}
              onEdit={() => hold(card.entry.id)}
              onSubmitted={() => hold(undefined)}
            />
          </>
        ) : (
          <Card>
            {onStage ? (
              <Empty title={t("sitOut", { title: onStage.title })} />
            ) : stage.is_over ? (
              <Empty title={t("finalOver")} />
            ) : (
              <Empty title={t("nobodyOn")}>{t("nobodyOnNote")}</Empty>
            )}
          </Card>
        )}
      </div>
      {/* After the scorecard, so that it moves no mark from under a thumb. */}
      {onStage && card && !isLive && (
        <div className="prompt tone-info live-notice">
          <strong role="status">{t("nowOnStage", { title: onStage.title })}</strong>
          <Button variant="primary" small onClick={() => show(onStage.id)}>
            {t("follow")}
          </Button>
        </div>
      )}
      <Card title={t("finalists")}>
        <ol className="entry-links">
          {stage.order
            .flatMap(({ id }) => cardOf(id) ?? [])
            .map((one) => (
              <li key={one.entry.id}>
                <button
                  type="button"
                  aria-current={one === card}
                  onClick={() => show(one.entry.id)}
                >
                  <EntryLabel entry={one.entry} />
                  <ScoreState card={one} />
                </button>
              </li>
            ))}
        </ol>
      </Card>
    </div>
  );
}
