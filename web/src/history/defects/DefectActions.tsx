import { api, type Schemas, unwrap } from "../../api";
import { Action } from "../../projects/Action";
import { useProject } from "../../projects/project";
import { Field, ReasonField, type Values } from "../../ui";
import { useWords } from "../words";
import { DEFECT, type Defect, type Severity } from "./defect";
import { useText } from "./messages";
import { SeveritySelect } from "./SeveritySelect";

const LEADS_TO = { acknowledge: "acknowledged", resolve: "resolved", reopen: "open" } as const;
const STEPS = {
  open: ["acknowledge", "resolve"],
  acknowledged: ["resolve"],
  resolved: ["reopen"],
} as const;

export function DefectActions({ defect }: { defect: Defect }) {
  const [t, w, { path }] = [useText(), useWords(), useProject()];
  const { number, status = "open" } = defect;
  const change = (body: Schemas["DefectChange"]) =>
    unwrap(api.PUT(DEFECT, { params: { path: { ...path, number } }, body }));
  const edit = ({ text }: Values) =>
    change({
      title: text("title"),
      severity: text("severity") as Severity,
      component: text("component"),
      reason: text("reason"),
    });
  return (
    <>
      {STEPS[status].map((step, at) => (
        <Action
          key={step}
          least="tester"
          isPrimary={at === 0 && step !== "reopen"}
          label={t(step)}
          title={t(step)}
          description={t(`${step}Means`)}
          send={({ text }) => change({ status: LEADS_TO[step], reason: text("reason") })}
        >
          {(field) => <ReasonField {...field("reason")} />}
        </Action>
      ))}
      <Action
        least="tester"
        label={w("edit")}
        title={t("editDefect", { number })}
        description={t("timesStay")}
        verb={w("save")}
        send={edit}
      >
        {(field) => (
          <>
            <Field
              {...field("title")}
              label={t("title")}
              required
              maxLength={200}
              defaultValue={defect.title}
            />
            <SeveritySelect initial={defect.severity} />
            <Field
              {...field("component")}
              label={w("component")}
              maxLength={200}
              defaultValue={defect.component}
            />
            <ReasonField {...field("reason")} />
          </>
        )}
      </Action>
    </>
  );
}
