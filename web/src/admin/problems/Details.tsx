import type { ChangeEvent } from "react";
import { fieldError } from "../../api";
import { useTerm } from "../../i18n";
import { Checkbox, Field, Select, TextArea } from "../../ui";
import { type FormProps, type Problem, suggestedSlug } from "./form";
import { useText } from "./messages";

type Name =
  "title" | "title_ko" | "slug" | "kind" | "difficulty" | "skills" | "tags" | "function_signature";

export function Details({ form, change, error, saved }: FormProps & { saved?: Problem }) {
  const [t, term] = [useText(), useTerm()];
  const field = (name: Name) => ({
    label: t(name),
    value: form[name],
    error: fieldError(error, name),
    onChange: (event: ChangeEvent<{ value: string }>) => change({ [name]: event.target.value }),
  });

  function retitle(title: string) {
    const isSuggested = !saved && form.slug === suggestedSlug(form.title);
    change({ title, slug: isSuggested ? suggestedSlug(title) : form.slug });
  }

  return (
    <div className="card stack">
      <div className="admin-pairs">
        <Field
          {...field("title")}
          required
          maxLength={200}
          onChange={(event) => retitle(event.target.value)}
        />
        <Field {...field("title_ko")} lang="ko" maxLength={200} hint={t("fallsBack")} />
        <Field
          {...field("slug")}
          required
          maxLength={80}
          className="mono"
          hint={t("slugHint")}
          readOnly={Boolean(saved?.published_version)}
        />
        <Select {...field("difficulty")}>
          {["Easy", "Medium", "Hard"].map((one) => (
            <option key={one} value={one}>
              {term(one)}
            </option>
          ))}
        </Select>
        <Field {...field("skills")} hint={t("withCommas")} />
        <Field {...field("tags")} hint={t("withCommas")} />
        <Select {...field("kind")} hint={t("kindHint")}>
          {["code", "device", "web"].map((one) => (
            <option key={one} value={one}>
              {term(one)}
            </option>
          ))}
        </Select>
      </div>
      {form.kind !== "web" && (
        <TextArea
          {...field("function_signature")}
          rows={3}
          className="mono"
          spellCheck={false}
          hint={t("signatureHint")}
        />
      )}
      <Checkbox
        label={t("is_private")}
        hint={t("privateHint")}
        checked={form.is_private}
        onChange={(event) => change({ is_private: event.target.checked })}
      />
    </div>
  );
}
