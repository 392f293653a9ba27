import { useState } from "react";
import type { Schemas } from "../api";
import { ErrorAlert, Loaded, Page } from "../ui";
import { BenchCard } from "./BenchCard";
import { Enrol, Enrolled } from "./enrolling";
import { FirstBench } from "./FirstBench";
import { useText } from "./messages";
import { Queue } from "./Queue";
import { useBenches } from "./requests";
import { RunList, StartRun } from "./runs";

export function BenchList() {
  const [t, benches] = [useText(), useBenches()];
  const [identity, setIdentity] = useState<Schemas["Identity"]>();
  return (
    <Page
      title={t("benches")}
      lead={t("lead")}
      actions={
        <>
          <Enrol onEnrolled={setIdentity} />
          <StartRun benches={benches.data?.items ?? []} />
        </>
      }
    >
      <Loaded query={benches}>
        {({ items, waiting }) => (
          <>
            <ErrorAlert error={benches.error} />
            {identity && items.some(({ name, seen_at }) => name === identity.name && !seen_at) && (
              <Enrolled identity={identity} />
            )}
            {items.length === 0 && <FirstBench />}
            {items.map((bench) => (
              <BenchCard key={bench.name} bench={bench} />
            ))}
            {waiting.length > 0 && <Queue waiting={waiting} />}
            <RunList />
          </>
        )}
      </Loaded>
    </Page>
  );
}
