import { afterEach, expect, test, vi } from "vitest";
import { instantOf, localTime, zoneAt } from "../../../ui/moments";
import { bind, moved, withNumber } from "./binding";
import { withKeys } from "./keys";

afterEach(() => void vi.unstubAllEnvs());

const keysOf = (titles: string[], reserved?: string[]) =>
  withKeys(
    titles.map((title) => ({ key: "", title })),
    "slot",
    reserved,
  ).map(({ key }) => key);

test("a key is made from a title, and is one that the API takes", () => {
  expect(keysOf(["  Résumé (PDF)!", "제안서", "보고서"])).toEqual(["resume-pdf", "slot", "slot-2"]);
  for (const key of keysOf(["x".repeat(200), "x".repeat(199)])) {
    expect(key).toMatch(/^[a-z0-9][a-z0-9_-]{0,39}$/);
  }
});

test("a renamed part keeps its key, and no new one takes it", () => {
  const parts = [
    { key: "", title: "Plan" },
    { key: "plan", title: "Old plan" },
  ];
  expect(withKeys(parts, "slot").map(({ key }) => key)).toEqual(["plan-2", "plan"]);
  expect(keysOf(["Plan"], ["plan"])).toEqual(["plan-2"]);
});

test("a change deep in a draft leaves the old draft as it was", () => {
  const [draft, set] = [{ rubric: [{ weight: 1 }, { weight: 2 }] }, vi.fn()];
  bind(draft, set).at("rubric").at(1).at("weight").set(5);
  expect(set).toHaveBeenCalledWith({ rubric: [{ weight: 1 }, { weight: 5 }] });
  expect(draft.rubric[1]).toEqual({ weight: 2 });
});

test("a fault and a fixed field reach their own controls, and none with a longer name", () => {
  const context = { faults: [{ field: "jury.0", message: "no" }], fixed: ["jury"] };
  const draft = bind({ jury: ["a"], jury_size: 1 }, vi.fn(), context);
  expect(draft.at("jury")).toMatchObject({ fault: undefined, faultWithin: "no", isFixed: true });
  expect(draft.at("jury").at(0)).toMatchObject({ fault: "no", isFixed: true });
  expect(draft.at("jury_size")).toMatchObject({ faultWithin: undefined, isFixed: false });
});

test("a blank drops a category's number, and a zero does not", () => {
  expect(withNumber({ a: 1, b: 2 }, "a", null)).toEqual({ b: 2 });
  expect(withNumber({ a: 1 }, "a", 0)).toEqual({ a: 0 });
});

test("an item moves up or down", () => {
  expect([moved([..."abc"], 2, 1), moved([..."abc"], 0, 1)]).toEqual([[..."acb"], [..."bac"]]);
});

test("a time is in the organiser's zone, with the offset of its own day", () => {
  vi.stubEnv("TZ", "Europe/Paris");
  expect(instantOf("2027-07-01T12:00")).toBe("2027-07-01T10:00:00.000Z");
  expect(localTime("2027-01-01T10:00:00Z")).toBe("2027-01-01T11:00");
  expect(zoneAt("2027-07-01T10:00:00Z")).toBe("Europe/Paris (GMT+2)");
  expect(instantOf("")).toBeNull();
});
