import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, type Schemas, unwrap } from "../../api";
import { useUnsaved } from "../../browser/unsaved";
import { Alert, Button, ErrorAlert } from "../../ui";
import { configOf, ROUND, type Round, useCompetition } from "../competition";
import { EntryChoices } from "../EntryChoices";
import { useText } from "./messages";
import { RankingList } from "./RankingList";
import { ReadButton } from "./ReadButton";

type Props = { round: Round; session: Schemas["SessionView"]; poll: Schemas["PollView"] };

/** Give it the poll's number as its `key`, so that a runoff starts from a blank one. */
export function Ballot({ round, session, poll }: Props) {
  const [t, { path, reload }] = [useText(), useCompetition()];
  const [changed, setChanged] = useState<string[]>();
  const ranking = changed ?? poll.own_ballot ?? [];
  const casting = useMutation({
    mutationFn() {
      const params = { path: { ...path, round_key: round.key, category: session.category } };
      const body = { poll: poll.number, ranking };
      return unwrap(api.PUT(`${ROUND}/sessions/{category}/ballot`, { params, body }));
    },
    onSettled: reload,
  });
  const entries = session.candidates.filter(({ id }) => poll.candidates.includes(id));
  const isCast = poll.own_ballot?.join() === ranking.join();
  useUnsaved(ranking.length > 0 && !isCast && !casting.isPending, t("notCastYet"));
  return (
    <>
      {configOf<"deliberation">(round).mode === "FULL_RANKING" ? (
        <RankingList entries={entries} ranking={ranking} onChange={setChanged} />
      ) : (
        <EntryChoices
          legend={t("pickOne")}
          entries={entries}
          value={ranking[0]}
          onChange={(id) => setChanged([id])}
          aside={(entry) => <ReadButton entry={entry} />}
        />
      )}
      <ErrorAlert error={casting.error} />
      {poll.own_ballot && (
        <Alert tone={isCast ? "success" : "warning"}>{t(isCast ? "isCast" : "notRecast")}</Alert>
      )}
      <div>
        <Button
          variant={isCast ? "secondary" : "primary"}
          disabled={ranking.length === 0}
          busy={casting.isPending}
          onClick={() => casting.mutate()}
        >
          {t(poll.own_ballot ? "recast" : "cast")}
        </Button>
      </div>
    </>
  );
}
