import { useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "../../api";
import { Alert, Badge, Card, Empty, Loaded, type Tone } from "../../ui";
import { configOf, ROUND, type Round, useCompetition } from "../competition";
import { EntryLabel } from "../EntryLabel";
import { Ballot } from "./Ballot";
import "./judging.css";
import { useText } from "./messages";
import { ReadButton } from "./ReadButton";

type Session = Schemas["SessionView"];
type Props = { round: Round; session: Session };

const TONES: Record<Session["status"], Tone> = {
  PREPARING: "neutral",
  VOTING: "success",
  RUNOFF: "warning",
  TIED: "warning",
  TALLIED: "info",
  LOCKED: "neutral",
};

export function Deliberation({ round }: { round: Round }) {
  const [t, { home, key, path, categoryTitle }] = [useText(), useCompetition()];
  const params = { path: { ...path, round_key: round.key } };
  const sits = ({ juror, attendance }: Schemas["RollRow"]) =>
    home.me.some(({ id }) => id === juror.id) && !["RECUSED", "REPLACED"].includes(attendance);
  const found = useQuery({
    queryKey: key("own-sessions", round.key, round.status),
    queryFn: () => unwrap(api.GET(`${ROUND}/sessions`, { params })),
    select: ({ items }) => items.filter(({ roll }) => roll.some(sits)), // an organiser is sent all
    refetchInterval: round.status === "open" && 3000,
    refetchOnWindowFocus: true,
  });
  return (
    <Loaded query={found}>
      {(sessions) =>
        sessions.length === 0 ? (
          <Empty title={t("noSessions")}>{t("noSessionsNote")}</Empty>
        ) : (
          <div className="ballot-cards">
            {sessions.map((session) => (
              <Card
                key={session.category}
                title={categoryTitle(session.category)}
                actions={<Badge tone={TONES[session.status]}>{t(session.status)}</Badge>}
              >
                <Proceedings round={round} session={session} />
              </Card>
            ))}
          </div>
        )
      }
    </Loaded>
  );
}

function Proceedings({ round, session }: Props) {
  const t = useText();
  const { poll, roll, quorum, status } = session;
  if (!poll && status !== "PREPARING") return <Count round={round} session={session} />;
  if (!poll?.can_vote)
    return (
      <>
        <Alert tone={poll ? "warning" : "info"}>{t(poll ? "absent" : "waitToVote")}</Alert>
        <ul className="listing">
          {session.candidates.map((entry) => (
            <li key={entry.id}>
              <EntryLabel entry={entry} />
              <ReadButton entry={entry} />
            </li>
          ))}
        </ul>
      </>
    );
  const present = roll.filter(({ attendance }) => attendance === "PRESENT");
  const voted = present.filter(({ has_voted }) => has_voted).length;
  return (
    <>
      {status === "RUNOFF" && (
        <Alert tone="warning" title={t("runoff", { number: session.runoffs + 1 })}>
          {t("runoffNote")}
        </Alert>
      )}
      <Ballot key={poll.number} round={round} session={session} poll={poll} />
      <p className="hint">{t("turnout", { voted, present: present.length, quorum })}</p>
    </>
  );
}

function Count({ round, session }: Props) {
  const t = useText();
  const unit = configOf<"deliberation">(round).mode === "FULL_RANKING" ? "points" : "votes";
  const { candidates, result, decisions, override } = session;
  return (
    <>
      {session.status === "TIED" && <Alert tone="warning">{t("tieWaits")}</Alert>}
      {decisions.map((reason, index) => (
        <Alert key={index} title={t("tieBroken")}>
          {reason}
        </Alert>
      ))}
      {override && <Alert title={t("resultOverridden")}>{override.reason}</Alert>}
      <ol className="listing">
        {result
          .toSorted((a, b) => a.rank - b.rank)
          .map(({ entry, rank, points }) => (
            <li key={entry} className="entry-row">
              <span className="ordinal">{rank}</span>
              <EntryLabel entry={candidates.find(({ id }) => id === entry)!} />
              <Badge>{t(unit, { count: points })}</Badge>
            </li>
          ))}
      </ol>
      {session.runoffs > 0 && <p className="hint">{t("afterRunoffs")}</p>}
    </>
  );
}
