import { Route, Switch } from "wouter";
import { NotFound } from "../../shell/NotFound";
import { useFilter } from "../../ui/Filter";
import { GridPage } from "./GridPage";
import { TestPage } from "./TestPage";
import "./tests.css";

export default function Tests() {
  // In the query, since a test's name may hold anything that a path gives a meaning to.
  const name = useFilter("name");
  return (
    <Switch>
      <Route path="/projects/:project/tests" component={GridPage} />
      {name && (
        <Route path="/projects/:project/tests/history">
          <TestPage key={name} name={name} />
        </Route>
      )}
      <Route component={NotFound} />
    </Switch>
  );
}
