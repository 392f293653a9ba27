import { useMutation } from "@tanstack/react-query";
import { api, queries, type Schemas, unwrap } from "../../../../api";
import { reload, ROUND, type Round, useCompetition } from "../../../competition";
import { useRound } from "../../requests";

/** The answer shows at once: during a show nobody can wait for the rest of the page. */
export function useStageChange(round: Round) {
  const [{ params }, { key }] = [useRound(round), useCompetition()];
  return useMutation({
    scope: { id: "stage" }, // quick presses reach the server in their order
    mutationFn: (body: Schemas["StageChange"]) =>
      unwrap(api.POST(`${ROUND}/stage`, { params, body })),
    onSuccess: (stage) =>
      queries.setQueryData(key("watched-stage", round.key), {
        ...stage,
        readAt: performance.now(),
      }),
    onSettled: () => void reload(),
  });
}
