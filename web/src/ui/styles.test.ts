import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "..");

/** The classes that a style sheet gives rules of their own. */
function classesIn(file: string) {
  const css = readFileSync(join(SOURCE, file), "utf8");
  return [...css.matchAll(/^\.([\w-]+)(?: \{|,)$/gm)].map((found) => found[1]!);
}

// A sheet stays once it has loaded, so a page would look different after a visit to another.
test("no two folders style the same class", () => {
  const folders = new Map<string, Set<string>>();
  for (const file of readdirSync(SOURCE, { recursive: true, encoding: "utf8" })) {
    for (const name of file.endsWith(".css") ? classesIn(file) : []) {
      folders.set(name, (folders.get(name) ?? new Set<string>()).add(file.split("/")[0]!));
    }
  }
  expect(folders.size).toBeGreaterThan(100);
  expect([...folders].filter(([, where]) => where.size > 1)).toEqual([]);
});
