import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../api";
import { COMPETITION, ROUND, type Round, useCompetition } from "../competition";

export const SCORECARDS = "own-scorecards";

export function useScorecards(round: Round) {
  const { key, path } = useCompetition();
  const params = { path: { ...path, round_key: round.key } };
  return useQuery({
    queryKey: key(SCORECARDS, round.key),
    queryFn: () => unwrap(api.GET(`${ROUND}/scorecards`, { params })),
    // Windows open and close, and organisers assign more.
    refetchInterval: round.status === "open" && 30_000,
    refetchOnWindowFocus: true,
  });
}

/** Those that the caller judges. An organiser is sent all of them. */
export function useOwnAwards() {
  const { home, key, path, is } = useCompetition();
  const isOwn = (judges?: string[]) => !judges || home.me.some(({ id }) => judges.includes(id));
  return useQuery({
    queryKey: key("own-awards"),
    queryFn: () => unwrap(api.GET(`${COMPETITION}/awards`, { params: { path } })),
    select: ({ items }) => items.filter(({ terms }) => isOwn(terms?.judges)),
    enabled: is("judge"),
    refetchOnWindowFocus: true,
  });
}
