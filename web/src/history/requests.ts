import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../api";
import { PROJECT, useProject } from "../projects/project";

type Options = { refetchInterval?: number };

/** It is cheap, so other pages read it too, for the branches, environments and latest commits. */
export function useDashboard(branch?: string, options?: Options) {
  const { key, path } = useProject();
  return useQuery({
    queryKey: key("dashboard", branch),
    queryFn: () => unwrap(api.GET(`${PROJECT}/dashboard`, { params: { path, query: { branch } } })),
    placeholderData: keepPreviousData,
    ...options,
  });
}

/** With no commit, of the main branch's latest. */
export function useGate(commit?: string, options?: Options) {
  const { key, path } = useProject();
  return useQuery({
    queryKey: key("gate", commit),
    queryFn: () => unwrap(api.GET(`${PROJECT}/gate`, { params: { path, query: { commit } } })),
    ...options,
  });
}
