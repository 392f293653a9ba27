import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { api, paging, unwrap } from "../../api";
import { PROJECT, useProject } from "../../projects/project";
import type { Run } from "./run";

export const RUN = `${PROJECT}/bench-runs/{run}` as const;

const UNDER_WAY_MS = 1500;
const AT_REST_MS = 15_000;

/** Read again even at rest, since CI and other people start runs too. */
export function useRuns() {
  const { key, path } = useProject();
  return useInfiniteQuery({
    ...paging(key("bench-runs"), (cursor) =>
      unwrap(api.GET(`${PROJECT}/bench-runs`, { params: { path, query: { cursor } } })),
    ),
    select: ({ pages }) => pages.flatMap((page) => page.items),
    refetchInterval: ({ state }) => {
      const pages = state.data?.pages ?? [];
      const isUnderWay = pages.some(({ items }) => items.some((run) => !run.verdict));
      // Every page is read each time.
      return isUnderWay ? UNDER_WAY_MS * pages.length : AT_REST_MS;
    },
  });
}

export function useRun(id: string) {
  const { key, path } = useProject();
  return useQuery({
    queryKey: key("bench-run", id),
    queryFn: () => unwrap(api.GET(RUN, { params: { path: { ...path, run: id } } })),
    refetchInterval: ({ state: { data } }) => {
      if (data && !data.verdict) return UNDER_WAY_MS;
      return data?.verdict?.ending === "lost" && AT_REST_MS; // its result may yet come
    },
  });
}

export function useReport({ id, verdict }: Run) {
  const { key, path } = useProject();
  return useQuery({
    // A late result takes the place of a lost run's empty one.
    queryKey: key("bench-report", id, verdict?.ended_at),
    queryFn: () => unwrap(api.GET(`${RUN}/report`, { params: { path: { ...path, run: id } } })),
    staleTime: Infinity,
  });
}

export function useCase(run: string, number: number) {
  const { key, path } = useProject();
  return useQuery({
    queryKey: key("bench-case", run, number),
    queryFn: () =>
      unwrap(api.GET(`${RUN}/cases/{number}`, { params: { path: { ...path, run, number } } })),
    staleTime: Infinity,
  });
}

/** The most that one request gives. */
export function useLatestRuns({ verdict }: Run) {
  const { key, path } = useProject();
  const params = { path, query: { page_size: 100 } };
  return useQuery({
    queryKey: key("latest-bench-runs", verdict?.ended_at),
    queryFn: () => unwrap(api.GET(`${PROJECT}/bench-runs`, { params })),
    select: ({ items }) => items,
  });
}
