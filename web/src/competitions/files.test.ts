import { expect, it } from "vitest";
import { faultIn, sizeOf } from "./files";

it("finds a file's fault before it is sent", () => {
  const limits = { max_file_size_mb: 1, suffixes: [".pdf", ".png"] };
  expect(faultIn({ name: "PLAN.PDF", size: 2 ** 20 }, limits)).toBeUndefined();
  expect(faultIn({ name: "plan.pdf", size: 2 ** 20 + 1 }, limits)).toBe("tooLarge");
  expect(faultIn({ name: "plan.pdf.exe", size: 1 }, limits)).toBe("wrongType");
  expect(faultIn({ name: "plan.pdf", size: 0 }, limits)).toBe("empty");
  expect(faultIn({ name: "anything", size: 1 }, { max_file_size_mb: 1 })).toBeUndefined();
});

it("gives a size in its nearest unit", () => {
  expect([9, 2048, 2.5 * 2 ** 20].map(sizeOf)).toEqual(["9 B", "2 KB", "2.5 MB"]);
});
