import { expect, it } from "vitest";
import { type Post, threadOf } from "./threads";

it("puts each reply under its comment, and leaves other files' comments out", () => {
  const parents = { file: null, other: null, a: "file", b: "file", c: "other", d: "a", e: "d" };
  const posts = Object.entries(parents).map(([id, reply_to]) => ({ id, reply_to }) as Post);
  const thread = threadOf(posts, "file").map(({ post, depth }) => `${post.id}${depth}`);
  expect(thread).toEqual(["a0", "d1", "e2", "b0"]);
});
