import type { Round } from "../../../competition";
import { Shortlist } from "../evaluation/Shortlist";
import { Audience } from "./Audience";
import { Console } from "./Console";
import "./final.css";

export function FinalDesk({ round }: { round: Round }) {
  return (
    <>
      {round.status === "open" && <Console round={round} />}
      <Audience round={round} />
      {round.status !== "planned" && <Shortlist round={round} />}
    </>
  );
}
