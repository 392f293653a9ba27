import type { Schemas } from "../../api";
import { isPassing } from "../../api/refusal";
import type { Answer } from "./log";
import { pause } from "./pause";

const OUTAGE_MS = 60_000; // a bench or a broker may be away for this long
const ANSWER_MS = 5000;
const RESTART_MS = 600_000; // the longest that a profile allows
const AGAIN_MS = 200;
const AFTER_AN_ERROR_MS = 2000;

type Command = Schemas["NewCommand"];
export type Deed = Command["action"];

function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Null if no answer came. However often it is sent, it has one id, and so is done once. */
export async function perform(
  post: (command: Command) => Promise<Answer | null>,
  call: Omit<Command, "id">,
  signal: AbortSignal,
): Promise<Answer | null> {
  const command = { ...call, id: newId() };
  const deadline = Date.now() + (call.action.do === "reset" ? RESTART_MS : ANSWER_MS) + OUTAGE_MS;
  while (!signal.aborted && Date.now() < deadline) {
    try {
      const answer = await post(command);
      if (answer) return answer;
      await pause(AGAIN_MS, signal);
    } catch (error) {
      if (!isPassing(error)) throw error;
      await pause(AFTER_AN_ERROR_MS, signal);
    }
  }
  return null;
}
