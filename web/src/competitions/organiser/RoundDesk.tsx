import { Settings2 } from "lucide-react";
import type { ComponentType } from "react";
import { LinkButton, Page } from "../../ui";
import { type Round, type RoundType, useCompetition } from "../competition";
import { StatusBadge } from "../marks";
import { RoundDates } from "../RoundDates";
import { useWords } from "../words";
import { ArenaDesk } from "./desks/ArenaDesk";
import { CollectingDesk } from "./desks/CollectingDesk";
import { DeliberationDesk } from "./desks/deliberation/DeliberationDesk";
import { EvaluationDesk } from "./desks/evaluation/EvaluationDesk";
import { FilteringDesk } from "./desks/FilteringDesk";
import { Console } from "./desks/final/Console";
import { FinalDesk } from "./desks/final/FinalDesk";
import { Gate } from "./desks/Gate";
import { MentoringDesk } from "./desks/MentoringDesk";
import { useText } from "./desks/messages";

const DESKS: Record<RoundType, ComponentType<{ round: Round }>> = {
  intake: CollectingDesk,
  filtering: FilteringDesk,
  evaluation: EvaluationDesk,
  submission: CollectingDesk,
  mentoring: MentoringDesk,
  live_final: FinalDesk,
  deliberation: DeliberationDesk,
  arena: ArenaDesk,
};

export default function RoundDesk({ round }: { round: Round }) {
  const [t, w, { home, href }] = [useText(), useWords(), useCompetition()];
  const Desk = DESKS[round.type];
  const number = home.rounds.findIndex(({ key }) => key === round.key) + 1;
  return (
    <Page
      title={round.title}
      lead={
        <div className="row org-lead">
          <StatusBadge status={round.status} />
          {t("roundOf", { number, count: home.rounds.length, type: w(round.type) })}
          {round.status !== "closed" && <RoundDates round={round} />}
        </div>
      }
      actions={
        <LinkButton href={href(`settings?round=${round.key}&back`)}>
          <Settings2 />
          {t("edit")}
        </LinkButton>
      }
    >
      {/* First, so that its keys stay put while what blocks the closing comes and goes. */}
      {round.type === "live_final" && round.status === "open" && <Console round={round} />}
      <Gate round={round} />
      <Desk round={round} />
    </Page>
  );
}
