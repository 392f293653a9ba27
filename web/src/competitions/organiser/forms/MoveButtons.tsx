import { ArrowDown, ArrowUp } from "lucide-react";
import { Button } from "../../../ui";
import { useText } from "./messages";

type Props = { name: string; at: number; first?: number; last: number; move: (to: number) => void };

/** At an end a button is not disabled outright, which would drop the keyboard's focus. */
export function MoveButtons({ name, at, first = 0, last, move }: Props) {
  const t = useText();
  return (["up", "down"] as const).map((way) => {
    const to = way === "up" ? at - 1 : at + 1;
    const isPossible = first <= to && to <= last;
    return (
      <Button
        key={way}
        variant="ghost"
        small
        aria-label={t(way, { name })}
        aria-disabled={!isPossible || undefined}
        onClick={() => isPossible && move(to)}
      >
        {way === "up" ? <ArrowUp /> : <ArrowDown />}
      </Button>
    );
  });
}
