import { type Answer, extended, type Log } from "./log";
import { pause } from "./pause";

const WAIT_SECONDS = 5;
// A longer one might not fit in an address. Without it, the bench answers at once.
const LONGEST_PARTIAL = 200;
const BUSY_MS = 150;
const QUIET_MS = 1000;
const SLOWEST_MS = 10_000;

export type Watch = {
  log: Log;
  /** The bench has not answered for a while. */
  isSilent?: boolean;
  fault?: string;
  error?: unknown;
};

type Options = {
  read: (query: { after: number; wait: number; partial: string }) => Promise<Answer | null>;
  show: (watch: Watch) => void;
  /** Nobody is looking, so it reads seldom, and keeps no request waiting on the server. */
  isHidden: boolean;
  signal: AbortSignal;
};

/** Reads a device's output from where the log ends. Every way round the loop has a pause. */
export async function watch(log: Log, { read, show, isHidden, signal }: Options) {
  let failures = 0;
  while (!signal.aborted) {
    const [before, began] = [log, Date.now()];
    const partial = log.partial.length > LONGEST_PARTIAL ? "" : log.partial;
    const wait = isHidden || !log.cursor || failures ? 0 : WAIT_SECONDS;
    let error: unknown;
    const answer = await read({ after: log.cursor, wait, partial }).catch((thrown) => {
      error = thrown;
      return null;
    });
    if (signal.aborted) return;

    failures = answer && !answer.fault ? 0 : failures + 1;
    if (answer) log = extended(log, answer);
    show({ log, error, fault: answer?.fault, isSilent: !answer && !error && failures > 1 });

    const hasNews = log.count !== before.count || log.partial !== before.partial;
    const quiet = Math.min(QUIET_MS, QUIET_MS - (Date.now() - began));
    if (answer?.has_more) await pause(BUSY_MS, signal);
    else if (isHidden) await pause(SLOWEST_MS, signal);
    else if (failures) await pause(Math.min(QUIET_MS * 2 ** (failures - 1), SLOWEST_MS), signal);
    else await pause(hasNews ? BUSY_MS : Math.max(quiet, 0), signal);
  }
}
