import {
  keepPreviousData,
  QueryClient,
  type QueryKey,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/react-query";
import { chosenLanguage } from "../i18n";
import { api, token, unwrap } from "./client";
import { isPassing } from "./refusal";

export const queries = new QueryClient({
  defaultOptions: {
    // The server may be on this very machine, so being offline is no reason to wait.
    queries: {
      networkMode: "always",
      retry: (failures, error) => failures < 2 && isPassing(error),
      refetchOnWindowFocus: false,
    },
    mutations: { networkMode: "always" },
  },
});

// No query's key needs to name the language or the caller.
chosenLanguage.subscribe(() => void queries.invalidateQueries());
token.subscribe(() => void queries.resetQueries());

export function useSite() {
  return useQuery({
    queryKey: ["site"],
    queryFn: () => unwrap(api.GET("/api/v1/site")),
    staleTime: 60_000,
  });
}

type Read<Page> = (cursor: string | undefined) => Promise<Page>;
type Cursor = { next_cursor?: string | null };

/** How to read what the API pages with a cursor: the options for `useInfiniteQuery`. */
export function paging<Page extends Cursor>(
  queryKey: QueryKey,
  read: Read<Page>,
  { isFiltered = false } = {},
) {
  return {
    queryKey,
    queryFn: ({ pageParam }: { pageParam: string | undefined }) => read(pageParam),
    // The old rows stay while a search is typed, so that the table does not blink.
    placeholderData: isFiltered ? keepPreviousData : undefined,
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page: Page) => page.next_cursor ?? undefined,
  };
}

/** A paged list. Its `data` is every item read so far. */
export function usePaged<Item>(
  queryKey: QueryKey,
  read: Read<{ items: Item[] } & Cursor>,
  options?: { isFiltered?: boolean },
) {
  return useInfiniteQuery({
    ...paging(queryKey, read, options),
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}
