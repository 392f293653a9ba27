import { api, idempotencyKey, type Schemas, unwrap } from "../../api";
import { Action } from "../../projects/Action";
import { PROJECT, useProject } from "../../projects/project";
import { ReasonField, Select, type Values } from "../../ui";
import { shortCommit } from "../names";
import { useText } from "./messages";

export function Waive({ check, commit }: { check: Schemas["GateCheck"]; commit: string }) {
  const [t, { path }] = [useText(), useProject()];

  function waive({ text }: Values) {
    const days = Number(text("until"));
    const bound = days
      ? { until: new Date(Date.now() + days * 86_400_000).toISOString() }
      : { commit };
    const body = { check: check.key, reason: text("reason"), ...bound };
    return unwrap(
      api.POST(`${PROJECT}/waivers`, { params: { path }, body, headers: idempotencyKey() }),
    );
  }

  return (
    <Action
      least="owner"
      inRow
      label={t("waive")}
      title={t("waiveNamed", { check: check.key })}
      description={check.reason}
      send={waive}
    >
      {(field) => (
        <>
          <ReasonField {...field("reason")} required />
          <Select {...field("until")} label={t("scope")}>
            {commit && <option value="">{t("thisCommit", { commit: shortCommit(commit) })}</option>}
            {[1, 7, 14, 30, 60].map((days) => (
              <option key={days} value={days}>
                {t("anyCommitFor", { days })}
              </option>
            ))}
          </Select>
        </>
      )}
    </Action>
  );
}

export function Withdraw({ id, check }: { id: string; check: string }) {
  const [t, { path }] = [useText(), useProject()];
  const params = { path: { ...path, waiver_id: id } };
  return (
    <Action
      least="owner"
      inRow
      label={t("withdraw")}
      title={t("withdrawNamed", { check })}
      description={t("withdrawMeans")}
      send={() => unwrap(api.DELETE(`${PROJECT}/waivers/{waiver_id}`, { params }))}
    />
  );
}
