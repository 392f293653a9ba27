import { api, idempotencyKey, queries, type Schemas, unwrap } from "../../api";
import { ROUND, type Round, useCompetition } from "../competition";

export const WORKSPACE = `${ROUND}/workspaces/{entry_id}` as const;

export type Place = ReturnType<typeof usePlace>;

/** One workspace: where it is, and how to write in it. */
export function usePlace(round: Round, entryId: string) {
  const competition = useCompetition();
  const path = { ...competition.path, round_key: round.key, entry_id: entryId };
  const queryKey = competition.key("workspace", round.key, entryId);

  async function post(body: Schemas["NewPost"]) {
    const request = { params: { path }, body, headers: idempotencyKey() };
    await unwrap(api.POST(`${WORKSPACE}/posts`, request));
    await queries.invalidateQueries({ queryKey });
  }

  return { round, path, queryKey, post, isOpen: round.status === "open" };
}
