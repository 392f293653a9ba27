import { useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "../../api";
import { configOf, ROUND, type Round, useCompetition } from "../competition";

const PACE_MS = 15_000;

/** `readAt` is by `performance.now()`, which setting this computer's clock does not move. */
export type OwnArena = Schemas["ArenaView"] & { readAt: number };

/** Read again all the time: gradings end, and teammates spend attempts. */
export function useArena(round: Round) {
  const { key, path } = useCompetition();
  const params = { path: { ...path, round_key: round.key } };
  const opensAt = configOf<"arena">(round).opens_at;
  return useQuery({
    queryKey: key("own-arena", round.key),
    async queryFn(): Promise<OwnArena> {
      const arena = await unwrap(api.GET(`${ROUND}/arena`, { params }));
      return { ...arena, readAt: performance.now() };
    },
    refetchOnWindowFocus: true,
    refetchInterval({ state }) {
      const attempts = state.data?.problems.flatMap((problem) => problem.attempts) ?? [];
      if (attempts.some(({ status }) => status === "GRADING")) return 1000;
      // Every team that waits for the start gets the problems at the same moment.
      const toStart = Date.parse(opensAt ?? "") - Date.parse(state.data?.now ?? "");
      return toStart > 0 ? Math.min(toStart, PACE_MS) : PACE_MS;
    },
  });
}
