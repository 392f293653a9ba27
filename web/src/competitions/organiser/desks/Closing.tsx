import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, type Schemas, unwrap } from "../../../api";
import { Button, Checkbox, FormDialog, ReasonField, type Values } from "../../../ui";
import { reload, ROUND, type Round, useCompetition } from "../../competition";
import { scoreText } from "../../marks";
import { Notes } from "../displays";
import { EntryPicker } from "../Picker";
import { useRound } from "../requests";
import { useText } from "./messages";
import { type Cut, selectionOf } from "./selection";

type Outcome = Schemas["RoundOutcome"];
type Props = { round: Round; outcome: Outcome };

export function Closing({ round, outcome }: Props) {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  // What is on the page may be ten seconds old, which is too old to decide on.
  const reading = useMutation({ mutationFn: reload, onSuccess: () => setIsOpen(true) });
  return (
    <>
      <Button
        variant={outcome.gaps.length + outcome.blockers.length ? "secondary" : "primary"}
        disabled={outcome.blockers.length > 0}
        busy={reading.isPending}
        onClick={() => reading.mutate()}
      >
        {t("close")}
      </Button>
      {isOpen && <ClosingDialog round={round} outcome={outcome} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function ClosingDialog({ round, outcome, onClose }: Props & { onClose: () => void }) {
  const [t, { params }, { home }] = [useText(), useRound(round), useCompetition()];
  const [isFree, setIsFree] = useState(false);
  // A late review can move a cut while this is open. What was chosen for the old one then lapses.
  const version = JSON.stringify([isFree, outcome.cuts]);
  const [choice, setChoice] = useState({ version, picked: new Map<string, string[]>() });
  const picked = choice.version === version ? choice.picked : new Map<string, string[]>();
  const { selected, needsReason } = selectionOf(outcome.cuts, picked, isFree);
  const cuts = home.categories.flatMap(({ key }) =>
    outcome.cuts.filter((cut) => cut.category === key),
  );
  const isLast = home.rounds.at(-1)?.key === round.key;

  async function close({ text }: Values) {
    const body = { selected, accepts_gaps: Boolean(text("accepts_gaps")), reason: text("reason") };
    await unwrap(api.POST(`${ROUND}/close`, { params, body })).finally(reload);
  }

  return (
    <FormDialog
      wide={cuts.length > 0}
      title={t("closeOne", { title: round.title })}
      description={t(isLast ? "closeLastHint" : "closeHint")}
      verb={t("close")}
      send={close}
      onClose={onClose}
    >
      {(field) => (
        <>
          {cuts.map((cut) => (
            <CutChoice
              key={`${cut.category} ${version}`}
              {...{ cut, outcome, isFree }}
              onChange={(ids) =>
                setChoice({ version, picked: new Map(picked).set(cut.category, ids) })
              }
            />
          ))}
          {cuts.length > 0 && (
            <Checkbox
              label={t("chooseFreely")}
              hint={t("chooseFreelyHint")}
              checked={isFree}
              onChange={(event) => setIsFree(event.target.checked)}
            />
          )}
          {needsReason && <ReasonField required {...field("reason")} />}
          <Notes tone="warning" title={t("gaps")} notes={outcome.gaps} />
          {outcome.gaps.length > 0 && (
            <Checkbox name="accepts_gaps" required label={t("acceptGaps")} />
          )}
        </>
      )}
    </FormDialog>
  );
}

type Choosing = { cut: Cut; outcome: Outcome; isFree: boolean; onChange: (ids: string[]) => void };

function CutChoice({ cut, outcome, isFree, onChange }: Choosing) {
  const [t, { categoryTitle }] = [useText(), useCompetition()];
  const category = categoryTitle(cut.category);
  if (!isFree && cut.tied.length === 0) {
    return <p className="wraps">{t("byRanking", { category, count: cut.places })}</p>;
  }
  const tied = new Set(cut.tied);
  const rows = outcome.standings.filter(({ entry }) =>
    isFree ? entry.category === cut.category : tied.has(entry.id),
  );
  const notes = new Map(
    rows.map(({ entry, rank, score }) => [
      entry.id,
      t("rankAndScore", { rank, score: scoreText(score) }),
    ]),
  );
  const places = isFree ? cut.places : cut.places - cut.clear.length;
  return (
    <EntryPicker
      label={category}
      hint={
        isFree ? undefined : t("tieAtCut", { clear: cut.clear.length, tied: tied.size, places })
      }
      entries={rows.map(({ entry }) => entry)}
      noteOn={({ id }) => notes.get(id)!}
      initial={isFree ? cut.clear : []}
      least={places}
      most={places}
      onChange={onChange}
    />
  );
}
