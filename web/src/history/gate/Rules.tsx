import { useQuery } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { api, type Schemas, unwrap } from "../../api";
import { Action } from "../../projects/Action";
import { PROJECT, useProject } from "../../projects/project";
import { Card, Checkbox, Field, Loaded, TextArea } from "../../ui";
import { useWords } from "../words";
import { useText } from "./messages";
import { rulesFrom } from "./ruleForm";

type Props = { rules: Schemas["GateRules"] };

const RULES = `${PROJECT}/rules` as const;
const SWITCHES = ["p0_must_pass", "no_critical_defects", "allow_retries"] as const;
const MINIMUMS = ["min_pass_rate", "min_coverage", "min_mutation_score"] as const;
const LISTS = ["budgets", "environments"] as const;

export function Rules() {
  const [t, { key, path }] = [useText(), useProject()];
  const found = useQuery({
    queryKey: key("rules"),
    queryFn: () => unwrap(api.GET(RULES, { params: { path } })),
  });
  return (
    <Loaded query={found}>
      {(rules) => (
        <Card title={t("rules")} actions={<EditRules rules={rules} />}>
          <dl className="rules">
            {(
              [
                ...SWITCHES.map((rule) => [rule, t(rules[rule] ? "yes" : "no")] as const),
                ...MINIMUMS.map((rule) => [rule, rules[rule]?.toString()] as const),
                ["phase", rules.phase],
                ...LISTS.map((rule) => [rule, rules[rule]?.join("\n")] as const),
                ["main_branch", rules.main_branch ?? t("automatic")],
                ["flip_threshold", rules.flip_threshold],
              ] as const
            ).map(([rule, value]) => (
              <div key={rule}>
                <dt>{t(rule)}</dt>
                <dd className={value ? undefined : "muted"}>{value || t("unchecked")}</dd>
              </div>
            ))}
          </dl>
        </Card>
      )}
    </Loaded>
  );
}

function EditRules({ rules }: Props) {
  const [t, w, { path }] = [useText(), useWords(), useProject()];
  return (
    <Action
      least="owner"
      wide
      icon={<Pencil />}
      label={t("editRules")}
      title={t("editRules")}
      description={t("rulesMean")}
      verb={w("save")}
      send={({ text }) => unwrap(api.PUT(RULES, { params: { path }, body: rulesFrom(text) }))}
    >
      {(field) => (
        <>
          {SWITCHES.map((rule) => (
            <Checkbox key={rule} name={rule} label={t(rule)} defaultChecked={rules[rule]} />
          ))}
          <div className="field-row">
            {MINIMUMS.map((rule) => (
              <Field
                key={rule}
                {...field(rule)}
                type="number"
                min={0}
                max={100}
                step="any"
                label={t(rule)}
                required={rule === "min_pass_rate"}
                defaultValue={rules[rule] ?? ""}
              />
            ))}
          </div>
          <div className="field-row">
            {LISTS.map((rule) => (
              <TextArea
                key={rule}
                {...field(rule)}
                rows={3}
                label={t(rule)}
                hint={t(`${rule}Hint`)}
                defaultValue={rules[rule]?.join("\n")}
                spellCheck={false}
              />
            ))}
          </div>
          <div className="field-row">
            {(["phase", "main_branch"] as const).map((rule) => (
              <Field
                key={rule}
                {...field(rule)}
                label={t(rule)}
                hint={t(`${rule}Hint`)}
                maxLength={200}
                defaultValue={rules[rule] ?? ""}
              />
            ))}
            <Field
              {...field("flip_threshold")}
              type="number"
              min={1}
              max={500}
              required
              label={t("flip_threshold")}
              hint={t("flip_thresholdHint")}
              defaultValue={rules.flip_threshold}
            />
          </div>
        </>
      )}
    </Action>
  );
}
