import { expect, test } from "vitest";
import { keyedConfig, type Settings, settingsOf } from "./saving";

const keyed = (key: string) => ({ key, title: key });

test("a category that is removed leaves the mixes that named it", () => {
  const before: Settings = {
    title: "Prize",
    description_md: "",
    is_listed: true,
    categories: [keyed("a"), keyed("b")],
    policy: { cap: 3, ratio: { a: 2, b: 1 } },
    juries: [{ ...keyed("main"), policy: { ratio: { b: 1 } } }],
  };
  const after = settingsOf(before, { categories: [keyed("a")] });
  expect(after.policy).toEqual({ cap: 3, ratio: { a: 2 } });
  expect(after.juries[0]?.policy).toEqual({ ratio: null });
});

test("a new document takes no key of another round's, and a config gains no list", () => {
  const config = { grace_minutes: 5, slots: [{ key: "", title: "보고서" }] };
  expect(keyedConfig(config, [{ config: { slots: [keyed("document")] } }])).toEqual({
    grace_minutes: 5,
    slots: [{ key: "document-2", title: "보고서" }],
  });
});
