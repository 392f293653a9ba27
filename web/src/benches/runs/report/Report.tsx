import { Loaded } from "../../../ui";
import { useReport } from "../requests";
import type { Run } from "../run";
import { Cases } from "./Cases";
import { AcrossRuns } from "./figures/AcrossRuns";
import { Measurements } from "./figures/Measurements";
import { Walks } from "./walks/Walks";
import "./report.css";

export function Report({ run }: { run: Run }) {
  return (
    <Loaded query={useReport(run)}>
      {({ cases, series, walks }) => (
        <>
          {cases.length > 0 && <Cases run={run.id} cases={cases} />}
          {series.length > 0 && <Measurements series={series} />}
          {series.length > 0 && <AcrossRuns run={run} />}
          {walks.length > 0 && <Walks walks={walks} />}
        </>
      )}
    </Loaded>
  );
}
