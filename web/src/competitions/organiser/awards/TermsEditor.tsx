import { type ReactNode, useState } from "react";
import { api, idempotencyKey, unwrap } from "../../../api";
import { askToLeave } from "../../../browser/unsaved";
import { Button, Dialog, Loaded } from "../../../ui";
import { COMPETITION, reload, useCompetition } from "../../competition";
import type { Binding } from "../forms/binding";
import { Choice, Group, Line, Prose } from "../forms/controls";
import { DraftForm } from "../forms/DraftForm";
import { withKeys } from "../forms/keys";
import { RuleFields } from "../forms/RuleFields";
import { AnyEntryPicker, Picker } from "../Picker";
import { useAt, usePeople } from "../requests";
import { AWARD, type Award, type Terms, termsOf } from "./award";
import { useText } from "./messages";

const MODES = ["STAY_IN_MAIN", "SEPARATE_POOL"] as const;

export function useDrawableRounds() {
  const { rounds } = useCompetition().home;
  return rounds.filter(({ type, status }) => type === "evaluation" && status !== "closed");
}

/** A button, and the dialog in which an award is made or changed. */
export function TermsEditor({ award, icon }: { award?: Award; icon?: ReactNode }) {
  const [t, at, rounds] = [useText(), useAt(), useDrawableRounds()];
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  const title = award ? t("editOne", { title: award.title }) : t("add");
  const blank: Terms = {
    title: "",
    description: "",
    round: rounds[0]?.key ?? "",
    mode: "STAY_IN_MAIN",
    rules: [],
    added: [],
    left_out: [],
    judges: [],
  };

  async function save(terms: Terms) {
    const body = { ...terms, rules: withKeys(terms.rules, "rule") };
    await unwrap(
      award
        ? api.PUT(AWARD, { ...at({ award_id: award.id }), body })
        : api.POST(`${COMPETITION}/awards`, { ...at(), body, headers: idempotencyKey() }),
    );
    await reload();
    close();
  }

  return (
    <>
      <Button
        variant={award ? "secondary" : "primary"}
        aria-label={title}
        onClick={() => setIsOpen(true)}
      >
        {icon}
        {award ? t("edit") : title}
      </Button>
      {isOpen && (
        <Dialog wide title={title} onClose={() => askToLeave(close)}>
          <DraftForm initial={award ? termsOf(award) : blank} send={save} onCancel={close}>
            {(terms) => (
              <>
                <Line of={terms.at("title")} label={t("title")} />
                <Prose of={terms.at("description")} label={t("description")} most={2000} rows={2} />
                <JudgeChoice of={terms.at("judges")} />
                {(!award || award.status === "draft") && <PoolFields terms={terms} />}
              </>
            )}
          </DraftForm>
        </Dialog>
      )}
    </>
  );
}

function JudgeChoice({ of }: { of: Binding<string[]> }) {
  const [t, { juries }] = [useText(), useCompetition().home];
  const [initial] = useState(of.value);
  return (
    <Loaded query={usePeople()}>
      {({ staff }) => (
        <Picker
          label={t("judges")}
          hint={t("judgesHint")}
          options={[
            ...staff
              .filter(({ part }) => part === "judge")
              .map(({ id, name, jury }) => ({
                id,
                title: name,
                note: juries.find(({ key }) => key === jury)?.title,
              })),
            ...initial
              .filter((id) => !staff.some((one) => one.id === id))
              .map((id) => ({ id, title: t("formerJudge") })),
          ]}
          initial={initial}
          onChange={of.set}
          most={50}
          error={of.faultWithin}
        />
      )}
    </Loaded>
  );
}

function PoolFields({ terms }: { terms: Binding<Terms> }) {
  const [t, { home }, drawable] = [useText(), useCompetition(), useDrawableRounds()];
  const { round, mode, added, left_out } = terms.value;
  const rounds = home.rounds.filter((one) => drawable.includes(one) || one.key === round);
  return (
    <>
      <Group label={t("pool")}>
        <div className="field-row">
          <Choice
            of={terms.at("round")}
            label={t("round")}
            options={rounds.map(({ key, title }) => [key, title])}
          />
          <Choice
            of={terms.at("mode")}
            label={t("mode")}
            hint={t(`about_${mode}`)}
            options={MODES.map((one) => [one, t(one)])}
          />
        </div>
      </Group>
      <RuleFields of={terms.at("rules")} hint={t("rulesHint")} round={round} />
      <details>
        <summary>{t("exceptions", { count: added.length + left_out.length })}</summary>
        <div className="columns tab-panel">
          {(["added", "left_out"] as const).map((name) => (
            <AnyEntryPicker
              key={name}
              label={t(name)}
              initial={terms.value[name]}
              onChange={terms.at(name).set}
            />
          ))}
        </div>
      </details>
    </>
  );
}
