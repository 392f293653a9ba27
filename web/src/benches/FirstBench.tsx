import { useProject } from "../projects/project";
import { Card, CopyBlock } from "../ui";
import { useText } from "./messages";

export function FirstBench() {
  const [t, { name, may }] = [useText(), useProject()];
  const enrol = `qa-arena bench enroll lab --project ${name} --server ${location.origin}`;
  const steps = [
    [t("stepInit"), "qa-bench init"],
    [t(may("owner") ? "stepEnrol" : "stepAskOwner"), enrol],
    [t("stepRun"), "qa-bench run"],
  ] as const;
  return (
    <Card title={t("none")}>
      <ol className="bench-steps">
        {steps.map(([words, command]) => (
          <li key={command}>
            <p>{words}</p>
            <CopyBlock label={words} value={command} />
          </li>
        ))}
      </ol>
      <p className="muted">
        {t("noBoard")} <code>qa-bench simulate</code>
      </p>
    </Card>
  );
}
