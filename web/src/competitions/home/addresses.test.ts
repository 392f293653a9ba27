import { expect, it } from "vitest";
import type { Schemas } from "../../api";
import { pageOf } from "./addresses";

type Task = Schemas["TaskView"];
const task = (page: Task["page"], part: Task["part"]) => ({ page, part, round: "r3" }) as Task;

it("leads a team to its own entry", () => {
  expect(pageOf(task("entry", "team"), { entry_id: "7", parts: ["team"] })).toBe("entries/7");
});

it("leads an organiser who judges to the view that each task is for", () => {
  const home = { entry_id: null, parts: ["organiser", "judge"] as Task["part"][] };
  expect(pageOf(task("round", "organiser"), home)).toBe("rounds/r3");
  expect(pageOf(task("round", "judge"), home)).toBe("rounds/r3?as=judge");
  expect(pageOf(task("awards", "judge"), home)).toBe("awards?as=judge");
  expect(pageOf(task("round", "judge"), { ...home, parts: ["judge"] })).toBe("rounds/r3");
});
