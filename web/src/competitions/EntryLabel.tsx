import { Link } from "wouter";
import type { Schemas } from "../api";
import "./entries.css";

export type EntryName = Schemas["EntryName"];
type Props = { entry: EntryName; href?: string; category?: string };

/** Its title, over its number and its team. */
export function EntryLabel({ entry, href, category }: Props) {
  const notes = [`#${entry.id}`, entry.team !== entry.title && entry.team, category];
  return (
    <span className="entry-label">
      <strong>{href ? <Link href={href}>{entry.title}</Link> : entry.title}</strong>{" "}
      <span className="hint">{notes.filter(Boolean).join(" · ")}</span>
    </span>
  );
}
