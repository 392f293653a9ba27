import { useMutation } from "@tanstack/react-query";
import { useEffect, useMemo, useRef, useState } from "react";
import { api, isPassing, queries, type Schemas, unwrap } from "../../api";
import { useRemembered } from "../../browser/remembered";
import { draftOf } from "../../drafts/drafts";
import { useMe } from "../../session";
import { ROUND, type Round, useCompetition } from "../competition";
import { SCORECARDS } from "./requests";
import { type Marking, markingIn, type Scorecard } from "./scoring";

const PAUSE_MS = 800;
const RETRY_MS = 5000;

/**
 * A scorecard as it is being filled in. Each change is kept on this device at once, and leaves it
 * when the server has that very change, as a draft or submitted.
 */
export function useMarking(round: Round, card: Scorecard) {
  const [owner, { home, key, path }] = [useMe()?.id, useCompetition()];
  const id = `scorecard.${home.id}.${round.key}.${card.entry.id}`;
  const kept = useMemo(() => draftOf(owner, id), [owner, id]);
  const isOpen = round.status === "open";
  const unsent = useRemembered(kept);
  const [typed, setTyped] = useState(() => markingIn(kept.get()));
  const { marks = {}, feedback = "" } = (isOpen && (typed ?? card.draft)) || card.submitted || {};
  const marking: Marking = { marks, feedback };

  async function put(sent: Marking, is_draft: boolean) {
    const params = { path: { ...path, round_key: round.key, entry_id: card.entry.id } };
    const body = { ...sent, is_draft };
    const saved = await unwrap(api.PUT(`${ROUND}/scorecards/{entry_id}`, { params, body }));
    const queryKey = key(SCORECARDS, round.key);
    await queries.cancelQueries({ queryKey }); // a read that is under way may be older than this
    queries.setQueryData<Schemas["Scorecards"]>(
      queryKey,
      (all) =>
        all && { ...all, items: all.items.map((c) => (c.entry.id === saved.entry.id ? saved : c)) },
    );
    if (kept.get() === JSON.stringify(sent)) kept.set(null);
  }

  // One scope sends them in turn, so that a slow draft cannot land on what was submitted after it.
  const scope = { id };
  const drafting = useMutation({
    scope,
    async mutationFn() {
      const latest = markingIn(kept.get());
      if (latest) await put(latest, true);
    },
  });
  const submitting = useMutation({
    scope,
    mutationFn: (sent: Marking) => put(sent, false),
    onSuccess: () => void queries.invalidateQueries({ queryKey: key(), exact: true }),
  });

  const { mutate: saveDraft, error: failure } = drafting;
  const lastTried = useRef<string>(null);
  useEffect(() => {
    const isRetry = unsent === lastTried.current && failure !== null;
    if (!isOpen || unsent === null || (isRetry && !isPassing(failure))) return;
    const timer = setTimeout(
      () => {
        lastTried.current = unsent;
        saveDraft();
      },
      isRetry ? RETRY_MS : PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [isOpen, unsent, failure, saveDraft]);
  useEffect(() => () => void (isOpen && kept.get() && saveDraft()), [isOpen, kept, saveDraft]);

  function change(changes: Partial<Marking>) {
    const next = { ...marking, ...changes };
    setTyped(next);
    kept.set(JSON.stringify(next));
    if (submitting.isError) submitting.reset();
  }

  const isUnsent = isOpen && unsent !== null;
  return { marking, change, submitting, isUnsent, isStranded: isUnsent && failure !== null };
}
