import { useMutation } from "@tanstack/react-query";
import { type FormEvent, useState } from "react";
import { fieldError, type Schemas } from "../../api";
import { useUnsaved } from "../../browser/unsaved";
import { Button, ErrorAlert, Field, LinkButton, ReasonField, Select, TextArea } from "../../ui";
import { useCompetition } from "../competition";
import { useWords } from "../words";
import { useText } from "./messages";
import { type Entry, useIntake } from "./requests";

type Text = "title" | "team" | "affiliation" | "category" | "summary";

type Props = {
  entry?: Entry;
  verb: string;
  back: string;
  needsReason?: boolean;
  send: (form: Schemas["EntryForm"], reason: string) => Promise<unknown>;
};

export function EntryForm({ entry, verb, back, needsReason, send }: Props) {
  const [t, w, { home }, { questions }] = [useText(), useWords(), useCompetition(), useIntake()];
  const sending = useMutation({
    mutationFn(data: FormData) {
      const text = (name: string) => String(data.get(name) ?? "").trim();
      const form = {
        title: text("title"),
        team: text("team"),
        affiliation: text("affiliation"),
        category: text("category") || null,
        summary: text("summary"),
        answers: Object.fromEntries(questions.map(({ key }) => [key, text(`answers.${key}`)])),
        wants_mentor: entry?.wants_mentor ?? false,
      };
      return send(form, text("reason"));
    },
  });
  const [isChanged, setIsChanged] = useState(false);
  useUnsaved(isChanged && !sending.isPending && !sending.isSuccess);
  const named = (name: string) => ({ name, error: fieldError(sending.error, name) });
  const field = (name: Text) => ({ ...named(name), defaultValue: entry?.[name] });

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    sending.mutate(new FormData(event.currentTarget));
  }

  return (
    <form className="card stack entry-form" onChange={() => setIsChanged(true)} onSubmit={submit}>
      <Field label={t("title")} required maxLength={200} {...field("title")} />
      <div className="field-row">
        <Field label={t("teamName")} required maxLength={200} {...field("team")} />
        {home.categories.length > 1 && (
          <Select label={w("category")} required {...field("category")}>
            <option value="">{t("choose")}</option>
            {home.categories.map(({ key, title }) => (
              <option key={key} value={key}>
                {title}
              </option>
            ))}
          </Select>
        )}
      </div>
      <Field
        label={t("affiliation")}
        hint={t("affiliationHint")}
        maxLength={200}
        {...field("affiliation")}
      />
      <TextArea label={t("summary")} rows={5} maxLength={5000} {...field("summary")} />
      {questions.map((question) => (
        <Question
          key={question.key}
          question={question}
          defaultValue={entry?.answers[question.key]}
          {...named(`answers.${question.key}`)}
        />
      ))}
      {needsReason && <ReasonField required {...named("reason")} />}
      {/* Even if a field shows it, since that field may be far out of sight. */}
      <ErrorAlert error={sending.error} />
      <div className="row end">
        <LinkButton href={back}>{t("cancel")}</LinkButton>
        <Button type="submit" variant="primary" busy={sending.isPending}>
          {verb}
        </Button>
      </div>
    </form>
  );
}

type QuestionProps = {
  question: Schemas["EntryQuestion"];
  name: string;
  error?: string;
  defaultValue?: string;
};

/** A required one may wait until the entry is handed in. */
function Question({ question, ...control }: QuestionProps) {
  const t = useText();
  const { title, kind = "text", choices = [], is_required: isRequired } = question;
  const props = { label: title, hint: isRequired ? t("neededToHandIn") : undefined, ...control };
  if (kind === "text") return <TextArea rows={2} maxLength={2000} {...props} />;
  if (kind === "number") return <Field inputMode="decimal" maxLength={40} {...props} />;
  const options =
    kind === "choice"
      ? choices.map((choice) => [choice, choice])
      : (["yes", "no"] as const).map((value) => [value, t(value)]);
  return (
    <Select {...props}>
      <option value="">{t("choose")}</option>
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );
}
