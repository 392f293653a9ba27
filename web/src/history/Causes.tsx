import type { Schemas } from "../api";
import { Badge } from "../ui";
import { TestLink } from "./links";
import { useWords } from "./words";

export function Causes({ causes, run }: { causes: Schemas["FailureCause"][]; run?: number }) {
  const w = useWords();
  return (
    <>
      <ul className="entries">
        {causes.map(({ cause, count, tests }) => (
          <li key={cause}>
            <details open={causes.length === 1}>
              <summary>
                <Badge tone="danger">{w("testCount", { count })}</Badge>{" "}
                <span className="mono wraps">{cause || w("noMessage")}</span>
              </summary>
              <ul className="test-list">
                {tests.map((test) => (
                  <li key={test}>
                    <TestLink test={test} run={run} />
                  </li>
                ))}
                {count > tests.length && (
                  <li className="muted">{w("andMore", { count: count - tests.length })}</li>
                )}
              </ul>
            </details>
          </li>
        ))}
      </ul>
      {causes.some(({ cause }) => cause.includes("#")) && <p className="hint">{w("varies")}</p>}
    </>
  );
}
