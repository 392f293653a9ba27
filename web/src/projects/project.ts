import { createContext, useContext } from "react";
import { queries, type Schemas } from "../api";
import { includes, type ProjectRole } from "./roles";

export const PROJECT = "/api/v1/projects/{project}";
export const KEY = "projects";

type Query = Record<string, string | number | null | undefined>;

export const CurrentProject = createContext<Schemas["ProjectView"] | null>(null);

/** The project whose frame this is in. */
export function useProject() {
  const { name, role } = useContext(CurrentProject)!;
  return {
    name,
    /** For the API's `params`. */
    path: { project: name },
    may: (least: ProjectRole) => includes(role, least),
    key: (...parts: unknown[]) => [KEY, name, ...parts],
    href: (page = "", query: Query = {}) => addressOf(name, page, query),
  };
}

export function addressOf(project: string, page = "", query: Query = {}) {
  const given = Object.entries(query).filter(([, value]) => value);
  const search = new URLSearchParams(
    given.map(([name, value]) => [name, String(value)]),
  ).toString();
  return `/projects/${project}${page && "/"}${page}${search && "?"}${search}`;
}

/** One change shows in many views: a new defect moves the dashboard, the gate and its test. */
export function refresh() {
  queries.removeQueries({ queryKey: [KEY], type: "inactive" });
  return queries.invalidateQueries({ queryKey: [KEY] });
}
