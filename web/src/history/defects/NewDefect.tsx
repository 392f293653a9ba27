import { Bug } from "lucide-react";
import { api, idempotencyKey, unwrap } from "../../api";
import { Action } from "../../projects/Action";
import { PROJECT, useProject } from "../../projects/project";
import { Field, type Values } from "../../ui";
import { useWords } from "../words";
import type { Severity } from "./defect";
import { useText } from "./messages";
import { SeveritySelect } from "./SeveritySelect";

/** With no `run`, it is made from the test's latest failure. */
export function NewDefect({ test, run }: { test: string; run: number | null }) {
  const [t, w, { path, href }] = [useText(), useWords(), useProject()];

  function open({ text }: Values) {
    const body = {
      test,
      run,
      severity: text("severity") as Severity,
      title: text("title"),
      component: text("component"),
    };
    return unwrap(
      api.POST(`${PROJECT}/defects`, { params: { path }, body, headers: idempotencyKey() }),
    );
  }

  return (
    <Action
      least="tester"
      isPrimary
      icon={<Bug />}
      label={t("make")}
      title={t("make")}
      description={run ? t("fromRun", { run }) : t("fromLatest")}
      send={open}
      leadsTo={({ number }) => href(`defects/${number}`)}
    >
      {(field) => (
        <>
          <SeveritySelect initial="medium" />
          <Field
            {...field("title")}
            label={t("title")}
            hint={t("titleHint")}
            maxLength={200}
            autoComplete="off"
          />
          <Field
            {...field("component")}
            label={w("component")}
            hint={t("componentHint")}
            maxLength={200}
          />
        </>
      )}
    </Action>
  );
}
