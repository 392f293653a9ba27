import { expect, test } from "vitest";
import { contentOf, formOf, missingFrom, newBug, suggestedSlug } from "./form";
import { rebased } from "./rebase";

const GOLDEN = "def fee(total):\n    if total >= 50:\n        return 0\n    return 3\n";
const BUG = GOLDEN.replace(">=", ">");

test("a bug follows an edit elsewhere in the golden code", () => {
  const edit = (code: string) => `import math\n\n${code.replace("3", "4")}`;
  expect(rebased(BUG, GOLDEN, edit(GOLDEN))).toBe(edit(BUG));
});

test("a bug does not follow an edit of its own line", () => {
  expect(rebased(BUG, GOLDEN, GOLDEN.replace("50", "60"))).toBeUndefined();
});

test("a title suggests a slug", () => {
  expect(suggestedSlug(" Café's 2nd fee! ")).toBe("cafe-s-2nd-fee");
  expect(suggestedSlug("배송비")).toBe("");
});

test("labels lose their spaces, blanks and repeats", () => {
  expect(contentOf({ ...formOf(), tags: " a, b c,,a, " }).tags).toEqual(["a", "b c"]);
});

test("a new bug takes an id that no other has", () => {
  const form = formOf({ buggy_implementations: [{ id: "bug-2", buggy_code: BUG }] });
  expect(newBug(form).id).toBe("bug-3");
});

test("a field of spaces is still missing", () => {
  expect(missingFrom({ ...formOf(), title: " ", slug: "a", golden_code: GOLDEN })).toEqual([
    "title",
    "description_md",
  ]);
});
