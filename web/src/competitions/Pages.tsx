import { lazy, type ReactNode } from "react";
import { Route, Switch } from "wouter";
import { NotFound } from "../shell/NotFound";
import { addressOf, type Round, useCompetition } from "./competition";

const Awards = lazy(() => import("./organiser/Awards"));
const Entries = lazy(() => import("./organiser/Entries"));
const People = lazy(() => import("./organiser/People"));
const RoundDesk = lazy(() => import("./organiser/RoundDesk"));
const Settings = lazy(() => import("./organiser/Settings"));
const Tickets = lazy(() => import("./organiser/Tickets"));

const at = (page: string) => addressOf(":id", page);

/** The pages in a competition's frame. Each gives its own title, with `Page`. */
export function Pages() {
  const { home, isOrganiser } = useCompetition();

  function inRound(page: string, show: (round: Round) => ReactNode) {
    return (
      <Route<{ key: string }> path={at(`rounds/:key${page}`)}>
        {({ key }) => {
          const round = home.rounds.find((one) => one.key === key);
          return round ? show(round) : <NotFound />;
        }}
      </Route>
    );
  }

  return (
    <Switch>
      {isOrganiser && (
        <>
          <Route path={at("entries")}>
            <Entries />
          </Route>
          <Route path={at("people")}>
            <People />
          </Route>
          <Route path={at("settings")}>
            <Settings />
          </Route>
          <Route path={at("awards")}>
            <Awards />
          </Route>
          {inRound("", (round) => (
            <RoundDesk round={round} />
          ))}
          {inRound("/tickets", (round) => (
            <Tickets round={round} />
          ))}
        </>
      )}
      <Route component={NotFound} />
    </Switch>
  );
}
