import { type FormEvent, type ReactNode, useId } from "react";
import { fieldError, type Schemas } from "../../api";
import { Alert, Badge, Button, ErrorAlert, Field, TextArea } from "../../ui";
import { configOf, type Round } from "../competition";
import "./judging.css";
import { useText } from "./messages";
import { type Scorecard, shareOf, stateOf, topOf, totalOf } from "./scoring";
import { useMarking } from "./useMarking";

const MOST_BUTTONS = 10; // a longer scale is typed
const TONES = {
  todo: "neutral",
  draft: "warning",
  changed: "warning",
  submitted: "success",
} as const;

export function ScoreState({ card }: { card: Scorecard }) {
  const [t, state] = [useText(), stateOf(card)];
  return (
    <Badge tone={TONES[state]}>
      {t(state)}
      {state === "submitted" && ` · ${card.score}`}
    </Badge>
  );
}

type Props = {
  round: Round;
  card: Scorecard;
  onEdit?: () => void;
  onSubmitted?: () => void;
  /** Stands beside the button once the scores are in. */
  onward?: ReactNode;
};

/** Give it the entry's id as its `key`. */
export function ScoreForm({ round, card, onEdit, onSubmitted, onward }: Props) {
  const [t, config] = [useText(), configOf<"evaluation">(round)];
  const { marking, submitting, isUnsent, isStranded, ...draft } = useMarking(round, card);
  const { rubric, require_feedback: isRequired, feedback_min_length: least } = config;
  const [state, isOpen] = [stateOf(card), round.status === "open"];
  const isIn = state === "submitted" && !isUnsent;
  const faulted = ["feedback", ...rubric.map(({ key }) => `marks.${key}`)];

  function change(changes: Partial<typeof marking>) {
    draft.change(changes);
    onEdit?.();
  }

  function mark(key: string, value: number | undefined) {
    const others = Object.entries(marking.marks).filter(([other]) => other !== key);
    change({ marks: Object.fromEntries(value === undefined ? others : [...others, [key, value]]) });
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    const form = event.currentTarget;
    submitting.mutate(marking, {
      onSuccess: onSubmitted,
      onError: () =>
        setTimeout(() => form.querySelector(".field-error")?.scrollIntoView({ block: "center" })),
    });
  }

  const count = [...marking.feedback.trim()].length;
  const advice = [
    isRequired && (least > 1 ? t("feedbackLeast", { least, count }) : t("feedbackNeeded")),
    config.shares_feedback && t("feedbackShared"),
  ];
  const atRest = state === "todo" ? "" : t(isIn ? "counts" : "draftSaved");
  return (
    <form className="card stack score-form" aria-label={t("scorecard")} onSubmit={submit}>
      <div className="heading">
        <h2>{t("scorecard")}</h2>
        <ScoreState card={card} />
      </div>
      <fieldset className="bare-fieldset stack" disabled={!isOpen}>
        {rubric.map((criterion) => (
          <Mark
            key={criterion.key}
            criterion={criterion}
            share={shareOf(criterion, rubric)}
            value={marking.marks[criterion.key]}
            error={fieldError(submitting.error, `marks.${criterion.key}`)}
            onChange={(value) => mark(criterion.key, value)}
          />
        ))}
        <TextArea
          label={t(isRequired ? "feedback" : "feedbackOptional")}
          hint={advice.filter(Boolean).join(" ")}
          error={fieldError(submitting.error, "feedback")}
          rows={4}
          maxLength={10_000}
          value={marking.feedback}
          onChange={({ target }) => change({ feedback: target.value })}
        />
      </fieldset>
      {card.why_shut && <Alert>{card.why_shut}</Alert>}
      <ErrorAlert error={submitting.error} fields={faulted} />
      <div className="heading">
        <p className="score-total">
          {t("total")} <strong>{totalOf(rubric, marking.marks) ?? "–"}</strong> / 100
        </p>
        {isOpen && (
          <div className="row end">
            {/* First, so that a double click on the button does not land on it. */}
            {isIn && onward}
            <Button
              type="submit"
              variant={isIn ? "secondary" : "primary"}
              disabled={card.why_shut !== null}
              busy={submitting.isPending}
            >
              {t(card.submitted ? "submitAgain" : "submit")}
            </Button>
          </div>
        )}
      </div>
      {isOpen && (
        <p className="hint score-saving" role="status">
          {isStranded ? t("keptHere") : isUnsent ? t("saving") : atRest}
        </p>
      )}
    </form>
  );
}

type MarkProps = {
  criterion: Schemas["Criterion"];
  share: number;
  value: number | undefined;
  error: string | undefined;
  onChange: (value: number | undefined) => void;
};

function Mark({ criterion, share, value, error, onChange }: MarkProps) {
  const [t, name, top] = [useText(), useId(), topOf(criterion)];
  const weight = share < 1 && t("weight", { percent: Math.round(100 * share) });
  if (top > MOST_BUTTONS)
    return (
      <Field
        label={criterion.title}
        hint={[t("upTo", { top }), weight].filter(Boolean).join(" · ")}
        error={error}
        type="number"
        inputMode="numeric"
        min={0}
        max={top}
        value={value ?? ""}
        onChange={({ target: { valueAsNumber: typed } }) =>
          onChange(Number.isNaN(typed) ? undefined : Math.min(top, Math.max(0, Math.round(typed))))
        }
      />
    );
  return (
    <fieldset className="bare-fieldset">
      <legend>
        {criterion.title} <span className="hint">{weight}</span>
      </legend>
      <div className="mark-scale">
        {Array.from({ length: top + 1 }, (_, mark) => (
          <label key={mark}>
            <input
              type="radio"
              name={name}
              checked={mark === value}
              onChange={() => onChange(mark)}
            />
            {mark}
          </label>
        ))}
      </div>
      {error && (
        <p className="field-error" role="alert">
          {error}
        </p>
      )}
    </fieldset>
  );
}
