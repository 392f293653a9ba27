import type { Schemas } from "../../api";
import { Refusal } from "../../api/refusal";
import { pause } from "./pause";

export const IDLE_MINUTES = 15;

const RENEW_MS = 15_000;
const TURN_MS = 1000;
const LASTS_MS = 60_000;
const QUEUE_MS = 3_600_000;

type View = Pick<Schemas["LeaseView"], "id" | "position">;
type Calls = {
  take: () => Promise<View>;
  renew: (id: string) => Promise<View>;
  end: (id: string) => Promise<unknown>;
};

export type Standing =
  | { is: "none"; why?: "idle" | "ended" | "tooLong"; error?: unknown }
  | { is: "asking" }
  | { is: "waiting"; id: string; position: number }
  | { is: "held"; id: string; signal: AbortSignal };

/** One turn at a device: the wait for it, and then its keeping. */
export class Lease {
  private id?: string;
  private usedAt = 0;
  private over = new AbortController();
  private doubt = new AbortController();

  constructor(
    private calls: Calls,
    private show: (standing: Standing) => void,
  ) {}

  async take() {
    this.show({ is: "asking" });
    try {
      const view = await this.calls.take();
      this.id = view.id;
      if (this.over.signal.aborted)
        this.giveBack(); // the page was left meanwhile
      else await this.keep(view);
    } catch (error) {
      this.release({ error });
    }
  }

  touch() {
    this.usedAt = Date.now();
  }

  /** Renews it now, to learn whether somebody has ended it. */
  check() {
    this.doubt.abort();
  }

  release(reason: Omit<Extract<Standing, { is: "none" }>, "is"> = {}) {
    if (this.over.signal.aborted) return;
    this.over.abort();
    this.giveBack();
    this.show({ is: "none", ...reason });
  }

  private giveBack() {
    if (this.id) this.calls.end(this.id).catch(() => {}); // it expires by itself
  }

  private async keep({ id, position }: View) {
    const [{ signal }, askedAt] = [this.over, Date.now()];
    let renewedAt = askedAt;
    this.touch();
    while (!signal.aborted) {
      this.show(position ? { is: "waiting", id, position } : { is: "held", id, signal });
      this.doubt = new AbortController();
      await pause(position ? TURN_MS : RENEW_MS, signal, this.doubt.signal);
      if (signal.aborted) return;
      if (position) this.touch(); // waiting is not idling
      if (position && Date.now() - askedAt > QUEUE_MS) return this.release({ why: "tooLong" });
      if (Date.now() - this.usedAt >= IDLE_MINUTES * 60_000) return this.release({ why: "idle" });
      try {
        ({ position } = await this.calls.renew(id));
        renewedAt = Date.now();
      } catch (error) {
        const isGone = error instanceof Refusal && [401, 403, 404].includes(error.status);
        if (isGone) this.id = undefined;
        if (isGone || Date.now() - renewedAt >= LASTS_MS) this.release({ why: "ended" });
      }
    }
  }
}
