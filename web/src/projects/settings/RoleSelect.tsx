import { useState } from "react";
import { Select } from "../../ui";
import { useText as useRoleName } from "../messages";
import { type ProjectRole, ROLES } from "../roles";
import { useText } from "./messages";

export function RoleSelect({ initial }: { initial: ProjectRole }) {
  const [t, nameOf] = [useText(), useRoleName()];
  const [role, setRole] = useState(initial);
  return (
    <Select
      name="role"
      label={t("role")}
      hint={t(`${role}May`)}
      value={role}
      onChange={(event) => setRole(event.target.value as ProjectRole)}
    >
      {ROLES.map((one) => (
        <option key={one} value={one}>
          {nameOf(one)}
        </option>
      ))}
    </Select>
  );
}
