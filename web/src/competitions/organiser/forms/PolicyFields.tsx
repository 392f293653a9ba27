import type { Schemas } from "../../../api";
import type { Binding } from "./binding";
import { CategoryNumbers } from "./CategoryNumbers";
import { Choice, OptionalCount } from "./controls";
import { useText } from "./messages";

const MODES = ["SOFT", "HARD", "NONE"] as const;

/** What one layer says of how much a judge reviews. A blank leaves it to the layer below. */
export function PolicyFields({ of }: { of: Binding<Schemas["Policy"]> }) {
  const t = useText();
  const count = { min: 0, max: 10_000, placeholder: t("inherited") };
  const ratio = of.at("ratio");
  return (
    <>
      <div className="org-fields">
        <OptionalCount of={of.at("cap")} label={t("cap")} hint={t("capHint")} {...count} />
        <Choice
          of={of.at("cap_mode")}
          label={t("cap_mode")}
          options={[[null, t("inherited")], ...MODES.map((mode) => [mode, t(mode)] as const)]}
        />
        <OptionalCount of={of.at("buffer")} label={t("buffer")} hint={t("bufferHint")} {...count} />
      </div>
      <CategoryNumbers
        of={{ ...ratio, set: (parts) => ratio.set(Object.keys(parts).length ? parts : null) }}
        label={t("ratio")}
        hint={t("ratioHint")}
        min={0}
        max={100}
      />
    </>
  );
}
