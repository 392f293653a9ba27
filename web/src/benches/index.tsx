import { Route, Switch } from "wouter";
import { NotFound } from "../shell/NotFound";
import { BenchList } from "./BenchList";
import { ConsolePage } from "./console/ConsolePage";
import { RunPage } from "./runs";
import "./benches.css";

export default function Benches() {
  return (
    <Switch>
      <Route path="/projects/:name/benches" component={BenchList} />
      {/* A bench may be called "runs". Its consoles' addresses are longer than any run's. */}
      <Route path="/projects/:name/benches/:bench/devices/:device">
        {({ bench, device }) => (
          <ConsolePage key={`${bench}/${device}`} names={{ bench, device }} />
        )}
      </Route>
      <Route path="/projects/:name/benches/runs/:id">
        {({ id }) => <RunPage key={id} id={id} />}
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}
