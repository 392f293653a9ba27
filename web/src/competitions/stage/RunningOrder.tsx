import { MonitorPlay } from "lucide-react";
import { Badge, Card, Empty, LinkButton, Loaded } from "../../ui";
import { configOf, type Round, useCompetition } from "../competition";
import { EntryLabel } from "../EntryLabel";
import { useText } from "./messages";
import { useStage } from "./requests";
import { upNext } from "./stage";
import { StageTimer } from "./StageTimer";

export function RunningOrder({ round }: { round: Round }) {
  const [t, { home, href }, found] = [useText(), useCompetition(), useStage(round, 5000)];
  const minutes = configOf<"live_final">(round).presentation_duration_minutes;
  const screen = (
    <LinkButton small href={href(`rounds/${round.key}/stage`)}>
      <MonitorPlay />
      {t("screen")}
    </LinkButton>
  );
  return (
    <Card title={t("order")} actions={screen}>
      <p className="muted">{t("minutes", { minutes })}</p>
      <Loaded query={found}>
        {(stage) =>
          stage.order.length === 0 ? (
            <Empty title={t("noFinalists")} />
          ) : (
            <ol className="listing">
              {stage.order.map((entry, index) => (
                <li key={entry.id} className="entry-row">
                  <span className="ordinal">{index + 1}</span>
                  <EntryLabel entry={entry} />
                  <span className="row end">
                    {entry.id === home.entry_id && <Badge tone="info">{t("yours")}</Badge>}
                    {entry.id === stage.cursor ? (
                      <>
                        <Badge tone="success">{t("onStage")}</Badge>
                        <StageTimer stage={stage} />
                      </>
                    ) : stage.presented.includes(entry.id) ? (
                      <Badge>{t("presented")}</Badge>
                    ) : (
                      !stage.is_over &&
                      entry.id === upNext(stage)?.id && <Badge tone="warning">{t("next")}</Badge>
                    )}
                  </span>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </Card>
  );
}
