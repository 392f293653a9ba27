import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, type Schemas, unwrap } from "../../api";
import { Alert, Badge, Button, Card, Empty, ErrorAlert, Loaded, Page } from "../../ui";
import { Action } from "../Action";
import { COMPETITION, useCompetition } from "../competition";
import { EntryChoices } from "../EntryChoices";
import { useText } from "./messages";
import { ReadButton } from "./ReadButton";
import { useOwnAwards } from "./requests";

type Award = Schemas["AwardView"];

export function AwardPicks() {
  const t = useText();
  return (
    <Page title={t("awards")}>
      <Loaded query={useOwnAwards()}>
        {(awards) =>
          awards.length === 0 ? (
            <Empty title={t("noAwards")} />
          ) : (
            <div className="ballot-cards">
              {awards.map((award) => (
                <Card
                  key={award.id}
                  title={award.title}
                  actions={award.winner && <Badge tone="success">{t("decided")}</Badge>}
                >
                  {award.description && <p className="muted as-typed">{award.description}</p>}
                  {award.can_pick ? <Pick award={award} /> : <Standing award={award} />}
                </Card>
              ))}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}

function Standing({ award: { status, winner, pool } }: { award: Award }) {
  const t = useText();
  if (status !== "decided")
    return (
      <Alert>
        {t(({ draft: "poolWaits", judging: "cannotPick", tied: "tieWaits" } as const)[status])}
      </Alert>
    );
  return (
    <Alert tone="success" title={t("winner")}>
      {pool.find(({ id }) => id === winner)?.title ?? `#${winner}`}
    </Alert>
  );
}

function Pick({ award }: { award: Award }) {
  const [t, { path, reload }] = [useText(), useCompetition()];
  const [chosenId, choose] = useState(award.own_pick);
  const chosen = award.pool.find(({ id }) => id === chosenId);
  const params = { path: { ...path, award_id: award.id } };
  const send = () =>
    unwrap(
      api.PUT(`${COMPETITION}/awards/{award_id}/pick`, { params, body: { entry: chosenId ?? "" } }),
    );
  const picking = useMutation({ mutationFn: send, onSettled: reload });
  const isIn = chosen?.id === award.own_pick && !award.decides_alone;
  return (
    <>
      <EntryChoices
        legend={t("pickOne")}
        entries={award.pool}
        value={chosenId}
        onChange={choose}
        aside={(entry) => <ReadButton entry={entry} />}
      />
      <ErrorAlert error={picking.error} />
      {isIn && <Alert tone="success">{t("isPicked")}</Alert>}
      <div>
        {award.decides_alone ? (
          <Action
            isPrimary
            label={t("decide")}
            title={t("decideFor", { award: award.title, title: chosen?.title ?? "" })}
            description={t("alone")}
            disabled={!chosen}
            send={send}
          />
        ) : (
          <Button
            variant={isIn ? "secondary" : "primary"}
            disabled={!chosen}
            busy={picking.isPending}
            onClick={() => picking.mutate()}
          >
            {t(award.own_pick ? "repick" : "pick")}
          </Button>
        )}
      </div>
    </>
  );
}
