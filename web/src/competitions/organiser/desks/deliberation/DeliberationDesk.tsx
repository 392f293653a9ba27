import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../../../api";
import { Alert, Badge, Card, Loaded, Time, type Tone } from "../../../../ui";
import { configOf, ROUND, type Round, useCompetition } from "../../../competition";
import { scoreText } from "../../../marks";
import { useWords } from "../../../words";
import { EntryLink, Figures, usePersonName } from "../../displays";
import { LIVE_MS, useRound } from "../../requests";
import { Rows } from "../../Rows";
import { byId, nameOf } from "../../searching";
import { useText } from "./messages";
import { Roll } from "./Roll";
import type { Props, Session } from "./session";
import { Steps } from "./Steps";

const TONES: Record<Session["status"], Tone> = {
  PREPARING: "neutral",
  VOTING: "info",
  RUNOFF: "info",
  TIED: "warning",
  TALLIED: "info",
  LOCKED: "success",
};

export function DeliberationDesk({ round }: { round: Round }) {
  const { params, key, isOpen } = useRound(round);
  const sessions = useQuery({
    queryKey: key("sessions"),
    queryFn: () => unwrap(api.GET(`${ROUND}/sessions`, { params })),
    enabled: round.status !== "planned",
    refetchInterval: isOpen && LIVE_MS,
  });
  if (round.status === "planned") return null;
  return (
    <Loaded query={sessions}>
      {({ items }) =>
        items.map((one) => <Sitting key={one.category} round={round} session={one} />)
      }
    </Loaded>
  );
}

function Sitting(props: Props) {
  const [t, { categoryTitle }, { session }] = [useText(), useCompetition(), props];
  const { status, poll, roll, quorum } = session;
  const present = roll.filter(({ attendance }) => attendance === "PRESENT");
  const voted = present.filter(({ has_voted }) => has_voted).length;
  const entries = byId(session.candidates);
  const title = categoryTitle(session.category);
  const isCounted = session.result.length > 0;
  return (
    <div role="region" aria-label={title}>
      <Card title={title} actions={<Badge tone={TONES[status]}>{t(status)}</Badge>}>
        <div className="heading">
          {isCounted ? (
            <p className="muted">{t(`about_${status as "TIED" | "TALLIED" | "LOCKED"}`)}</p>
          ) : (
            <Figures
              of={[
                [t("candidates"), (poll ?? session).candidates.length],
                [t("quorum"), quorum],
                poll
                  ? [t("haveVoted"), `${voted} / ${present.length}`]
                  : [t("PRESENT"), present.length],
              ]}
            />
          )}
          <Steps {...props} hasQuorum={(poll ? voted : present.length) >= quorum} />
        </div>
        {status === "PREPARING" && present.length < quorum && (
          <Alert tone="warning">{t("noQuorum")}</Alert>
        )}
        {status === "RUNOFF" && poll && (
          <Alert title={t("runoff", { number: session.runoffs + 1 })}>
            {poll.candidates.map((id) => nameOf(entries.get(id)!)).join(", ")}
          </Alert>
        )}
        {session.late_conflict && <Alert tone="warning">{session.late_conflict}</Alert>}
        <Record session={session} />
        {isCounted ? <Result {...props} /> : <Roll {...props} />}
      </Card>
    </div>
  );
}

/** Whatever besides the first ballots has shaped the result. */
function Record({
  session: { runoffs, decisions, override, lock, unlocks },
}: {
  session: Session;
}) {
  const [t, personName] = [useText(), usePersonName()];
  const signed = (
    text: "overridden" | "unlocked" | "locked",
    by: string | null,
    at: string,
    reason = "",
  ) => (
    <>
      {t(text, { name: personName(by), reason })} (<Time value={at} />)
    </>
  );
  const lines = [
    runoffs > 0 && t("runoffs", { count: runoffs }),
    ...decisions.map((reason) => t("tieBroken", { reason })),
    ...unlocks.map(({ by, at, reason }) => signed("unlocked", by, at, reason)),
    override && signed("overridden", override.by, override.at, override.reason),
    lock && signed("locked", lock.by, lock.at),
  ].filter(Boolean);
  return (
    lines.length > 0 && (
      <ul className="org-notes muted">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    )
  );
}

function Result({ round, session }: Props) {
  const [t, w, entries] = [useText(), useWords(), byId(session.candidates)];
  const { mode, top_n } = configOf<"deliberation">(round);
  return (
    <Rows
      label={t("result")}
      rows={session.result}
      keyOf={({ entry }) => entry}
      columns={[
        { head: w("rank"), kind: "rank-column", cell: ({ rank }) => rank },
        {
          head: w("entry"),
          cell: ({ entry, rank }) => (
            <div className="row">
              <EntryLink entry={entries.get(entry)} />
              {session.tie.includes(entry) ? (
                <Badge tone="warning">{t("TIED")}</Badge>
              ) : (
                rank <= top_n && <Badge tone="success">{t("winner")}</Badge>
              )}
            </div>
          ),
        },
        session.override !== null && {
          head: t("asCounted"),
          kind: "number",
          cell: (row) => row.counted_rank,
        },
        { head: t(mode), kind: "number", cell: ({ points }) => points },
        {
          head: t("earlierScore"),
          kind: "number wide-only",
          cell: ({ score }) => scoreText(score),
        },
      ]}
    />
  );
}
