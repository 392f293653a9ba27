import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { api, idempotencyKey, unwrap } from "../../api";
import { useRemembered } from "../../browser/remembered";
import { designDraftOf } from "../../drafts/drafts";
import { useTerm } from "../../i18n";
import { useMe } from "../../session";
import { Button, CodeEditor, ErrorAlert, Field, Select, TextArea } from "../../ui";
import { labels } from "../problems/form";
import { useText } from "./messages";

const LEVELS = ["Easy", "Medium", "Hard"] as const;

// The design's own page shows the progress.
const headers = () => ({ ...idempotencyKey(), Prefer: "respond-async" });

/** Kept in the browser, so that a design which fails can be mended and started again. */
function useTyped(name: string) {
  const place = designDraftOf(useMe()?.id, name);
  return [useRemembered(place) ?? "", place.set] as const;
}

export function FromGoal() {
  const [t, term] = [useText(), useTerm()];
  const [goal, setGoal] = useTyped("goal");
  const [skills, setSkills] = useTyped("skills");
  const [level, setLevel] = useTyped("difficulty");
  const body = {
    goal,
    skills_to_assess: labels(skills),
    difficulty: LEVELS.find((one) => one === level),
  };
  return (
    <Start
      action={t("write")}
      send={() => unwrap(api.POST("/api/admin/problems/ai-generate", { body, headers: headers() }))}
    >
      <TextArea
        label={t("goal")}
        hint={t("goalHint")}
        required
        rows={3}
        maxLength={4000}
        value={goal}
        onChange={(event) => setGoal(event.target.value)}
      />
      <div className="admin-pairs">
        <Field
          label={t("skills")}
          hint={t("withCommas")}
          value={skills}
          onChange={(event) => setSkills(event.target.value)}
        />
        <Select
          label={t("difficulty")}
          value={level}
          onChange={(event) => setLevel(event.target.value)}
        >
          {LEVELS.map((one) => (
            <option key={one} value={one}>
              {term(one)}
            </option>
          ))}
        </Select>
      </div>
    </Start>
  );
}

export function FromCode() {
  const t = useText();
  const [golden_code, setGolden] = useTyped("golden");
  const [reference_suite, setSuite] = useTyped("suite");
  const body = { golden_code, reference_suite };
  return (
    <Start
      action={t("mutate")}
      isIncomplete={!golden_code.trim() || !reference_suite.trim()}
      send={() => unwrap(api.POST("/api/admin/designs", { body, headers: headers() }))}
    >
      <p className="muted">{t("codeHint")}</p>
      <div className="admin-pairs">
        <div className="field">
          <strong>{t("golden_code")}</strong>
          <CodeEditor label={t("golden_code")} value={golden_code} onChange={setGolden} />
        </div>
        <div className="field">
          <strong>{t("reference_suite")}</strong>
          <CodeEditor label={t("reference_suite")} value={reference_suite} onChange={setSuite} />
        </div>
      </div>
    </Start>
  );
}

type StartProps = {
  action: string;
  isIncomplete?: boolean;
  send: () => Promise<{ id: string }>;
  children: ReactNode;
};

function Start({ action, isIncomplete, send, children }: StartProps) {
  const [, navigate] = useLocation();
  const [t, starting] = [useText(), useMutation({ mutationFn: send })];
  const labelsOfFields = {
    goal: t("goal"),
    skills_to_assess: t("skills"),
    golden_code: t("golden_code"),
    reference_suite: t("reference_suite"),
  };
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        starting.mutate(undefined, { onSuccess: ({ id }) => navigate(`/admin/designs/${id}`) });
      }}
    >
      {children}
      <ErrorAlert error={starting.error} labels={labelsOfFields} />
      <div className="row">
        <Button type="submit" variant="primary" busy={starting.isPending} disabled={isIncomplete}>
          {action}
        </Button>
      </div>
    </form>
  );
}
