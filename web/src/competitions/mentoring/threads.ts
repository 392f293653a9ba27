import type { Schemas } from "../../api";

export type Post = Schemas["PostView"];
export type Comment = { post: Post; depth: number };

/** A file's comments as they are read: each is followed by its replies, the oldest first. */
export function threadOf(posts: Post[], parent: string, depth = 0): Comment[] {
  return posts
    .filter((post) => post.reply_to === parent)
    .flatMap((post) => [{ post, depth }, ...threadOf(posts, post.id, depth + 1)]);
}
