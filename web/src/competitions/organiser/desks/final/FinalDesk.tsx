import type { Round } from "../../../competition";
import { Shortlist } from "../evaluation/Shortlist";
import { Audience } from "./Audience";

export function FinalDesk({ round }: { round: Round }) {
  return (
    <>
      <Audience round={round} />
      {round.status !== "planned" && <Shortlist round={round} />}
    </>
  );
}
