import { Check, X } from "lucide-react";
import type { Schemas } from "../../api";
import { Badge, Card, Meter } from "../../ui";
import { percent } from "../../ui/figures";
import { useText } from "./messages";

export function Components({ components }: { components: Schemas["ComponentProgress"][] }) {
  const t = useText();
  return (
    <Card title={t("components")}>
      <ul className="entries">
        {components.map((component) => (
          <li key={component.name} className="component">
            <div className="wraps">
              <strong>{component.name}</strong>
              <p className="hint">
                {t("tally", {
                  planned: component.planned,
                  present: component.present,
                  passing: component.passing,
                })}
              </p>
            </div>
            <div className="stack tight">
              <p>
                <strong>{percent(component.percent)}</strong>{" "}
                <span className="hint">
                  {t(component.percent === null ? "unmeasured" : component.basis)}
                </span>
              </p>
              <div className="against-targets">
                <Meter
                  label={component.name}
                  value={component.percent ?? 0}
                  max={100}
                  tone="info"
                />
                {component.targets.map((target) => (
                  <i key={target.phase} style={{ left: `${target.percent}%` }} />
                ))}
              </div>
            </div>
            <div className="row tight">
              {component.targets.length === 0 && <span className="hint">{t("noTarget")}</span>}
              {component.targets.map(({ phase, percent: target, is_met }) => (
                <Badge key={phase} tone={is_met ? "success" : "warning"}>
                  {is_met ? <Check /> : <X />}
                  {t("target", { phase, target: percent(target) })}
                  <span className="visually-hidden">{t(is_met ? "met" : "notMet")}</span>
                </Badge>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
