import { useState } from "react";
import { useLocation } from "wouter";
import { api, type Schemas, unwrap } from "../../api";
import { useUnsaved } from "../../browser/unsaved";
import { Badge, Button, Card, Field, Page, Table, TextArea, useForm, type Values } from "../../ui";
import { COMPETITION, useCompetition } from "../competition";
import { StatusBadge } from "../marks";
import { useWords } from "../words";
import "./judging.css";
import { useText } from "./messages";

type Judge = Schemas["MemberRow"];

export function Onboarding() {
  const [t, { home }] = [useText(), useCompetition()];
  const seats = home.me.filter(({ part }) => part === "judge");
  return (
    <Page title={t("myTerms")} lead={t("termsLead")}>
      {seats.map((judge) => (
        <div key={judge.id} className="columns">
          <OwnTerms
            judge={judge}
            isLast={seats.every((s) => s === judge || s.status === "active")}
          />
          <div className="stack">
            {judge.terms && <InForce terms={judge.terms} />}
            <Conflicts conflicts={Object.entries(judge.conflicts)} />
          </div>
        </div>
      ))}
    </Page>
  );
}

/** `isLast` if no other jury waits for the judge to confirm. */
function OwnTerms({ judge, isLast }: { judge: Judge; isLast: boolean }) {
  const [t, w, { home, href, path, reload }] = [useText(), useWords(), useCompetition()];
  const [, navigate] = useLocation();
  const { own_policy: own, override } = judge;
  const isNew = judge.status === "onboarding";
  const [isChanged, setIsChanged] = useState(false);
  const drop = useUnsaved(isChanged);

  async function send({ text }: Values) {
    const parts = home.categories
      .filter(({ key }) => text(`ratio.${key}`))
      .map(({ key }) => [key, Number(text(`ratio.${key}`))]);
    const body = {
      cap: text("cap") ? Number(text("cap")) : null,
      ratio: parts.length > 0 ? Object.fromEntries(parts) : null,
      affiliations: text("affiliations")
        .split(/\s*\n\s*/)
        .filter(Boolean),
    };
    const params = { path: { ...path, member_id: judge.id } };
    await unwrap(api.PUT(`${COMPETITION}/people/{member_id}/onboarding`, { params, body }));
    drop();
    setIsChanged(false);
    await reload();
    if (isNew && isLast) navigate(href());
  }

  const form = useForm(send, (field) => (
    <>
      <TextArea
        label={t("affiliations")}
        hint={t("affiliationsHint")}
        rows={3}
        defaultValue={judge.affiliations.join("\n")}
        {...field("affiliations")}
      />
      {judge.allows_self_service && (
        <Field
          label={t("ownCap")}
          hint={t(typeof override.cap === "number" ? "overridden" : "ownCapHint")}
          type="number"
          min={0}
          max={10_000}
          defaultValue={own.cap ?? ""}
          {...field("cap")}
        />
      )}
      {judge.allows_self_service && home.categories.length > 1 && (
        <fieldset className="bare-fieldset">
          <legend>{t("ownRatio")}</legend>
          <div className="field-row">
            {home.categories.map(({ key, title }) => (
              <Field
                key={key}
                name={`ratio.${key}`}
                label={title}
                type="number"
                min={0}
                max={100}
                defaultValue={own.ratio?.[key]}
              />
            ))}
          </div>
          <p className="hint">{t(override.ratio ? "overridden" : "ownRatioHint")}</p>
        </fieldset>
      )}
    </>
  ));
  const jury = home.juries.find(({ key }) => key === judge.jury);
  return (
    <Card title={jury?.title} actions={<StatusBadge status={judge.status} />}>
      <form className="stack" onChange={() => setIsChanged(true)} onSubmit={form.submit}>
        {form.controls}
        {form.refusal}
        <div className="row">
          <Button type="submit" variant="primary" busy={form.sending.isPending}>
            {isNew ? t("confirm") : w("save")}
          </Button>
          <span className="hint" role="status">
            {form.sending.isSuccess && !isChanged && t("saved")}
          </span>
        </div>
      </form>
    </Card>
  );
}

function InForce({ terms }: { terms: Schemas["TermsView"] }) {
  const [t, { home }] = [useText(), useCompetition()];
  const parts = home.categories.map(({ key, title }) => `${title} ${terms.ratio[key] ?? 0}`);
  const hasRatio = Object.values(terms.ratio).some(Boolean);
  const values = {
    cap: terms.cap_mode !== "NONE" && t("entryCount", { count: terms.cap }),
    cap_mode: t(terms.cap_mode),
    buffer: terms.cap_mode === "SOFT" && t("entryCount", { count: terms.buffer }),
    ratio: home.categories.length > 1 && (hasRatio ? parts.join(" : ") : t("anyMix")),
  };
  const shown = (Object.keys(values) as (keyof typeof values)[]).filter((name) => values[name]);
  return (
    <Card title={t("inForce")}>
      <Table label={t("inForce")}>
        <thead>
          <tr>
            <th>{t("term")}</th>
            <th>{t("value")}</th>
            <th>{t("setBy")}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((name) => {
            const layer = terms.layers[name] ?? "system";
            return (
              <tr key={name}>
                <th scope="row">{t(name)}</th>
                <td>{values[name]}</td>
                <td>
                  <Badge tone={layer === "system" ? "neutral" : "info"}>{t(layer)}</Badge>
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Card>
  );
}

function Conflicts({ conflicts }: { conflicts: [entry: string, reason: string][] }) {
  const [t, w] = [useText(), useWords()];
  if (conflicts.length === 0) return null;
  return (
    <Card title={t("conflicts")}>
      <ul className="listing">
        {conflicts.map(([entry, reason]) => (
          <li key={entry}>
            {w("entry")} #{entry} <span className="muted">{reason}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
