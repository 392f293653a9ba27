import { ArrowLeft, ArrowRight } from "lucide-react";
import { Redirect } from "wouter";
import { LinkButton, Loaded, Page } from "../../ui";
import { type Round, useCompetition } from "../competition";
import { Byline } from "../entry/About";
import { Dossier } from "../entry/Dossier";
import { ConflictButton } from "./ConflictButton";
import { useText } from "./messages";
import { useScorecards } from "./requests";
import { ScoreForm } from "./ScoreForm";
import { nextAfter } from "./scoring";

export function ScorecardPage({ round, id }: { round: Round; id: string }) {
  const [t, { href, isOrganiser }] = [useText(), useCompetition()];
  const list = href(`rounds/${round.key}${isOrganiser ? "?as=judge" : ""}`);
  return (
    <Loaded query={useScorecards(round)}>
      {({ items }) => {
        const card = items.find(({ entry }) => entry.id === id);
        if (!card) return <Redirect to={list} replace />;
        const next = nextAfter(items, id)?.entry.id;
        const onward = (
          <LinkButton
            variant="primary"
            href={next ? href(`rounds/${round.key}/scorecards/${next}`) : list}
          >
            {t(next ? "goOn" : "allEntries")}
            <ArrowRight />
          </LinkButton>
        );
        return (
          <Page
            title={card.entry.title}
            lead={<Byline entry={card.entry} />}
            actions={
              <>
                <LinkButton small href={list}>
                  <ArrowLeft />
                  {t("allEntries")}
                </LinkButton>
                {round.status === "open" && <ConflictButton entry={card.entry} leadsTo={list} />}
              </>
            }
          >
            <div className="columns">
              <Dossier id={id} />
              <ScoreForm key={id} round={round} card={card} onward={onward} />
            </div>
          </Page>
        );
      }}
    </Loaded>
  );
}
