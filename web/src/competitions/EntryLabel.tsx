import type { Schemas } from "../api";
import "./entries.css";

export type EntryName = Schemas["EntryName"];

/** Its title, over its number and its team. */
export function EntryLabel({ entry }: { entry: EntryName }) {
  return (
    <span className="entry-label">
      <strong>{entry.title}</strong>{" "}
      <span className="hint">
        #{entry.id} · {entry.team}
      </span>
    </span>
  );
}
