import type { Round } from "../competition";

export default function Tickets({ round }: { round: Round }) {
  return round.title;
}
