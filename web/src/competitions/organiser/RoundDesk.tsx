import type { Round } from "../competition";

export default function RoundDesk({ round }: { round: Round }) {
  return round.title;
}
