import { lazy } from "react";
import { Redirect } from "wouter";
import { Empty, LinkButton, Page } from "../ui";
import { type Round, useCompetition } from "./competition";
import { Hats } from "./Hats";
import { StatusBadge } from "./marks";
import { useText } from "./messages";
import { RoundDates } from "./RoundDates";
import { seatIn, viewOf } from "./views";

const RoundDesk = lazy(() => import("./organiser/RoundDesk"));

const VIEWS = {
  scorecards: { part: "judge", View: lazy(() => import("./judging/Scorecards")) },
  liveScoring: { part: "judge", View: lazy(() => import("./judging/LiveScoring")) },
  ballots: { part: "judge", View: lazy(() => import("./judging/Deliberation")) },
  workspaces: { part: "mentor", View: lazy(() => import("./mentoring/Workspaces")) },
  runningOrder: { part: undefined, View: lazy(() => import("./stage/RunningOrder")) },
  arena: { part: undefined, View: lazy(() => import("./arena/Arena")) },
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
