import { expect, test } from "vitest";
import type { Bench, Want } from "../bench";
import { flawOf } from "./firmware";
import { candidatesFor } from "./wants";

test("an image has from one byte to 16 MB", () => {
  const flaws = [0, 1, 2 ** 24, 2 ** 24 + 1].map((size) => flawOf({ size }));
  expect(flaws).toEqual(["imageEmpty", undefined, undefined, "imageTooLarge"]);
});

const BENCHES = [
  {
    name: "lab",
    suites: ["checks"],
    devices: [
      { name: "door", tags: ["s3", "audio"], allow: ["flash"] },
      { name: "chest", tags: ["s3"], allow: [] },
    ],
  },
  { name: "attic", suites: [], devices: [{ name: "door", tags: ["s3"], allow: ["flash"] }] },
] as unknown as Bench[];

test.each<[Want, boolean, string[]]>([
  [{}, false, ["door", "chest"]],
  [{}, true, ["door"]],
  [{ tags: ["s3", "audio"] }, false, ["door"]],
  [{ devices: ["chest"] }, false, ["chest"]],
  [{ bench: "attic" }, false, []],
])("%j, with an image: %s, fits %j", (want, flashes, names) => {
  const candidates = candidatesFor(BENCHES, "checks", want, flashes);
  expect(candidates.map(({ device }) => device.name)).toEqual(names);
});
