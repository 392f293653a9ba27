import { Route, Switch } from "wouter";
import { NotFound } from "../../shell/NotFound";
import { Numbered } from "../Numbered";
import { DefectList } from "./DefectList";
import { DefectPage } from "./DefectPage";

export default function Defects() {
  return (
    <Switch>
      <Route path="/projects/:name/defects" component={DefectList} />
      <Route path="/projects/:name/defects/:number">
        {({ number }) => <Numbered number={number} Page={DefectPage} />}
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}
