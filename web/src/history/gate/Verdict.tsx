import { ShieldCheck, ShieldX } from "lucide-react";
import type { Schemas } from "../../api";
import { Commit } from "../links";
import { useWords } from "../words";
import "./gate.css";

export function Verdict({ report }: { report: Schemas["GateReport"] }) {
  const w = useWords();
  const count = (status: string) => report.checks.filter((check) => check.status === status).length;
  return (
    <div className={`gate-verdict tone-${report.passed ? "success" : "danger"}`} role="status">
      {report.passed ? <ShieldCheck /> : <ShieldX />}
      <div>
        <strong>{w(report.passed ? "gatePasses" : "gateBlocks")}</strong>
        <p className="wraps">
          {report.commit && (
            <>
              <Commit commit={report.commit} /> ·{" "}
            </>
          )}
          {w("checkCounts", {
            blocked: count("blocked"),
            waived: count("waived"),
            passed: count("passed"),
          })}
        </p>
      </div>
    </div>
  );
}
