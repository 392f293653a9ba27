import { lazy, type ReactNode } from "react";
import { Route, Switch } from "wouter";
import { NotFound } from "../shell/NotFound";
import { addressOf, type Round, type RoundType, useCompetition } from "./competition";
import { EditEntry } from "./entry/EditEntry";
import { Enter } from "./entry/Enter";
import { EntryPage } from "./entry/EntryPage";
import { Hats } from "./Hats";
import { Overview } from "./home/Overview";
import { AwardPicks } from "./judging/AwardPicks";
import { Onboarding } from "./judging/Onboarding";
import { ScorecardPage } from "./judging/ScorecardPage";
import { Workspace } from "./mentoring/Workspace";
import { Results } from "./results/Results";
import { RoundPage } from "./RoundPage";
import { StageScreen } from "./stage/StageScreen";

// The others come with the frame, so that nobody waits for a script in the middle of a final.
const ArenaBench = lazy(() => import("./arena/ArenaBench"));
const Awards = lazy(() => import("./organiser/Awards"));
const Entries = lazy(() => import("./organiser/Entries"));
const People = lazy(() => import("./organiser/People"));
const Settings = lazy(() => import("./organiser/Settings"));
const Tickets = lazy(() => import("./organiser/Tickets"));

function page(path: string, show: (item: string) => ReactNode) {
  return <Route<{ item: string }> path={addressOf(":id", path)}>{({ item }) => show(item)}</Route>;
}

/** Pages that take the whole window, with no bar above them. */
export const isBare = (path: string) => /\/rounds\/[^/]+\/(stage|problems\/[^/]+)$/.test(path);

/** The pages in a competition's frame. Each gives its own title, with `Page`. */
export function Pages() {
  const { home, is, isOrganiser } = useCompetition();
  const isJudge = is("judge");

  function inRound(
    type: RoundType | null,
    path: string,
    show: (round: Round, item: string) => ReactNode,
  ) {
    return (
      <Route<{ key: string; item: string }> path={addressOf(":id", `rounds/:key${path}`)}>
        {({ key, item }) => {
          const round = home.rounds.find((one) => one.key === key);
          return round && (type ?? round.type) === round.type ? show(round, item) : <NotFound />;
        }}
      </Route>
    );
  }

  return (
    <Switch>
      {page("", () => (
        <Overview />
      ))}
      {page("enter", () => (
        <Enter />
      ))}
      {page("entries/:item", (id) => (
        <EntryPage id={id} />
      ))}
      {page("entries/:item/edit", (id) => (
        <EditEntry id={id} />
      ))}
      {page("results", () => (
        <Results />
      ))}
      {isJudge && page("onboarding", () => <Onboarding />)}
      {(isJudge || isOrganiser) &&
        page("awards", () => (
          <Hats organising={<Awards />} other={isJudge ? "judge" : undefined}>
            <AwardPicks />
          </Hats>
        ))}
      {isOrganiser && page("entries", () => <Entries />)}
      {isOrganiser && page("people", () => <People />)}
      {isOrganiser && page("settings", () => <Settings />)}
      {inRound(null, "", (round) => (
        <RoundPage round={round} />
      ))}
      {inRound("evaluation", "/scorecards/:item", (round, id) => (
        <ScorecardPage round={round} id={id} />
      ))}
      {inRound("mentoring", "/workspaces/:item", (round, id) => (
        <Workspace round={round} id={id} />
      ))}
      {inRound("arena", "/problems/:item", (round, slug) => (
        <ArenaBench round={round} slug={slug} />
      ))}
      {inRound("live_final", "/stage", (round) => (
        <StageScreen round={round} />
      ))}
      {isOrganiser && inRound("live_final", "/tickets", (round) => <Tickets round={round} />)}
      <Route component={NotFound} />
    </Switch>
  );
}
