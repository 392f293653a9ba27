import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../api";

type Filters = { search?: string; difficulty?: string; kind?: string; tag?: string };

/** Every page of them, since one's own progress is a filter that the API does not have. */
export function useProblems({ search, difficulty, kind, tag }: Filters = {}) {
  const filters = {
    search: search || undefined,
    difficulty: difficulty || undefined,
    kind: kind || undefined,
    tag: tag || undefined,
  };
  const read = (page: number) =>
    unwrap(
      api.GET("/api/v1/problems", { params: { query: { ...filters, page, page_size: 100 } } }),
    );
  return useQuery({
    queryKey: ["catalogue", filters],
    placeholderData: keepPreviousData,
    async queryFn() {
      const first = await read(1);
      const length = Math.max(0, Math.ceil(first.total / first.page_size) - 1);
      const rest = await Promise.all(Array.from({ length }, (_, index) => read(index + 2)));
      return { ...first, items: [first, ...rest].flatMap((page) => page.items) };
    },
  });
}

export function usePaths() {
  return useQuery({
    queryKey: ["catalogue", "paths"],
    queryFn: () => unwrap(api.GET("/api/v1/paths")),
  });
}

/** An archived problem has no title to show, so it goes by its slug. */
export function useProblemTitle() {
  const problems = useProblems().data?.items;
  return (row: { problem_id: number; problem_slug: string }) =>
    problems?.find(({ id }) => id === row.problem_id)?.title ?? row.problem_slug;
}
