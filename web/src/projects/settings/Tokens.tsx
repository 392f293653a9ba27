import { useQuery } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { useState } from "react";
import { api, idempotencyKey, type Schemas, unwrap } from "../../api";
import { Badge, Card, CopyField, Empty, Field, Loaded, Select, Time, type Values } from "../../ui";
import { Action } from "../Action";
import { useText as useRoleName } from "../messages";
import { PROJECT, useProject } from "../project";
import type { ProjectRole } from "../roles";
import { useText } from "./messages";
import { RoleSelect } from "./RoleSelect";

const TOKENS = `${PROJECT}/tokens` as const;

export function Tokens() {
  const [t, nameOf, { key, path }] = [useText(), useRoleName(), useProject()];
  const [issued, setIssued] = useState<Schemas["IssuedToken"]>();
  const tokens = useQuery({
    queryKey: key("tokens"),
    queryFn: () => unwrap(api.GET(TOKENS, { params: { path } })),
  });

  async function create({ text }: Values) {
    const body = {
      name: text("name"),
      role: text("role") as ProjectRole,
      days: Number(text("days")) || null,
    };
    setIssued(
      await unwrap(api.POST(TOKENS, { params: { path }, body, headers: idempotencyKey() })),
    );
  }

  async function revoke(token_id: string) {
    await unwrap(api.DELETE(`${TOKENS}/{token_id}`, { params: { path: { ...path, token_id } } }));
    if (token_id === issued?.id) setIssued(undefined);
  }

  return (
    <Card
      title={t("tokens")}
      actions={
        <Action
          least="owner"
          icon={<KeyRound />}
          label={t("newToken")}
          title={t("newToken")}
          verb={t("create")}
          send={create}
        >
          {(field) => (
            <>
              <Field
                {...field("name")}
                label={t("tokenName")}
                hint={t("tokenNameHint")}
                required
                maxLength={100}
                autoComplete="off"
              />
              <RoleSelect initial="reporter" />
              <Select name="days" label={t("lasts")} defaultValue={365}>
                {[30, 90, 365].map((days) => (
                  <option key={days} value={days}>
                    {t("days", { days })}
                  </option>
                ))}
                <option value="">{t("neverExpires")}</option>
              </Select>
            </>
          )}
        </Action>
      }
    >
      <p className="muted">{t("tokensLead")}</p>
      {issued?.token && (
        <div className="alert tone-success" role="status">
          <CopyField label={t("secret")} value={issued.token} />
        </div>
      )}
      <Loaded query={tokens}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t("noTokens")} />
          ) : (
            <ul className="listing">
              {items.map(({ id, name, role, expires_at }) => (
                <li key={id}>
                  <span className="row">
                    <strong>{name}</strong>
                    <Badge>{nameOf(role)}</Badge>
                    <span className="hint">
                      {t(expires_at ? "expires" : "neverExpires")}{" "}
                      {expires_at && <Time value={expires_at} />}
                    </span>
                  </span>
                  <Action
                    least="owner"
                    inRow
                    isDangerous
                    label={t("revoke")}
                    title={t("revokeNamed", { name })}
                    description={t("revokeWarning")}
                    send={() => revoke(id)}
                  />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
