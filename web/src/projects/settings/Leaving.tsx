import { api, unwrap } from "../../api";
import { useMe } from "../../session";
import { Card, Field } from "../../ui";
import { Action } from "../Action";
import { PROJECT, useProject } from "../project";
import { useText } from "./messages";
import { removeMember, useMembers } from "./requests";

export function Leaving() {
  const [t, { name, path, may }, me] = [useText(), useProject(), useMe()];
  // An admin sees every project without being its member.
  const member = useMembers().data?.items.find(({ username }) => username === me?.username);
  if (!member && !may("owner")) return null;
  return (
    <Card title={t(may("owner") ? "leaveOrRemove" : "leave")}>
      <div className="row">
        {member && (
          <Action
            least="viewer"
            isDangerous
            label={t("leave")}
            title={t("leave")}
            description={t("leaveWarning")}
            send={() => removeMember(name, member.username)}
            leadsTo={() => "/projects"}
          />
        )}
        <Action
          least="owner"
          isDangerous
          label={t("remove")}
          title={t("remove")}
          description={t("removeWarning")}
          send={() => unwrap(api.DELETE(PROJECT, { params: { path } }))}
          leadsTo={() => "/projects"}
        >
          {() => (
            <Field
              label={t("typeName", { name })}
              required
              pattern={name.replaceAll(".", "\\.")}
              autoComplete="off"
              autoCapitalize="none"
            />
          )}
        </Action>
      </div>
    </Card>
  );
}
