import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../api";
import { ROUND, type Round, useCompetition } from "../competition";

/** Read again all the time: gradings end, and teammates spend attempts. */
export function useArena(round: Round) {
  const { key, path } = useCompetition();
  const params = { path: { ...path, round_key: round.key } };
  return useQuery({
    queryKey: key("own-arena", round.key),
    queryFn: () => unwrap(api.GET(`${ROUND}/arena`, { params })),
    refetchOnWindowFocus: true,
    refetchInterval({ state }) {
      const attempts = state.data?.problems.flatMap((problem) => problem.attempts) ?? [];
      return attempts.some(({ status }) => status === "GRADING") ? 1000 : 15_000;
    },
  });
}
