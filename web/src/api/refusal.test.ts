import { expect, test } from "vitest";
import { Refusal } from "./refusal";

test("a field is called what the page calls it", () => {
  const refusal = new Refusal(422, {
    detail: "skills.2: is too long; style: is unknown",
    errors: [
      { field: "skills.2", message: "is too long" },
      { field: "style", message: "is unknown" },
    ],
  });
  expect(refusal.inWords({ skills: "Skills" })).toBe("Skills: is too long; style: is unknown");
  expect(refusal.inWords()).toBe(refusal.message);
});

test("a proxy's page is no message", () => {
  expect(new Refusal(502, "<h1>Bad Gateway</h1>").inWords({ goal: "Goal" })).toBe("");
});
