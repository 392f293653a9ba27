import { useEffect, useState } from "react";
import { Card, LinkButton, Loaded, Time } from "../../../ui";
import { type Round, useCompetition } from "../../competition";
import { useWords } from "../../words";
import { EntryLink, Figures } from "../displays";
import { HandInMark } from "../entries/HandInMark";
import { useEveryEntry } from "../requests";
import { FilterSelect, Rows } from "../Rows";
import { useOutcome } from "./Gate";
import { useText } from "./messages";

const STATES = ["handedIn", "late", "missing"] as const;

/** For an intake, or a submission round. */
export function CollectingDesk({ round }: { round: Round }) {
  return round.status === "planned" && round.type !== "intake" ? null : <HandIns round={round} />;
}

function HandIns({ round }: { round: Round }) {
  const [t, w, { home, href }] = [useText(), useWords(), useCompetition()];
  const [filter, setFilter] = useState("");
  const entries = useEveryEntry();

  // The whole list is many requests, so it is read again only when the counts have moved.
  const outcome = useOutcome(round).data;
  const { refetch } = entries;
  useEffect(
    () => void refetch({ cancelRefetch: false }),
    [refetch, outcome?.entrants, outcome?.advancing.length],
  );

  const position = home.rounds.findIndex(({ key }) => key === round.key);
  const fromHere = home.rounds.slice(position).map(({ key }) => key);
  return (
    <Card
      title={t("handIns")}
      actions={<LinkButton href={href("entries")}>{t("toEntries")}</LinkButton>}
    >
      <Loaded query={entries}>
        {(all) => {
          const rows = all
            .filter(({ is_withdrawn, reached }) => !is_withdrawn && fromHere.includes(reached))
            .map((entry) => ({ entry, handIn: entry.handed_in[round.key] }));
          const byState = {
            handedIn: rows.filter(({ handIn }) => handIn),
            late: rows.filter(({ handIn }) => handIn?.timing === "late"),
            missing: rows.filter(({ handIn }) => !handIn),
          };
          return (
            <>
              <Figures of={STATES.map((state) => [t(state), byState[state].length])} />
              <Rows
                label={t("handIns")}
                rows={byState[filter as keyof typeof byState] ?? rows}
                keyOf={({ entry }) => entry.id}
                entryOf={({ entry }) => entry}
                empty={filter ? undefined : t("noEntries")}
                filters={
                  rows.length > 0 && (
                    <FilterSelect
                      label={t("status")}
                      all={t("anyStatus")}
                      options={STATES.map((state) => [state, t(state)])}
                      value={filter}
                      onChange={setFilter}
                    />
                  )
                }
                columns={[
                  { head: w("entry"), cell: ({ entry }) => <EntryLink entry={entry} /> },
                  { head: t("status"), cell: ({ handIn }) => <HandInMark handIn={handIn} /> },
                  {
                    head: t("when"),
                    cell: ({ handIn }) => handIn && <Time value={handIn.at} />,
                    kind: "wide-only",
                  },
                ]}
              />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
