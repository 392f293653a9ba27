import { useCompetition } from "../../competition";
import { Choice, Count, Flag, Group } from "../forms/controls";
import { useText } from "./messages";
import type { FieldsOf } from "./parts";

const ELIGIBILITIES = ["all_advancing", "requested_only", "admin_selected"] as const;

export function MentoringFields({ config }: FieldsOf<"MentoringConfig">) {
  const t = useText();
  const targets = useCompetition().home.rounds.filter((one) => "slots" in one.config);
  return (
    <Group label={t("workspaces")}>
      <div className="org-fields">
        <Choice
          of={config.at("eligibility")}
          label={t("whoIsMentored")}
          options={ELIGIBILITIES.map((one) => [one, t(one)])}
        />
        <Count of={config.at("max_file_size_mb")} label={t("largestFile")} min={1} max={50} />
      </div>
      <Flag of={config.at("file_promotion_enabled")} label={t("promotes")} />
      {config.value.file_promotion_enabled && (
        <div className="org-fields">
          <Choice
            of={config.at("promotes_to")}
            label={t("promotesTo")}
            options={[
              [null, t("latestWithDocuments")],
              ...targets.map(({ key, title }) => [key, title] as const),
            ]}
          />
        </div>
      )}
    </Group>
  );
}
