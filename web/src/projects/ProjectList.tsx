import { Plus } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { api, idempotencyKey, unwrap, usePaged } from "../api";
import {
  Button,
  Empty,
  Field,
  FormDialog,
  Loaded,
  LoadMore,
  Page,
  Table,
  Time,
  type Values,
} from "../ui";
import { useText } from "./messages";
import { addressOf, KEY } from "./project";

export function ProjectList() {
  const t = useText();
  const [isMaking, setIsMaking] = useState(false);
  const projects = usePaged([KEY], (cursor) =>
    unwrap(api.GET("/api/v1/projects", { params: { query: { cursor } } })),
  );
  return (
    <Page
      title={t("projects")}
      lead={t("lead")}
      actions={
        <Button variant="primary" onClick={() => setIsMaking(true)}>
          <Plus />
          {t("new")}
        </Button>
      }
    >
      <Loaded query={projects}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty title={t("none")}>{t("noneAdvice")}</Empty>
          ) : (
            <Table label={t("projects")}>
              <thead>
                <tr>
                  <th>{t("name")}</th>
                  <th>{t("yourRole")}</th>
                  <th className="number wide-only">{t("created")}</th>
                </tr>
              </thead>
              <tbody>
                {rows.map((project) => (
                  <tr key={project.id}>
                    <td className="wraps">
                      <Link href={addressOf(project.name)}>{project.name}</Link>
                    </td>
                    <td>{t(project.role)}</td>
                    <td className="number wide-only muted">
                      <Time value={project.created_at} />
                    </td>
                  </tr>
                ))}
              </tbody>
            </Table>
          )
        }
      </Loaded>
      <LoadMore query={projects} />
      {isMaking && <NewProject onClose={() => setIsMaking(false)} />}
    </Page>
  );
}

function NewProject({ onClose }: { onClose: () => void }) {
  const t = useText();
  const [, navigate] = useLocation();

  async function create({ text }: Values) {
    const request = { body: { name: text("name") }, headers: idempotencyKey() };
    navigate(addressOf((await unwrap(api.POST("/api/v1/projects", request))).name));
  }

  return (
    <FormDialog title={t("new")} verb={t("create")} send={create} onClose={onClose}>
      {(field) => (
        <Field
          {...field("name")}
          label={t("name")}
          hint={t("nameHint")}
          required
          maxLength={64}
          autoComplete="off"
          autoCapitalize="none"
        />
      )}
    </FormDialog>
  );
}
