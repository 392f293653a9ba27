import { Link } from "wouter";
import { Card, Empty, LinkButton, Loaded, Meter } from "../../ui";
import { type Round, useCompetition } from "../competition";
import { EntryLabel } from "../EntryLabel";
import { useText } from "./messages";
import { useScorecards } from "./requests";
import { ScoreState } from "./ScoreForm";
import { nextAfter, type Scorecard } from "./scoring";

export function Scorecards({ round }: { round: Round }) {
  const t = useText();
  return (
    <Loaded query={useScorecards(round)}>
      {({ items }) =>
        items.length === 0 ? (
          <Empty title={t("noneAssigned")}>
            {round.status === "open" && t("noneAssignedNote")}
          </Empty>
        ) : (
          <Assigned round={round} cards={items} />
        )
      }
    </Loaded>
  );
}

function Assigned({ round, cards }: { round: Round; cards: Scorecard[] }) {
  const [t, { home, href, categoryTitle }] = [useText(), useCompetition()];
  const pageOf = ({ entry }: Scorecard) => href(`rounds/${round.key}/scorecards/${entry.id}`);
  const done = cards.filter(({ submitted }) => submitted).length;
  const progress = t("doneOf", { done, all: cards.length });
  const next = round.status === "open" && nextAfter(cards);
  const goOn = next && (
    <LinkButton variant="primary" href={pageOf(next)}>
      {t("goOn")}
    </LinkButton>
  );
  return (
    <Card title={t("yourEntries")} actions={goOn}>
      <div className="labelled-meter">
        <span className="muted">{progress}</span>
        <Meter label={progress} value={done} max={cards.length} />
      </div>
      <ul className="entry-links">
        {cards.map((card) => (
          <li key={card.entry.id}>
            <Link href={pageOf(card)}>
              <EntryLabel entry={card.entry} />
              {home.categories.length > 1 && (
                <span className="hint wide-only">{categoryTitle(card.entry.category)}</span>
              )}
              <ScoreState card={card} />
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
