import { useMutation, useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../api";
import { useProject } from "../../projects/project";
import { LEASE } from "../requests";
import { type Deed, perform } from "./commands";

export type Hold = { device: string; id: string; signal: AbortSignal };

function usePerform({ device, id, signal }: Hold) {
  const path = { ...useProject().path, lease: id };
  return (action: Deed) =>
    perform(
      async (body) =>
        (await unwrap(api.POST(`${LEASE}/commands`, { params: { path }, body, signal }))).answer,
      { device, action },
      signal,
    );
}

export function useCommand(hold: Hold) {
  return useMutation({ mutationFn: usePerform(hold), gcTime: 0 });
}

/** The commands and routes that the device's profile names. They are hints, and may be missing. */
export function useDescription(hold: Hold) {
  const perform = usePerform(hold);
  return useQuery({
    queryKey: ["device-description", hold.id],
    queryFn: async () => (await perform({ do: "describe" }))?.description ?? null,
    staleTime: Infinity,
  }).data;
}
