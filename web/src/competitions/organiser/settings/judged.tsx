import type { ReactNode } from "react";
import type { Schemas } from "../../../api";
import { useCompetition } from "../../competition";
import { type Having, partOf } from "../forms/binding";
import { Choice, Choices, Count, Flag, Group, Line, Percent } from "../forms/controls";
import { ListFields } from "../forms/ListFields";
import { useText } from "./messages";
import { type FieldsOf, PLACES, PlacesByCategory, WindowFields } from "./parts";

type Evaluation = Required<Schemas["EvaluationConfig"]>;
type Sharing<Name extends keyof Evaluation> = Having<Pick<Evaluation, Name>>;

const MODES = ["SINGLE_WINNER_VOTE", "FULL_RANKING"] as const;
const TIE_BREAKS = ["RUNOFF", "ADMIN_DECIDES", "SCORE_FALLBACK"] as const;

export function EvaluationFields({ config, round }: FieldsOf<"EvaluationConfig">) {
  const t = useText();
  const followsArena = useRoundsBefore(round).some(({ type }) => type === "arena");
  return (
    <>
      <JuryFields config={config} round={round}>
        <Count of={config.at("reviews_per_entry")} label={t("reviewsEach")} min={1} max={10} />
      </JuryFields>
      <WindowFields config={config} />
      <RubricFields config={config} />
      <Group label={t("advancing")}>
        <div className="org-fields">
          <Count of={config.at("advance_count")} label={t("places")} {...PLACES} />
          {followsArena && (
            <Percent
              of={config.at("arena_weight")}
              label={t("arenaWeight")}
              hint={t("weightHint")}
            />
          )}
        </div>
        <PlacesByCategory of={config.at("advance_counts")} />
      </Group>
    </>
  );
}

export function LiveFinalFields({ config, round }: FieldsOf<"LiveFinalConfig">) {
  const t = useText();
  return (
    <>
      <JuryFields config={config} round={round} />
      <Group label={t("show")}>
        <div className="org-fields">
          <Count
            of={config.at("presentation_duration_minutes")}
            label={t("minutesEach")}
            min={1}
            max={240}
          />
          <Percent
            of={config.at("audience_vote_weight")}
            label={t("audienceWeight")}
            hint={t("weightHint")}
          />
        </div>
      </Group>
      <WindowFields config={config} />
      <RubricFields config={config} />
    </>
  );
}

export function DeliberationFields({ config, round }: FieldsOf<"DeliberationConfig">) {
  const t = useText();
  return (
    <>
      <JuryFields config={config} round={round} />
      <Group label={t("voting")}>
        <div className="org-fields">
          <Choice
            of={config.at("mode")}
            label={t("ballot")}
            options={MODES.map((one) => [one, t(one)])}
          />
          <Count of={config.at("top_n")} label={t("winners")} min={1} max={20} />
          <Choice
            of={config.at("tie_break_method")}
            label={t("tieBreak")}
            options={TIE_BREAKS.map((one) => [one, t(one)])}
          />
          <Count
            of={config.at("quorum_percent")}
            label={t("quorum")}
            hint={t("quorumHint")}
            min={1}
            max={100}
          />
          <Count of={config.at("min_voters")} label={t("fewestVoters")} min={1} max={50} />
        </div>
      </Group>
      <WindowFields config={config} />
    </>
  );
}

function useRoundsBefore(round: Schemas["RoundView"]) {
  const { rounds } = useCompetition().home;
  const position = rounds.findIndex(({ key }) => key === round.key);
  return rounds.slice(0, position);
}

type JuryProps = {
  config: Sharing<"jury" | "documents_from" | "show_prior_jury_data">;
  round: Schemas["RoundView"];
  children?: ReactNode;
};

function JuryFields({ config: whole, round, children }: JuryProps) {
  const [t, config] = [useText(), partOf(whole)];
  const { juries } = useCompetition().home;
  const sources = useRoundsBefore(round).filter((one) => "slots" in one.config);
  const from = config.at("documents_from");
  return (
    <Group label={t("judging")}>
      <div className="org-fields">
        <Choice
          of={config.at("jury")}
          label={t("jury")}
          hint={juries.length ? undefined : t("noJuries")}
          options={[[null, t("notChosen")], ...juries.map((one) => [one.key, one.title] as const)]}
        />
        {children}
      </div>
      <Flag
        of={{
          ...from,
          value: from.value === null,
          set: (isAll) => from.set(isAll ? null : sources.map(({ key }) => key)),
        }}
        label={t("allDocuments")}
      />
      {from.value && (
        <Choices
          of={{ ...from, value: from.value }}
          label={t("documentsFrom")}
          options={sources.map(({ key, title }) => [key, title])}
        />
      )}
      <Flag of={config.at("show_prior_jury_data")} label={t("priorData")} />
    </Group>
  );
}

type RubricProps = {
  config: Sharing<"rubric" | "require_feedback" | "feedback_min_length" | "shares_feedback">;
};

function RubricFields({ config: whole }: RubricProps) {
  const [t, config] = [useText(), partOf(whole)];
  const rubric = config.at("rubric");
  const total = rubric.value.reduce((sum, { weight }) => sum + (weight || 0), 0) || 1;
  return (
    <>
      <ListFields<Schemas["Criterion"]>
        of={rubric}
        label={t("rubric")}
        hint={t("rubricHint")}
        noun={t("criterion")}
        blank={{ key: "", title: "", weight: 1, top_mark: 10 }}
        least={1}
        most={50}
      >
        {(one) => (
          <div className="org-fields filling">
            <Line of={one.at("title")} label={t("criterion")} />
            <Count
              of={one.at("weight")}
              label={t("weight", { share: Math.round((100 * (one.value.weight || 0)) / total) })}
              min={1}
              max={100}
            />
            <Count of={one.at("top_mark")} label={t("topMark")} min={1} max={100} />
          </div>
        )}
      </ListFields>
      <Group label={t("feedback")}>
        <Flag of={config.at("require_feedback")} label={t("requiresFeedback")} />
        {config.at("require_feedback").value && (
          <div className="org-fields">
            <Count
              of={config.at("feedback_min_length")}
              label={t("shortestFeedback")}
              min={0}
              max={10_000}
            />
          </div>
        )}
        <Flag
          of={config.at("shares_feedback")}
          label={t("sharesFeedback")}
          hint={t("sharesFeedbackHint")}
        />
      </Group>
    </>
  );
}
