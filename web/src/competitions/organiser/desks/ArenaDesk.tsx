import { useQuery } from "@tanstack/react-query";
import { Fragment } from "react";
import { api, unwrap } from "../../../api";
import { useAddressQuery } from "../../../browser/address";
import { Alert, Button, Card, ErrorAlert, Loaded } from "../../../ui";
import { Attempts } from "../../arena/Attempts";
import { Scoreboard } from "../../arena/Scoreboard";
import { ROUND, type Round } from "../../competition";
import { useWords } from "../../words";
import { Notes } from "../displays";
import { EntryPicker } from "../Picker";
import { NOW_AND_THEN_MS, useRound } from "../requests";
import { useChange } from "../useChange";
import { useText } from "./messages";

type Props = { round: Round };

function useArena(round: Round, entry = "") {
  const { params, key, isOpen } = useRound(round);
  return useQuery({
    queryKey: key("arena", entry),
    queryFn: () => unwrap(api.GET(`${ROUND}/arena`, { params: { ...params, query: { entry } } })),
    refetchInterval: isOpen && entry !== "" && NOW_AND_THEN_MS,
  });
}

export function ArenaDesk({ round }: Props) {
  return (
    <>
      <Problems round={round} />
      {round.status !== "planned" && (
        <>
          <Scoreboard round={round} />
          <Teams round={round} />
        </>
      )}
    </>
  );
}

function Problems({ round }: Props) {
  const [t, { params, isOpen }] = [useText(), useRound(round)];
  const regrading = useChange(() => unwrap(api.POST(`${ROUND}/regrading`, { params })));
  const regrade = isOpen && (
    <Button busy={regrading.isPending} onClick={() => regrading.mutate()}>
      {t("regrade")}
    </Button>
  );
  return (
    <Card title={t("problems")} actions={regrade}>
      <ErrorAlert error={regrading.error} />
      {regrading.data && (
        <Alert>{t(regrading.data.count ? "regraded" : "nothingToRegrade", regrading.data)}</Alert>
      )}
      <Loaded query={useArena(round)}>
        {({ problems, warnings }) => (
          <>
            {problems.length === 0 && <p className="muted">{t("noProblems")}</p>}
            <ol className="org-sequence">
              {problems.map(({ id, title, slug }, index) => (
                <li key={id}>
                  <span className="ordinal">{index + 1}</span>
                  <div className="org-name">
                    <span>{title}</span>
                    <span className="hint">{slug}</span>
                  </div>
                </li>
              ))}
            </ol>
            <Notes tone="warning" title={t("exposed")} notes={warnings} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Teams({ round }: Props) {
  const [t, w, { params, key }, [query, change]] = [
    useText(),
    useWords(),
    useRound(round),
    useAddressQuery(),
  ];
  const entry = query.get("entry");
  const teams = useQuery({
    queryKey: key("teams"),
    queryFn: () => unwrap(api.GET(`${ROUND}/scoreboard`, { params })),
    select: ({ rows }) => rows.map((row) => row.entry),
  });
  return (
    <Card title={t("attempts")}>
      <Loaded query={teams}>
        {(entries) => (
          <EntryPicker
            label={w("team")}
            entries={entries}
            initial={entry ? [entry] : []}
            least={1}
            most={1}
            onChange={([entry = null]) => change({ entry })}
          />
        )}
      </Loaded>
      {entry && <TeamsWork round={round} entry={entry} />}
    </Card>
  );
}

function TeamsWork({ round, entry }: Props & { entry: string }) {
  return (
    <Loaded query={useArena(round, entry)}>
      {({ problems }) =>
        problems.map(({ id, title, attempts }) => (
          <Fragment key={id}>
            <h3>{title}</h3>
            <Attempts round={round} attempts={attempts} />
          </Fragment>
        ))
      }
    </Loaded>
  );
}
