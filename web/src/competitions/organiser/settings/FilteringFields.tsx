import { Flag, Group, Prose } from "../forms/controls";
import { RuleFields } from "../forms/RuleFields";
import { useText } from "./messages";
import type { FieldsOf } from "./parts";

export function FilteringFields({ config, round }: FieldsOf<"FilteringConfig">) {
  const t = useText();
  const enable = (ai_enabled: boolean) =>
    config.set({ ...config.value, ai_enabled, auto_advance_eligible: false });
  return (
    <>
      <RuleFields of={config.at("rules")} hint={t("rulesHint")} round={round.key} asksOtherwise />
      <Group label={t("advice")} fault={config.fault}>
        <Flag
          of={{ ...config.at("ai_enabled"), set: enable }}
          label={t("asksModel")}
          hint={t("asksModelHint")}
        />
        {config.value.ai_enabled && (
          <>
            <Prose of={config.at("ai_criteria")} label={t("criteria")} most={5000} />
            <Flag of={config.at("auto_advance_eligible")} label={t("autoAdvance")} />
          </>
        )}
      </Group>
    </>
  );
}
