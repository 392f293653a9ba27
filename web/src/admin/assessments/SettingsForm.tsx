import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { fieldError, type Schemas } from "../../api";
import { Alert, Button, ErrorAlert, Field, Select, TextArea } from "../../ui";
import { localTime } from "../../ui/moments";
import { useText } from "./messages";

export type Settings = Omit<Schemas["AssessmentChange"], "reason">;

const DISCLOSURES = ["nothing", "score", "outcomes", "hints", "diffs"] as const;
const LONGEST_MINUTES = 7 * 24 * 60;

type Props = {
  initial: Settings;
  action: string;
  send: (settings: Settings) => Promise<unknown>;
  /** What to say once it has worked, if the form stays on screen. */
  done?: string;
  children?: ReactNode;
};

export function SettingsForm({ initial, action, send, done, children }: Props) {
  const t = useText();
  const sending = useMutation({ mutationFn: send });
  const named = (name: keyof Settings) => ({
    name,
    defaultValue: name.endsWith("_at") ? localTime(String(initial[name])) : initial[name],
    error: fieldError(sending.error, name),
  });
  const count = { type: "number", required: true };
  const time = { type: "datetime-local", required: true, max: "2200-01-01T00:00" };
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return (
    <form
      className="card stack"
      onChange={() => sending.isSuccess && sending.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        sending.mutate(settingsIn(new FormData(event.currentTarget)));
      }}
    >
      <Field label={t("title")} required maxLength={200} {...named("title")} />
      {children}
      <div className="admin-fields">
        <Field label={t("opens")} hint={zone} {...time} {...named("opens_at")} />
        <Field label={t("closes")} hint={zone} {...time} {...named("closes_at")} />
        <Field
          label={t("minutes")}
          hint={t("minutesHint")}
          min={1}
          max={LONGEST_MINUTES}
          {...count}
          {...named("duration_minutes")}
        />
      </div>
      <div className="admin-fields">
        <Field
          label={t("attempts")}
          hint={t("attemptsHint")}
          min={1}
          max={20}
          {...count}
          {...named("max_attempts")}
        />
        <Field
          label={t("trials")}
          hint={t("trialsHint")}
          min={0}
          max={200}
          {...count}
          {...named("max_trials")}
        />
        <Select label={t("disclosure")} hint={t("disclosureHint")} {...named("disclosure")}>
          {DISCLOSURES.map((level) => (
            <option key={level} value={level}>
              {t(`shows_${level}`)}
            </option>
          ))}
        </Select>
      </div>
      <TextArea
        label={t("instructions")}
        hint={t("instructionsHint")}
        rows={3}
        maxLength={10_000}
        {...named("instructions_md")}
      />
      <ErrorAlert
        error={sending.error}
        fields={Object.keys(initial).filter((name) => name !== "problems")}
      />
      {done && sending.isSuccess && <Alert tone="success">{done}</Alert>}
      <div>
        <Button type="submit" variant="primary" busy={sending.isPending}>
          {action}
        </Button>
      </div>
    </form>
  );
}

function settingsIn(form: FormData): Settings {
  const text = (name: keyof Settings) => String(form.get(name));
  return {
    title: text("title").trim(),
    instructions_md: text("instructions_md"),
    opens_at: new Date(text("opens_at")).toISOString(),
    closes_at: new Date(text("closes_at")).toISOString(),
    duration_minutes: Number(text("duration_minutes")),
    max_attempts: Number(text("max_attempts")),
    max_trials: Number(text("max_trials")),
    disclosure: text("disclosure") as Settings["disclosure"],
  };
}
