import { ExternalLink } from "lucide-react";
import { api, type Schemas, unwrap } from "../../api";
import { remembered } from "../../browser/remembered";
import { Action } from "../../projects/Action";
import { useProject } from "../../projects/project";
import { Badge, Field, type Values } from "../../ui";
import { DEFECT } from "./defect";
import { useText } from "./messages";

const EXACT = { required: true, autoCapitalize: "none", spellCheck: false };

/** The way to a defect's GitHub issue: a link if it has one, or else the export. */
export function Export({ defect }: { defect: Schemas["DefectDetails"] }) {
  const [t, { name, path }] = [useText(), useProject()];
  const lastRepository = remembered(`github-repository.${name}`);
  const lastApi = remembered(`github-api.${name}`);

  async function send({ text }: Values) {
    const body = { repository: text("repository"), token: text("token"), api_url: text("api_url") };
    await unwrap(
      api.POST(`${DEFECT}/export`, { params: { path: { ...path, number: defect.number } }, body }),
    );
    lastRepository.set(body.repository);
    lastApi.set(body.api_url);
  }

  if (defect.issue_url)
    return (
      <a className="button secondary" href={defect.issue_url} target="_blank" rel="noreferrer">
        <ExternalLink />
        {t("issue")}
      </a>
    );
  return (
    <Action
      least="tester"
      label={t("exportTo")}
      title={t("exportTo")}
      description={t("exportMeans")}
      verb={t("export")}
      send={send}
    >
      {(field) => (
        <>
          <Field
            {...field("repository")}
            {...EXACT}
            label={t("repository")}
            placeholder="owner/name"
            pattern="[\w\-]+/[\w.\-]+"
            maxLength={200}
            defaultValue={lastRepository.get() ?? ""}
          />
          {/* A one-time code is the kind of secret that browsers do not offer to save. */}
          <Field
            {...field("token")}
            {...EXACT}
            type="password"
            autoComplete="one-time-code"
            label={t("token")}
            hint={t("tokenHint")}
          />
          <Field
            {...field("api_url")}
            {...EXACT}
            type="url"
            label={t("api")}
            hint={t("apiHint")}
            defaultValue={lastApi.get() ?? "https://api.github.com"}
          />
          <details>
            <summary>{t("preview")}</summary>
            <div className="stack tight disclosed">
              <strong className="wraps">{defect.issue.title}</strong>
              <p className="row tight">
                {defect.issue.labels.map((label) => (
                  <Badge key={label}>{label}</Badge>
                ))}
              </p>
              <pre className="trace" tabIndex={0}>
                {defect.issue.body}
              </pre>
            </div>
          </details>
        </>
      )}
    </Action>
  );
}
