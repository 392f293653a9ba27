import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Refusal } from "../../api/refusal";
import { packed, unpacked } from "./bodies";
import { perform } from "./commands";
import type { Answer } from "./log";
import { afterSending, NO_RECALL, stepped } from "./recall";

const CALL = { device: "esp", action: { do: "send", text: "status" } } as const;
const { signal } = new AbortController();

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("after a 202 or an outage, the very same command is sent again", async () => {
  const answer = { is_ok: true } as Answer;
  const post = vi.fn().mockResolvedValueOnce(null).mockRejectedValueOnce(new Refusal(503));
  const performing = perform(post.mockResolvedValue(answer), CALL, signal);
  await vi.runAllTimersAsync();
  expect(await performing).toBe(answer);
  await perform(post, CALL, signal);
  const [first, second, third, next] = post.mock.calls.flat();
  expect(first.id).toMatch(/^[0-9a-f]{32}$/);
  expect([second, third]).toEqual([first, first]);
  expect(next.id).not.toBe(first.id);
});

test("it gives up on a silent bench, and at once on a refusal", async () => {
  const performing = perform(async () => null, CALL, signal);
  await vi.advanceTimersByTimeAsync(66_000);
  expect(await performing).toBeNull();
  await expect(perform(() => Promise.reject(new Refusal(404)), CALL, signal)).rejects.toThrow();
});

test("the arrows go through earlier commands, and back to what was being typed", () => {
  let recall = NO_RECALL;
  for (const text of ["a", "b", "b", " "]) recall = afterSending({ ...recall, text });
  recall = { ...recall, text: "half" };
  const seen = ([1, 1, 1, -1, -1, -1] as const).map((by) => (recall = stepped(recall, by)).text);
  expect(seen).toEqual(["b", "a", "a", "b", "half", "half"]);
});

test("a body travels as UTF-8, and is read in either Base64 alphabet", () => {
  const { body, headers } = packed('{"문": "???>>>"}');
  expect([unpacked(body!), headers]).toEqual([
    '{"문": "???>>>"}',
    { "Content-Type": "application/json" },
  ]);
  expect(unpacked("Pz8_Pj4-")).toBe("???>>>");
});
