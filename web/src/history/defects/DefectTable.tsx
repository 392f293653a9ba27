import { Link } from "wouter";
import { useProject } from "../../projects/project";
import { Table } from "../../ui";
import { useWords } from "../words";
import { ProgressBadges, ResolveBy, SeverityBadge } from "./badges";
import type { Defect } from "./defect";
import { useText } from "./messages";
import "./defects.css";

export function DefectTable({ defects }: { defects: Defect[] }) {
  const [t, w, { href }] = [useText(), useWords(), useProject()];
  return (
    <Table label={t("defects")}>
      <thead>
        <tr>
          <th>{t("defect")}</th>
          <th className="wide-only">{t("severity")}</th>
          <th className="wide-only">{w("status")}</th>
          <th className="number wide-only">{t("resolveBy")}</th>
        </tr>
      </thead>
      <tbody>
        {defects.map((defect) => (
          <tr key={defect.number} className={defect.overdue.length ? "overdue" : undefined}>
            <td className="wraps defect-title">
              <Link href={href(`defects/${defect.number}`)}>
                <span className="muted">#{defect.number}</span> {defect.title}
              </Link>
              {defect.component && <p className="hint">{defect.component}</p>}
              <p className="row tight narrow-only">
                <SeverityBadge defect={defect} />
                <ProgressBadges defect={defect} />
              </p>
            </td>
            <td className="wide-only">
              <SeverityBadge defect={defect} />
            </td>
            <td className="wide-only">
              <span className="row tight">
                <ProgressBadges defect={defect} />
              </span>
            </td>
            <td className="number wide-only muted">
              <ResolveBy defect={defect} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
