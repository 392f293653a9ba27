import { type ComponentType, useEffect } from "react";
import { useLocation } from "wouter";
import { api, unwrap } from "../../../api";
import { useAddressQuery } from "../../../browser/address";
import { Alert, Page } from "../../../ui";
import { reload, ROUND, type Round, type RoundType, useCompetition } from "../../competition";
import { useWords } from "../../words";
import { Line } from "../forms/controls";
import { DraftForm } from "../forms/DraftForm";
import { useRound } from "../requests";
import { ArenaFields } from "./ArenaFields";
import { IntakeFields, SubmissionFields } from "./collecting";
import { FilteringFields } from "./FilteringFields";
import { DeliberationFields, EvaluationFields, LiveFinalFields } from "./judged";
import { MentoringFields } from "./MentoringFields";
import { useText } from "./messages";
import { keyedConfig } from "./saving";

// Each takes the config of its own type, which the API's types cannot say that a round has.
const FIELDS: Record<RoundType, ComponentType<{ config: never; round: Round }>> = {
  intake: IntakeFields,
  filtering: FilteringFields,
  evaluation: EvaluationFields,
  submission: SubmissionFields,
  mentoring: MentoringFields,
  live_final: LiveFinalFields,
  deliberation: DeliberationFields,
  arena: ArenaFields,
};

export function RoundEditor({ round }: { round: Round }) {
  const [t, w, [query], [, navigate]] = [useText(), useWords(), useAddressQuery(), useLocation()];
  const [{ home, href }, { params, isOpen }] = [useCompetition(), useRound(round)];
  const { type, title, config } = round;
  const Fields = FIELDS[type];
  const leave = () => navigate(href(query.has("back") ? `rounds/${round.key}` : "settings"));
  useEffect(() => void scrollTo(0, 0), []);

  async function save(draft: Pick<Round, "title" | "config">) {
    const body = {
      type,
      title: draft.title.trim(),
      config: keyedConfig(draft.config, home.rounds),
    };
    await unwrap(api.PUT(ROUND, { params, body }));
    await reload();
    leave();
  }

  return (
    <Page title={t("editOne", { title })} lead={`${w(type)} · ${t(`about_${type}`)}`}>
      <div className="card org-form">
        <DraftForm
          initial={{ title, config }}
          fixed={isOpen ? round.fixed.map((name) => `config.${name}`) : []}
          send={save}
          onCancel={leave}
        >
          {(draft) => (
            <>
              <Line of={draft.at("title")} label={t("title")} />
              {round.status === "closed" ? (
                <Alert>{t("onlyTitle")}</Alert>
              ) : (
                <Fields config={draft.at("config") as never} round={round} />
              )}
            </>
          )}
        </DraftForm>
      </div>
    </Page>
  );
}
