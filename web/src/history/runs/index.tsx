import { Route, Switch } from "wouter";
import { NotFound } from "../../shell/NotFound";
import { Numbered } from "../Numbered";
import { RunList } from "./RunList";
import { RunPage } from "./RunPage";
import { UploadPage } from "./UploadPage";

export default function Runs() {
  return (
    <Switch>
      <Route path="/projects/:name/runs" component={RunList} />
      <Route path="/projects/:name/runs/upload" component={UploadPage} />
      <Route path="/projects/:name/runs/:number">
        {({ number }) => <Numbered number={number} Page={RunPage} />}
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}
