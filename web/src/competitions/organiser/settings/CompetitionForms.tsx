import { useState } from "react";
import { useLocation } from "wouter";
import { api, Refusal, type Schemas, unwrap } from "../../../api";
import { Button, Card, Field, FormDialog, type Values } from "../../../ui";
import { COMPETITION, reload, useCompetition } from "../../competition";
import type { Binding } from "../forms/binding";
import { Flag, Group, Line } from "../forms/controls";
import { DraftForm } from "../forms/DraftForm";
import { ListFields } from "../forms/ListFields";
import { PolicyFields } from "../forms/PolicyFields";
import { useAt } from "../requests";
import { DescriptionFields } from "./DescriptionFields";
import { useText } from "./messages";
import { type Settings, settingsOf } from "./saving";

/** Sends a part of the settings, with the rest as they are now. */
function useSaving() {
  const [{ home }, at] = [useCompetition(), useAt()];
  return async (changes: Partial<Settings>) => {
    const saved = await unwrap(api.PUT(COMPETITION, { ...at(), body: settingsOf(home, changes) }));
    await reload();
    return saved;
  };
}

const descriptionIn = ({ title, description_md, is_listed, categories }: Settings) => ({
  title,
  description_md,
  is_listed,
  categories,
});

export function General() {
  const [{ home }, save] = [useCompetition(), useSaving()];
  return (
    <div className="stack org-form">
      <Card>
        <DraftForm initial={descriptionIn(home)} send={(draft) => save(draft).then(descriptionIn)}>
          {(draft) => <DescriptionFields of={draft} />}
        </DraftForm>
      </Card>
      <Deletion />
    </div>
  );
}

function Deletion() {
  const [t, { title }, at, [, navigate]] = [
    useText(),
    useCompetition().home,
    useAt(),
    useLocation(),
  ];
  const [isAsking, setIsAsking] = useState(false);

  async function send({ text }: Values) {
    if (text("title") !== title.trim()) {
      throw new Refusal(422, { errors: [{ field: "title", message: t("otherTitle") }] });
    }
    await unwrap(api.DELETE(COMPETITION, at()));
    navigate("/competitions", { replace: true });
    setTimeout(reload); // once this page has gone
  }

  return (
    <Card>
      <div className="heading">
        <p className="muted">{t("deleteHint")}</p>
        <Button variant="danger" onClick={() => setIsAsking(true)}>
          {t("delete")}
        </Button>
      </div>
      {isAsking && (
        <FormDialog
          title={t("delete")}
          description={t("deleteHint")}
          verb={t("delete")}
          isDangerous
          send={send}
          onClose={() => setIsAsking(false)}
        >
          {(field) => (
            <Field
              label={t("typeTitle", { title })}
              required
              autoComplete="off"
              {...field("title")}
            />
          )}
        </FormDialog>
      )}
    </Card>
  );
}

type Jury = Required<Schemas["Jury"]>;

const juriesIn = ({ policy, juries }: Settings) => ({ policy, juries: juries as Jury[] });

export function Juries() {
  const [t, { home }, save] = [useText(), useCompetition(), useSaving()];
  const fieldsOf = (jury: Binding<Jury>) => (
    <>
      <Line of={jury.at("title")} label={t("name")} />
      <PolicyFields of={jury.at("policy")} />
      <Flag of={jury.at("allows_self_service")} label={t("selfService")} />
    </>
  );
  return (
    <div className="card org-form">
      <DraftForm initial={juriesIn(home)} send={(draft) => save(draft).then(juriesIn)}>
        {(draft) => (
          <>
            <Group label={t("policy")} hint={t("policyHint")}>
              <PolicyFields of={draft.at("policy")} />
            </Group>
            <ListFields
              of={draft.at("juries")}
              label={t("juries")}
              hint={t("juriesHint")}
              noun={t("jury")}
              blank={{ key: "", title: "", policy: {}, allows_self_service: true }}
              most={20}
            >
              {fieldsOf}
            </ListFields>
          </>
        )}
      </DraftForm>
    </div>
  );
}
