import { useQuery } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import { Link } from "wouter";
import { api, unwrap } from "../../../api";
import { Card, LinkButton, Loaded, Time } from "../../../ui";
import { Action } from "../../Action";
import { ROUND, type Round, useCompetition } from "../../competition";
import { Figures, Notes } from "../displays";
import { NOW_AND_THEN_MS, usePeople, useRound } from "../requests";
import { Closing } from "./Closing";
import { useText } from "./messages";

type Props = { round: Round };

/** A round's way from planned to open to closed. */
export function Gate({ round }: Props) {
  const Stage = { planned: Planned, open: Open, closed: Closed }[round.status];
  return (
    <Card>
      <Stage round={round} />
    </Card>
  );
}

export function useOutcome(round: Round) {
  const { params, key, isOpen } = useRound(round);
  return useQuery({
    queryKey: key("outcome"),
    queryFn: () => unwrap(api.GET(`${ROUND}/outcome`, { params })),
    enabled: isOpen,
    refetchInterval: NOW_AND_THEN_MS,
  });
}

function Planned({ round }: Props) {
  const [t, { params }, { href }] = [useText(), useRound(round), useCompetition()];
  const isReady = round.unready.length === 0;
  const jury = "jury" in round.config && round.config.jury;
  const needsJudges = usePeople().data?.staff.every((one) => one.jury !== jury) && jury;
  return (
    <>
      <div className="heading">
        <p>
          {t(isReady ? "isReady" : "isUnready")}{" "}
          {needsJudges && <Link href={href("people")}>{t("toPeople")}</Link>}
        </p>
        <Action
          isPrimary
          disabled={!isReady}
          label={t("open")}
          title={t("openOne", { title: round.title })}
          description={t(round.type === "intake" ? "openIntakeHint" : "openHint")}
          send={() => unwrap(api.POST(`${ROUND}/open`, { params }))}
        >
          {() => round.fixed.length > 0 && <p>{t(`fixed_${round.type as "arena"}`)}</p>}
        </Action>
      </div>
      <Notes tone="warning" title={t("beforeOpening")} notes={round.unready} />
    </>
  );
}

function Open({ round }: Props) {
  const t = useText();
  return (
    <Loaded query={useOutcome(round)}>
      {(outcome) => {
        const tied = outcome.cuts.reduce((sum, cut) => sum + cut.places - cut.clear.length, 0);
        const would = t(round.type === "deliberation" ? "lockedWinners" : "wouldAdvance");
        return (
          <>
            <div className="heading">
              <Figures
                of={[
                  [t("entrants"), outcome.entrants],
                  [would, outcome.advancing.length + tied],
                ]}
              />
              <Closing round={round} outcome={outcome} />
            </div>
            <Notes tone="info" title={t("beforeClosing")} notes={outcome.blockers} />
            <Notes tone="warning" title={t("gaps")} notes={outcome.gaps} />
          </>
        );
      }}
    </Loaded>
  );
}

function Closed({ round }: Props) {
  const [t, { params }, { home, href }] = [useText(), useRound(round), useCompetition()];
  const next = home.rounds[home.rounds.findIndex(({ key }) => key === round.key) + 1];
  return (
    <div className="heading">
      <Figures
        of={[
          [t("entrants"), round.entrants],
          [t(round.type === "deliberation" ? "winners" : "advanced"), round.advanced],
          [t("closedAt"), round.closed_at && <Time key="closed" value={round.closed_at} />],
        ]}
      />
      <div className="row">
        {(!next || next.status === "planned") && (
          <Action
            needsReason
            label={t("reopen")}
            title={t("reopenOne", { title: round.title })}
            description={t("reopenHint")}
            send={({ text }) =>
              unwrap(api.POST(`${ROUND}/reopen`, { params, body: { reason: text("reason") } }))
            }
          />
        )}
        <LinkButton variant="primary" href={href(next ? `rounds/${next.key}` : "results")}>
          {t(next ? "nextRound" : "toResults")}
          <ArrowRight />
        </LinkButton>
      </div>
    </div>
  );
}
