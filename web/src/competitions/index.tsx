import { lazy } from "react";
import { Route, Switch } from "wouter";
import "../projects/projects.css";
import { RequireRole } from "../session";
import { CompetitionList } from "./CompetitionList";
import { Frame } from "./Frame";
import { Joining } from "./Joining";
import "./competitions.css";

const NewCompetition = lazy(() => import("./organiser/NewCompetition"));

export default function Competitions() {
  return (
    <Switch>
      <Route path="/competitions/join">
        <Joining />
      </Route>
      <Route path="/competitions/new">
        <RequireRole least="author">
          <NewCompetition />
        </RequireRole>
      </Route>
      <Route>
        <RequireRole>
          <Switch>
            <Route path="/competitions/:id/*?">{({ id }) => <Frame key={id} id={id} />}</Route>
            <Route component={CompetitionList} />
          </Switch>
        </RequireRole>
      </Route>
    </Switch>
  );
}
