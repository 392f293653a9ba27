import { Link } from "wouter";
import { useProject } from "../../projects/project";
import { Card, Loaded } from "../../ui";
import { Verdict } from "../gate/Verdict";
import { useGate } from "../requests";
import { useWords } from "../words";
import { useText } from "./messages";

const MOST_REASONS = 3;
const REFRESHED_EVERY_MS = 60_000;

/** It loads by itself: judging a commit is slower than all the rest of the dashboard. */
export function GateCard() {
  const [t, w, { href }] = [useText(), useWords(), useProject()];
  const gate = useGate(undefined, { refetchInterval: REFRESHED_EVERY_MS });
  return (
    <Card title={t("gate")} actions={<Link href={href("gate")}>{t("allChecks")}</Link>}>
      <Loaded query={gate}>
        {(report) => {
          const telling = report.checks.filter(
            (check) => check.status === (report.passed ? "passed" : "blocked"),
          );
          const left = telling.length - MOST_REASONS;
          return (
            <>
              <Verdict report={report} />
              <ul className="evidence">
                {telling.slice(0, MOST_REASONS).map((check, at) => (
                  <li key={at}>{check.reason}</li>
                ))}
                {left > 0 && <li className="muted">{w("andMore", { count: left })}</li>}
              </ul>
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
