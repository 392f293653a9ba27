import { UserPlus } from "lucide-react";
import { api, unwrap } from "../../api";
import { useMe } from "../../session";
import { Badge, Card, Empty, Field, Loaded } from "../../ui";
import { Action } from "../Action";
import { useText as useRoleName } from "../messages";
import { useProject } from "../project";
import type { ProjectRole } from "../roles";
import { useText } from "./messages";
import { MEMBER, removeMember, useMembers } from "./requests";
import { RoleSelect } from "./RoleSelect";

export function Members() {
  const [t, nameOf, project, me] = [useText(), useRoleName(), useProject(), useMe()];
  const setRole = (username: string, role: string) =>
    unwrap(
      api.PUT(MEMBER, {
        params: { path: { ...project.path, username } },
        body: { role: role as ProjectRole },
      }),
    );
  return (
    <Card
      title={t("members")}
      actions={
        <Action
          least="owner"
          icon={<UserPlus />}
          label={t("addMember")}
          title={t("addMember")}
          verb={t("add")}
          send={({ text }) => setRole(text("username"), text("role"))}
        >
          {(field) => (
            <>
              <Field
                {...field("username")}
                label={t("username")}
                required
                autoComplete="off"
                autoCapitalize="none"
              />
              <RoleSelect initial="tester" />
            </>
          )}
        </Action>
      }
    >
      <Loaded query={useMembers()}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t("noMembers")} />
          ) : (
            <ul className="listing">
              {items.map(({ username, role }) => (
                <li key={username}>
                  <span className="row">
                    <strong>{username}</strong>
                    <Badge>{nameOf(role)}</Badge>
                    {username === me?.username && <Badge tone="info">{t("you")}</Badge>}
                  </span>
                  <span className="row end">
                    <Action
                      least="owner"
                      inRow
                      label={t("changeRole")}
                      title={t("changeRoleOf", { username })}
                      verb={t("save")}
                      send={({ text }) => setRole(username, text("role"))}
                    >
                      {() => <RoleSelect initial={role} />}
                    </Action>
                    {username !== me?.username && (
                      <Action
                        least="owner"
                        inRow
                        isDangerous
                        label={t("removeMember")}
                        title={t("removeNamed", { username })}
                        description={t("removeMemberWarning")}
                        send={() => removeMember(project.name, username)}
                      />
                    )}
                  </span>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
