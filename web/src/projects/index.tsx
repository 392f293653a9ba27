import { Route, Switch } from "wouter";
import { Frame } from "./Frame";
import { ProjectList } from "./ProjectList";
import "./projects.css";

export default function Projects() {
  return (
    <Switch>
      <Route path="/projects/:name/*?">{({ name }) => <Frame key={name} name={name} />}</Route>
      <Route component={ProjectList} />
    </Switch>
  );
}
