import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../api";
import { PROJECT, useProject } from "../projects/project";

export const BENCHES = `${PROJECT}/benches` as const;
export const LEASE = `${PROJECT}/leases/{lease}` as const;

const REFRESHED_EVERY_MS = 3000;

export function useBenches() {
  const { key, path } = useProject();
  return useQuery({
    queryKey: key("benches"),
    queryFn: () => unwrap(api.GET(BENCHES, { params: { path } })),
    refetchInterval: REFRESHED_EVERY_MS,
  });
}

/** It goes out even if the page is closing. */
export function endLease(project: string, lease: string) {
  return unwrap(api.DELETE(LEASE, { params: { path: { project, lease } }, keepalive: true }));
}
