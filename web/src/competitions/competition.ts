import { createContext, useContext } from "react";
import { queries, type Schemas } from "../api";

export const COMPETITION = "/api/v1/competitions/{competition}";
export const ROUND = `${COMPETITION}/rounds/{round_key}` as const;
export const ENTRY = `${COMPETITION}/entries/{entry_id}` as const;
export const KEY = "competitions";

export type Home = Schemas["CompetitionHome"];
export type Round = Schemas["RoundView"];
export type Part = Home["parts"][number];

type Configs = {
  intake: Schemas["IntakeConfig"];
  filtering: Schemas["FilteringConfig"];
  evaluation: Schemas["EvaluationConfig"];
  submission: Schemas["SubmissionConfig"];
  mentoring: Schemas["MentoringConfig"];
  live_final: Schemas["LiveFinalConfig"];
  deliberation: Schemas["DeliberationConfig"];
  arena: Schemas["ArenaConfig"];
};
export type RoundType = keyof Configs;

/** The server fills every default in, but keeps a few fields from all but organisers. */
export type ConfigOf<Type extends RoundType> = Required<Configs[Type]>;

/** The API's types do not tie a config to its round's type, so the caller says which it is. */
export const configOf = <Type extends RoundType>(round: Round) => round.config as ConfigOf<Type>;

export const CurrentCompetition = createContext<Home | null>(null);

/** The competition whose frame this is in. */
export function useCompetition() {
  const home = useContext(CurrentCompetition)!;
  return {
    home,
    reload,
    isOrganiser: home.parts.includes("organiser"),
    is: (part: Part) => home.parts.includes(part),
    /** For the API's `params`. */
    path: { competition: home.id },
    /** For a query that `reload` reads again. */
    key: (...parts: unknown[]) => [KEY, home.id, ...parts],
    href: (page = "") => addressOf(home.id, page),
    categoryTitle: (key: string) => home.categories.find((one) => one.key === key)?.title ?? key,
  };
}

export const addressOf = (id: string, page = "") => `/competitions/${id}${page && "/"}${page}`;

/** One change shows in many views: closing a round moves the tasks, the entries and the results. */
export function reload() {
  queries.removeQueries({ queryKey: [KEY], type: "inactive" });
  return queries.invalidateQueries({ queryKey: [KEY] });
}
