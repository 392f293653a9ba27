import type { Schemas } from "../../../api";
import { Badge, Table } from "../../../ui";
import { useCompetition } from "../../competition";
import type { Member } from "../requests";
import { useText } from "./messages";

type Terms = Schemas["TermsView"];
type Layer = Terms["layers"][string];

const LAYERS: Layer[] = ["system", "competition", "jury", "member", "admin_override"];
const NAMES = ["cap", "cap_mode", "buffer", "ratio"] as const;

export function CapSummary({ terms }: { terms: Terms }) {
  const t = useText();
  const layer = terms.layers[terms.cap_mode === "NONE" ? "cap_mode" : "cap"]!;
  return (
    <div className="org-name">
      <span>{t(`cap_${terms.cap_mode}`, { cap: terms.cap, buffer: terms.buffer })}</span>
      <span className="hint">{t(`layer_${layer}`)}</span>
    </div>
  );
}

/** What each layer says, and which of them has the last word. */
export function TermsTable({ judge, terms }: { judge: Member; terms: Terms }) {
  const [t, { home, categoryTitle }] = [useText(), useCompetition()];
  const said: Partial<Record<Layer, Schemas["Policy"]>> = {
    competition: home.policy,
    jury: home.juries.find(({ key }) => key === judge.jury)?.policy,
    member: judge.allows_self_service ? judge.own_policy : undefined,
    admin_override: judge.override,
  };

  function textOf(value: Schemas["Policy"][(typeof NAMES)[number]]) {
    if (value === null || value === undefined) return "–";
    if (typeof value !== "object") return typeof value === "string" ? t(value) : value;
    const parts = Object.entries(value).map(([key, part]) => `${categoryTitle(key)} ${part}`);
    return parts.join(" : ") || t("anyMix");
  }

  return (
    <Table label={t("terms")}>
      <thead>
        <tr>
          <td />
          <th className="narrow-only">{t("applies")}</th>
          {LAYERS.map((layer) => (
            <th key={layer} className="wide-only">
              {t(`layer_${layer}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {NAMES.map((name) => (
          <tr key={name}>
            <th scope="row">{t(name)}</th>
            <td className="narrow-only">
              {textOf(terms[name])} <Badge tone="info">{t(`layer_${terms.layers[name]!}`)}</Badge>
            </td>
            {LAYERS.map((layer) =>
              terms.layers[name] === layer ? (
                <td key={layer} className="wide-only org-applied">
                  {textOf(terms[name])} <Badge tone="info">{t("applies")}</Badge>
                </td>
              ) : (
                <td key={layer} className="wide-only muted">
                  {textOf(said[layer]?.[name])}
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
