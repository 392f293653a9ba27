import { useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "../../api";
import { COMPETITION, type Round, useCompetition } from "../competition";

export type Member = Schemas["MemberRow"];

/** For what other people change while an organiser looks on. */
export const NOW_AND_THEN_MS = 10_000;
export const LIVE_MS = 2000;

/** The `params` of a request in this competition, with the rest of its path. */
export function useAt() {
  const { path } = useCompetition();
  return <More extends object>(more?: More) => ({ params: { path: { ...path, ...more! } } });
}

/** What a request about a round needs, and a key for reading something of it. */
export function useRound(round: Round) {
  const { path, key } = useCompetition();
  return {
    params: { path: { ...path, round_key: round.key } },
    key: (...parts: unknown[]) => key("desk", round.key, round.status, ...parts),
    isOpen: round.status === "open",
  };
}

export function usePeople() {
  const [{ key }, at] = [useCompetition(), useAt()];
  return useQuery({
    queryKey: key("people"),
    queryFn: () => unwrap(api.GET(`${COMPETITION}/people`, at())),
  });
}

/** Every page of them, to choose among. There are 2,000 at most. */
export function useEveryEntry() {
  const { key, path } = useCompetition();
  return useQuery({
    queryKey: key("every-entry"),
    staleTime: NOW_AND_THEN_MS,
    async queryFn({ signal }) {
      const entries: Schemas["EntryRow"][] = [];
      let cursor: string | undefined;
      do {
        const params = { path, query: { cursor, page_size: 100 } };
        const page = await unwrap(api.GET(`${COMPETITION}/entries`, { params, signal }));
        entries.push(...page.items);
        cursor = page.next_cursor ?? undefined;
      } while (cursor);
      return entries;
    },
  });
}
