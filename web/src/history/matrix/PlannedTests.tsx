import { useState } from "react";
import type { Schemas } from "../../api";
import { useAddressQuery } from "../../browser/address";
import { Badge, Button, Card, Empty, Table, type Tone } from "../../ui";
import { Filter } from "../../ui/Filter";
import { SearchFilter } from "../filters";
import { ListedTest } from "../links";
import { shortCommit } from "../names";
import { useWords } from "../words";
import { useLayerName } from "./layers";
import { useText } from "./messages";
import { matching, type Row } from "./rows";

const AT_A_TIME = 50;
const TONES: Record<Row["state"], Tone> = {
  passed: "success",
  failed: "danger",
  held: "info",
  skipped: "warning",
  other_commit: "warning",
  missing: "neutral",
};

function useStateName() {
  const [t, w] = [useText(), useWords()];
  return (state: Row["state"]) =>
    state === "missing" || state === "other_commit" ? t(state) : w(state);
}

export function PlannedTests({ matrix }: { matrix: Schemas["MatrixProgress"] }) {
  const [t, w, layerName, stateName] = [useText(), useWords(), useLayerName(), useStateName()];
  const [most, setMost] = useState(AT_A_TIME);
  const rows = matching(matrix.tests, Object.fromEntries(useAddressQuery()[0]));
  const names = (tallies: Schemas["Tally"][]) => tallies.map((tally) => tally.name);
  return (
    <Card
      title={t("plannedTests")}
      actions={
        <span className="hint" role="status">
          {w("testCount", { count: rows.length })}
        </span>
      }
    >
      <div className="toolbar" role="search">
        <SearchFilter />
        <Filter
          name="layer"
          label={t("layer")}
          unset={t("everyLayer")}
          values={names(matrix.layers)}
          nameOf={layerName}
        />
        <Filter
          name="component"
          label={w("component")}
          unset={t("everyComponent")}
          values={names(matrix.components)}
        />
        <Filter
          name="priority"
          label={t("priority")}
          unset={t("everyPriority")}
          values={["P0", "P1", "P2"]}
        />
        <Filter
          name="state"
          label={w("result")}
          unset={t("everyState")}
          values={Object.keys(TONES) as Row["state"][]}
          nameOf={stateName}
        />
      </div>
      {rows.length === 0 ? (
        <Empty title={w("noMatch")} />
      ) : (
        <Table label={t("plannedTests")}>
          <thead>
            <tr>
              <th>{w("test")}</th>
              <th className="wide-only">{t("layer")}</th>
              <th className="wide-only">{w("component")}</th>
              <th>{w("result")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, most).map((row) => (
              <PlannedTest key={row.id} row={row} />
            ))}
          </tbody>
        </Table>
      )}
      {rows.length > most && (
        <div className="load-more">
          <Button onClick={() => setMost(most + 2 * AT_A_TIME)}>{t("more")}</Button>
        </div>
      )}
    </Card>
  );
}

function PlannedTest({ row }: { row: Row }) {
  const [t, w, layerName, stateName] = [useText(), useWords(), useLayerName(), useStateName()];
  const remarks = [
    row.environment && t("onlyIn", { place: row.environment }),
    row.target && t("budget", { target: row.target }),
    row.measured && t("measured", { value: row.measured }),
    row.last_commit && t("lastRan", { commit: shortCommit(row.last_commit) }),
    row.is_retried && w("retried"),
  ].filter(Boolean);
  return (
    <tr>
      <td className="wraps">
        <strong>{row.id}</strong>{" "}
        {row.priority && (
          <Badge tone={row.priority === "P0" ? "info" : "neutral"}>{row.priority}</Badge>
        )}{" "}
        {row.title}
        {remarks.length > 0 && <p className="hint">{remarks.join(" · ")}</p>}
        {row.tests.map((test) => (
          <p key={test} className="linked-test">
            <ListedTest entry={test} />
          </p>
        ))}
      </td>
      <td className="wide-only muted">{layerName(row.layer ?? "")}</td>
      <td className="wide-only muted">{row.component || "–"}</td>
      <td>
        <Badge tone={TONES[row.state]}>{stateName(row.state)}</Badge>
      </td>
    </tr>
  );
}
