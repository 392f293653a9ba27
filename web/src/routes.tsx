import { lazy } from "react";
import { Redirect, Route, Switch } from "wouter";
import { Catalogue } from "./catalogue/Catalogue";
import { RequireRole } from "./session";
import { NotFound } from "./shell/NotFound";

const Account = lazy(() => import("./account/Account"));
const Admin = lazy(() => import("./admin"));
const Assessments = lazy(() => import("./assessments"));
const Comparison = lazy(() => import("./submissions/Comparison"));
const Competitions = lazy(() => import("./competitions"));
const Leaderboard = lazy(() => import("./standings/Leaderboard"));
const OneSubmission = lazy(() => import("./submissions/OneSubmission"));
const Profile = lazy(() => import("./standings/Profile"));
const Projects = lazy(() => import("./projects"));
const Reset = lazy(() => import("./account/Reset"));
const SignIn = lazy(() => import("./account/SignIn"));
const SignUp = lazy(() => import("./account/SignUp"));
const Submissions = lazy(() => import("./submissions/Submissions"));
const Vote = lazy(() => import("./competitions/audience/Vote"));
const Workbench = lazy(() => import("./workbench/Workbench"));

export function Routes() {
  return (
    <Switch>
      <Route path="/">
        <Catalogue />
      </Route>
      <Route path="/problems">
        <Redirect to="/" replace />
      </Route>
      <Route path="/problems/:slug">{({ slug }) => <Workbench slug={slug} />}</Route>
      <Route path="/leaderboard">
        <Leaderboard />
      </Route>
      <Route path="/sign-in">
        <SignIn />
      </Route>
      <Route path="/sign-up">
        <SignUp />
      </Route>
      <Route path="/setup">
        <SignUp isSetup />
      </Route>
      <Route path="/reset">
        <Reset />
      </Route>
      <Route path="/submissions">
        <RequireRole>
          <Submissions />
        </RequireRole>
      </Route>
      <Route path="/submissions/:id">
        {({ id }) => (
          <RequireRole>
            <OneSubmission id={id} />
          </RequireRole>
        )}
      </Route>
      <Route path="/submissions/:from/diff/:to">
        {({ from, to }) => (
          <RequireRole>
            <Comparison from={from} to={to} />
          </RequireRole>
        )}
      </Route>
      <Route path="/assessments/*?">
        <Assessments />
      </Route>
      <Route path="/competitions/*?">
        <Competitions />
      </Route>
      <Route path="/vote">
        <Vote />
      </Route>
      <Route path="/projects/*?">
        <RequireRole>
          <Projects />
        </RequireRole>
      </Route>
      <Route path="/profile">
        <RequireRole>
          <Profile />
        </RequireRole>
      </Route>
      <Route path="/account">
        <RequireRole>
          <Account />
        </RequireRole>
      </Route>
      <Route path="/admin/*?">
        <RequireRole least="author">
          <Admin />
        </RequireRole>
      </Route>
      <Route>
        <NotFound />
      </Route>
    </Switch>
  );
}
