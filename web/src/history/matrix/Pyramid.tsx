import type { Schemas } from "../../api";
import { Card, Table } from "../../ui";
import { useWords } from "../words";
import { useLayerName } from "./layers";
import { useText } from "./messages";

const COUNTS = ["planned", "present", "passing"] as const;

/** `layers` begins at the base. */
export function Pyramid({ layers }: { layers: Schemas["Tally"][] }) {
  const [t, w, nameOf] = [useText(), useWords(), useLayerName()];
  const widest = Math.max(...layers.map((layer) => layer.planned));
  return (
    <Card
      title={t("pyramid")}
      actions={
        <ul className="legend" aria-label={w("legend")}>
          {(["passing", "notPassing", "missing"] as const).map((part) => (
            <li key={part}>
              <span className="swatch" data-part={part} />
              {t(part)}
            </li>
          ))}
        </ul>
      }
    >
      <Table label={t("pyramid")}>
        <thead className="wide-only">
          <tr>
            <th>{t("layer")}</th>
            <td />
            {COUNTS.map((count) => (
              <th key={count} className="number wide-only">
                {t(count)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="pyramid">
          {layers.toReversed().map((layer) => (
            <tr key={layer.name}>
              <th scope="row">{nameOf(layer.name)}</th>
              <td className="tier-cell">
                <div className="tier" style={{ width: `${(100 * layer.planned) / widest}%` }}>
                  <span data-part="passing" style={{ flex: layer.passing }} />
                  <span data-part="notPassing" style={{ flex: layer.present - layer.passing }} />
                  <span data-part="missing" style={{ flex: layer.planned - layer.present }} />
                </div>
                <p className="hint narrow-only">{t("tally", layer)}</p>
              </td>
              {COUNTS.map((count) => (
                <td key={count} className="number wide-only">
                  {layer[count]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
