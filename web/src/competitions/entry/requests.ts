import { useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "../../api";
import { configOf, ENTRY, useCompetition } from "../competition";

export type Entry = Schemas["EntryPage"];

export function useEntry(id: string) {
  const { home, key, path } = useCompetition();
  const params = { path: { ...path, entry_id: id } };
  return useQuery({
    // A round that opens or closes changes what the entry shows.
    queryKey: key("entry-page", id, home.open_round),
    queryFn: () => unwrap(api.GET(ENTRY, { params })),
    placeholderData: (earlier) => (earlier?.id === id ? earlier : undefined),
    refetchOnWindowFocus: true,
    // Windows open and deadlines pass while a team waits on the page.
    refetchInterval: ({ state }) =>
      state.data?.documents.some(({ timing }) => timing !== null) === true && 30_000,
  });
}

/** Every competition begins with its intake. */
export function useIntake() {
  const round = useCompetition().home.rounds[0]!;
  return { round, ...configOf<"intake">(round) };
}

export const takesWork = ({ timing }: Schemas["RoundDocuments"]) =>
  timing !== null && timing !== "early" && timing !== "closed";

/** What the caller may do to an entry. The server has the last word. */
export function useRights(entry: Entry) {
  const [{ home, isOrganiser, path }, { round }] = [useCompetition(), useIntake()];
  const isOwn = entry.id === home.entry_id;
  const isTaking = entry.documents.some((one) => one.round === round.key && takesWork(one));
  return {
    isOwn,
    isOrganiser,
    isInside: isOwn || isOrganiser,
    mayEdit: isOrganiser || (isOwn && isTaking),
    /** For the API's `params`. */
    path: { ...path, entry_id: entry.id },
  };
}
