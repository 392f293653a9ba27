import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Answer, asText, extended, MOST_LINES, NO_LOG } from "./log";
import { type Watch, watch } from "./watching";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function answer(texts: string[], rest: Partial<Answer> = {}) {
  const lines = texts.map((text, number) => ({ number, at: 0, source: "device", text }));
  return { lines, cursor: 7, partial: "", fault: "", ...rest } as Answer;
}

async function watched(ms: number, reply: () => Promise<Answer | null>, isHidden = false) {
  const [read, stopper] = [
    vi.fn<(query: object) => Promise<Answer | null>>(reply),
    new AbortController(),
  ];
  const shown: Watch[] = [];
  const show = (next: Watch) => shown.push(next);
  const watching = watch(NO_LOG, { read, show, isHidden, signal: stopper.signal });
  await vi.advanceTimersByTimeAsync(ms);
  stopper.abort();
  await watching;
  return { queries: read.mock.calls.flat(), last: shown.at(-1)! };
}

test("only the latest lines are kept, each under a key of its own", () => {
  const log = extended(extended(NO_LOG, answer(Array(MOST_LINES).fill("old"))), answer(["new"]));
  expect(new Set(log.entries.map(({ key }) => key)).size).toBe(MOST_LINES);
  expect([log.entries.length, log.entries.at(-1)?.text]).toEqual([MOST_LINES, "new"]);
});

test("a gap is shown once, on the next line that comes", () => {
  const log = [
    answer([], { has_gap: true }),
    answer(["a", "b"], { has_more: true }),
    answer(["c"], { has_gap: true }),
  ].reduce(extended, NO_LOG);
  expect(log.entries.map(({ followsGap }) => followsGap)).toEqual([true, false, false]);
});

test("a fault with no cursor does not begin the log again", () => {
  const log = extended(NO_LOG, answer(["a"]));
  expect(extended(log, answer([], { cursor: 0, fault: "No such device." }))).toBe(log);
});

test("the downloaded log names its crashes", () => {
  const lines: Answer["lines"] = [
    { number: 1, at: 1, source: "sent", text: "led", crash: null },
    { number: 2, at: 1.5, source: "device", text: "Guru", crash: "panic" },
  ];
  expect(asText(extended(NO_LOG, answer([], { lines, partial: "ESP" })))).toBe(
    "1970-01-01T00:00:01.000Z > led\n1970-01-01T00:00:01.500Z   [panic] Guru\nESP\n",
  );
});

test("it reads on from the cursor and the half line", async () => {
  const { queries } = await watched(200, async () => answer(["a"], { partial: "> " }));
  expect(queries).toEqual([
    { after: 0, wait: 0, partial: "" },
    { after: 7, wait: 5, partial: "> " },
  ]);
});

test.each([
  ["nothing new, at once", async () => answer([]), 61],
  ["no answer", async () => null, 10],
  ["an unplugged board", async () => answer([], { fault: "The port is gone." }), 10],
  ["an error", () => Promise.reject(new Error()), 10],
  ["a flood", async () => answer(["a"], { has_more: true }), 401],
])("with %s, it keeps trying and is no busy loop", async (_, reply, mostInAMinute) => {
  const { queries } = await watched(60_000, reply);
  expect(queries.length).toBeGreaterThan(5);
  expect(queries.length).toBeLessThanOrEqual(mostInAMinute);
});

test("one lost answer is not worth a warning, and two are", async () => {
  expect((await watched(500, async () => null)).last.isSilent).toBe(false);
  expect((await watched(1500, async () => null)).last.isSilent).toBe(true);
});

test("a hidden page keeps no request waiting", async () => {
  const { queries } = await watched(25_000, async () => answer(["a"]), true);
  expect(queries).toMatchObject([{ wait: 0 }, { wait: 0 }, { wait: 0 }]);
});
