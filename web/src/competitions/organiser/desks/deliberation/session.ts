import type { Schemas } from "../../../../api";
import { ROUND, type Round } from "../../../competition";
import { useRound } from "../../requests";

export const SESSION = `${ROUND}/sessions/{category}` as const;

export type Session = Schemas["SessionView"];
export type Props = { round: Round; session: Session };

export function useSessionParams({ round, session }: Props) {
  return { path: { ...useRound(round).params.path, category: session.category } };
}
