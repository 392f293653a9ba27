import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { api, unwrap } from "../../api";
import { reload, ROUND, type Round, useCompetition } from "../competition";
import type { Stage } from "./stage";

export function useStage(round: Round, everyMs = 2000) {
  const { key, path } = useCompetition();
  const params = { path: { ...path, round_key: round.key } };
  const found = useQuery({
    queryKey: key("watched-stage", round.key),
    async queryFn(): Promise<Stage> {
      const stage = await unwrap(api.GET(`${ROUND}/stage`, { params }));
      return { ...stage, readAt: performance.now() };
    },
    refetchInterval: round.status !== "closed" && everyMs,
    refetchOnWindowFocus: true,
  });
  const hasJustEnded = found.data?.is_over && round.status !== "closed";
  useEffect(() => {
    if (hasJustEnded) void reload();
  }, [hasJustEnded]);
  return found;
}
