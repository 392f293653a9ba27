import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../api";
import { PROJECT, useProject } from "../project";

export const MEMBER = `${PROJECT}/members/{username}` as const;

export function useMembers() {
  const { key, path } = useProject();
  return useQuery({
    queryKey: key("members"),
    queryFn: () => unwrap(api.GET(`${PROJECT}/members`, { params: { path } })),
  });
}

export function removeMember(project: string, username: string) {
  return unwrap(api.DELETE(MEMBER, { params: { path: { project, username } } }));
}
