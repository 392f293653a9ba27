import type { Home, Round } from "./competition";

type Caller = Pick<Home, "me" | "parts">;

/** The caller, as a judge of this round's jury. */
export function seatIn({ config }: Round, { me }: Caller) {
  const jury = "jury" in config ? config.jury : null;
  return jury ? me.find((member) => member.jury === jury) : undefined;
}

/** What a round's page holds for the caller, besides an organiser's desk. */
export function viewOf(round: Round, caller: Caller) {
  const is = (part: Home["parts"][number]) => caller.parts.includes(part);
  if (round.status === "planned") return undefined;
  switch (round.type) {
    case "evaluation":
      return seatIn(round, caller) && "scorecards";
    case "live_final":
      return seatIn(round, caller) ? "liveScoring" : "runningOrder";
    case "deliberation": // a judge of any jury may stand in
      return is("judge") ? "ballots" : undefined;
    case "mentoring":
      return is("mentor") || is("team") ? "workspaces" : undefined;
    case "arena":
      return "arena";
    default:
      return undefined;
  }
}
