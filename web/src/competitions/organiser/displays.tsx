import type { ReactNode } from "react";
import { Alert, Meter, type Tone } from "../../ui";
import { useCompetition } from "../competition";
import { EntryLabel, type EntryName } from "../EntryLabel";
import { useWords } from "../words";
import "./organiser.css";

export function EntryLink({ entry }: { entry: EntryName | undefined }) {
  const { home, href, categoryTitle } = useCompetition();
  if (!entry) return null;
  const category = home.categories.length > 1 ? categoryTitle(entry.category) : undefined;
  return <EntryLabel entry={entry} href={href(`entries/${entry.id}`)} category={category} />;
}

/** Somebody whose account is erased has no name. */
export function usePersonName() {
  const w = useWords();
  return (name: string | null | undefined) => name || w("erased");
}

export function Figures({ of }: { of: [label: string, value: ReactNode][] }) {
  return (
    <dl className="org-figures">
      {of.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Progress(props: { label: string; value: number; max: number; tone?: Tone }) {
  return (
    <div className="org-progress">
      <span>
        {props.value} / {props.max}
      </span>
      <Meter {...props} value={Math.min(props.value, props.max)} />
    </div>
  );
}

export function Notes({ tone, title, notes }: { tone: Tone; title: string; notes: string[] }) {
  if (notes.length === 0) return null;
  return (
    <Alert tone={tone} title={title}>
      <ul className="org-notes">
        {notes.map((note, index) => (
          <li key={index}>{note}</li>
        ))}
      </ul>
    </Alert>
  );
}
