import { FileUp } from "lucide-react";
import { api, unwrap } from "../../api";
import { Action } from "../../projects/Action";
import { sendFiles } from "../../projects/files";
import { PROJECT, useProject } from "../../projects/project";
import { Field, type Values } from "../../ui";
import { useText } from "./messages";

export const EXAMPLE = `| ID     | Test             | Layer       | Component | Priority |
| ------ | ---------------- | ----------- | --------- | -------- |
| INT-05 | Refuses no token | integration | API       | P0       |

| Component | Paths   | Target (Phase 1) |
| --------- | ------- | ---------------- |
| API       | src/api | 60%              |`;

export function ImportMatrix() {
  const [t, { path }] = [useText(), useProject()];

  async function send(values: Values) {
    const files = await sendFiles(path, values.files("files"));
    return unwrap(api.PUT(`${PROJECT}/matrix`, { params: { path }, body: { files } }));
  }

  return (
    <Action
      least="owner"
      isPrimary
      icon={<FileUp />}
      label={t("import")}
      title={t("importMatrix")}
      description={t("importMeans")}
      send={send}
    >
      {(field) => (
        <Field
          {...field("files")}
          type="file"
          label={t("files")}
          hint={t("filesHint")}
          multiple
          required
        />
      )}
    </Action>
  );
}
