import { useLocation } from "wouter";
import { api, idempotencyKey, unwrap } from "../../api";
import { Checkbox, Page } from "../../ui";
import { addressOf } from "../competition";
import { Group } from "./forms/controls";
import { DraftForm } from "./forms/DraftForm";
import { withKeys } from "./forms/keys";
import { type Description, DescriptionFields } from "./settings/DescriptionFields";
import { useText } from "./settings/messages";

const TEMPLATES = ["juried", "testing", "blank"] as const;

type Draft = Description & { template: (typeof TEMPLATES)[number] };

export default function NewCompetition() {
  const [t, [, navigate]] = [useText(), useLocation()];
  const initial: Draft = {
    title: "",
    description_md: "",
    is_listed: true,
    categories: [{ key: "", title: t("general") }],
    template: "juried",
  };

  async function create(draft: Draft) {
    const body = { ...draft, categories: withKeys(draft.categories, "category") };
    const made = await unwrap(
      api.POST("/api/v1/competitions", { body, headers: idempotencyKey() }),
    );
    navigate(addressOf(made.id, "settings"), { replace: true });
  }

  return (
    <Page title={t("newCompetition")}>
      <div className="card org-form">
        <DraftForm initial={initial} verb={t("create")} send={create}>
          {(draft) => (
            <>
              <DescriptionFields of={draft} />
              <Group label={t("template")} hint={t("templateHint")}>
                <div className="org-picker roomy">
                  {TEMPLATES.map((template) => (
                    <Checkbox
                      key={template}
                      type="radio"
                      name="template"
                      label={<strong>{t(template)}</strong>}
                      hint={t(`${template}Hint`)}
                      checked={draft.value.template === template}
                      onChange={() => draft.at("template").set(template)}
                    />
                  ))}
                </div>
              </Group>
            </>
          )}
        </DraftForm>
      </div>
    </Page>
  );
}
