import type { Schemas } from "../api";

export type ProjectRole = Schemas["ProjectRole"];

export const ROLES: ProjectRole[] = ["viewer", "reporter", "tester", "owner"];

/** Each role may do all that the ones before it may. */
export const includes = (role: ProjectRole, least: ProjectRole) =>
  ROLES.indexOf(role) >= ROLES.indexOf(least);
