import { lazy } from "react";
import { Redirect } from "wouter";
import { Empty, LinkButton, Page } from "../ui";
import { Arena } from "./arena/Arena";
import { type Round, useCompetition } from "./competition";
import { Hats } from "./Hats";
import { Deliberation } from "./judging/Deliberation";
import { LiveScoring } from "./judging/LiveScoring";
import { Scorecards } from "./judging/Scorecards";
import { StatusBadge } from "./marks";
import { Workspaces } from "./mentoring/Workspaces";
import { useText } from "./messages";
import { RoundDates } from "./RoundDates";
import { RunningOrder } from "./stage/RunningOrder";
import { seatIn, viewOf } from "./views";

const RoundDesk = lazy(() => import("./organiser/RoundDesk"));

const VIEWS = {
  scorecards: { part: "judge", View: Scorecards },
  liveScoring: { part: "judge", View: LiveScoring },
  ballots: { part: "judge", View: Deliberation },
  workspaces: { part: "mentor", View: Workspaces },
  runningOrder: { part: undefined, View: RunningOrder },
  arena: { part: undefined, View: Arena },
} as const;

export function RoundPage({ round }: { round: Round }) {
  const [t, { home, href }] = [useText(), useCompetition()];
  const name = viewOf(round, home);
  const view = name && VIEWS[name];
  if (home.entry_id && "slots" in round.config && round.status !== "planned")
    return <Redirect to={href(`entries/${home.entry_id}`)} replace />;
  return (
    <Hats organising={<RoundDesk round={round} />} other={view?.part}>
      <Page
        title={round.title}
        lead={<RoundDates round={round} />}
        actions={<StatusBadge status={round.status} />}
      >
        {seatIn(round, home)?.status === "onboarding" ? (
          <Empty title={t("onboardFirst")}>
            <LinkButton variant="primary" href={href("onboarding")}>
              {t("myTerms")}
            </LinkButton>
          </Empty>
        ) : view ? (
          <view.View round={round} />
        ) : (
          <Empty title={t(round.status === "planned" ? "notOpen" : "noPart")} />
        )}
      </Page>
    </Hats>
  );
}
