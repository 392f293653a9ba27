import type { Schemas } from "../../../api";
import { COMPETITION } from "../../competition";

export const AWARD = `${COMPETITION}/awards/{award_id}` as const;

export type Award = Schemas["AwardView"];
export type Terms = Required<Schemas["AwardTerms"]>;

/** An organiser always gets them, with every default filled in. */
export const termsOf = (award: Award) => award.terms as Terms;
