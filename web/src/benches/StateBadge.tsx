import { Badge } from "../ui";
import { type Bench, type Device, stateOf } from "./bench";
import { useText } from "./messages";

const TONES = { free: "success", inUse: "info", unusable: "danger", offline: "neutral" } as const;

export function StateBadge({ bench, device }: { bench: Bench; device: Device }) {
  const state = stateOf(bench, device);
  return <Badge tone={TONES[state]}>{useText()(state)}</Badge>;
}
