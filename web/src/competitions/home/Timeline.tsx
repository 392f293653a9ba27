import { Check } from "lucide-react";
import { Link } from "wouter";
import { Card } from "../../ui";
import { type Round, useCompetition } from "../competition";
import { StatusBadge } from "../marks";
import { RoundDates } from "../RoundDates";
import { viewOf } from "../views";
import { useWords } from "../words";
import { useText } from "./messages";

export function Timeline() {
  const [t, { home }] = [useText(), useCompetition()];
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
  return (
    <Card title={t("rounds")}>
      <ol className="round-timeline">
        {home.rounds.map((round, index) => (
          <Step key={round.key} round={round} number={index + 1} />
        ))}
      </ol>
      <p className="hint">{t("zone", { zone })}</p>
    </Card>
  );
}

function Step({ round, number }: { round: Round; number: number }) {
  const [t, w, { home, href, isOrganiser }] = [useText(), useWords(), useCompetition()];
  const { title, status, entrants, advanced } = round;
  const hasPage = isOrganiser || viewOf(round, home);
  const notes = [
    w(round.type) !== title && w(round.type),
    entrants !== null && t("entrants", { count: entrants }),
    advanced !== null && t("advanced", { count: advanced }),
  ].filter(Boolean);
  return (
    <li data-status={status} aria-current={status === "open" ? "step" : undefined}>
      <span className="ordinal" aria-hidden>
        {status === "closed" ? <Check /> : number}
      </span>
      <div>
        <p className="row">
          <strong>
            {hasPage ? <Link href={href(`rounds/${round.key}`)}>{title}</Link> : title}
          </strong>
          {status === "open" ? (
            <StatusBadge status={status} />
          ) : (
            <span className="visually-hidden">{w(status)}</span>
          )}
        </p>
        {notes.length > 0 && <p className="hint">{notes.join(" · ")}</p>}
        <RoundDates round={round} />
      </div>
    </li>
  );
}
