import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Refusal } from "../../api/refusal";
import { Lease, type Standing } from "./lease";

const MINUTE = 60_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

function taken(position: number | null = null) {
  const view = { id: "a", position };
  const calls = {
    take: async () => view,
    renew: vi.fn(async () => view),
    end: vi.fn(async () => {}),
  };
  const shown: Standing[] = [];
  const lease = new Lease(calls, (standing) => shown.push(standing));
  void lease.take();
  return { lease, view, ...calls, now: () => shown.at(-1) };
}

test("it is renewed every 15 seconds until it is released", async () => {
  const { lease, renew, end } = taken();
  await pass(MINUTE);
  lease.release();
  await pass(MINUTE);
  expect([renew.mock.calls.length, end.mock.calls]).toEqual([4, [["a"]]]);
});

test("it is released 15 minutes after its last use, and waiting does not count", async () => {
  const { lease, view, end, now } = taken(2);
  await pass(20 * MINUTE);
  expect(now()).toMatchObject({ is: "waiting", position: 2 });
  view.position = null;
  await pass(14 * MINUTE);
  lease.touch();
  await pass(14 * MINUTE);
  expect(now()).toMatchObject({ is: "held" });
  await pass(1.5 * MINUTE);
  expect([now(), end.mock.calls.length]).toEqual([{ is: "none", why: "idle" }, 1]);
});

test("one that is granted after the page was left is given back", async () => {
  const { lease, renew, end } = taken();
  lease.release();
  await pass(MINUTE);
  expect([renew.mock.calls.length, end.mock.calls]).toEqual([0, [["a"]]]);
});

test("it outlives a short outage, and not one as long as itself", async () => {
  const { renew, now } = taken();
  renew.mockRejectedValue(new Refusal(0));
  await pass(50_000);
  expect(now()).toMatchObject({ is: "held" });
  await pass(15_000);
  expect(now()).toEqual({ is: "none", why: "ended" });
});

test("a check learns at once that an owner has ended it", async () => {
  const { lease, renew, end, now } = taken();
  await pass(1);
  renew.mockRejectedValue(new Refusal(404));
  lease.check();
  await pass(1);
  expect([now(), end.mock.calls.length]).toEqual([{ is: "none", why: "ended" }, 0]);
});
