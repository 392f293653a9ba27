import type { ReactNode } from "react";
import { Link } from "wouter";
import { Alert, Meter, type Tone } from "../../ui";
import { useCompetition } from "../competition";
import { useWords } from "../words";
import type { EntryName } from "./requests";
import "./organiser.css";

export function EntryLink({ entry }: { entry: EntryName | undefined }) {
  const { home, href, categoryTitle } = useCompetition();
  if (!entry) return null;
  const notes = [
    entry.team !== entry.title && entry.team,
    home.categories.length > 1 && categoryTitle(entry.category),
  ];
  return (
    <div className="org-name">
      <Link href={href(`entries/${entry.id}`)}>
        <span className="muted">#{entry.id}</span> {entry.title}
      </Link>
      <span className="hint">{notes.filter(Boolean).join(" · ")}</span>
    </div>
  );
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

export const scoreText = (score: number | null) => score?.toFixed(2) ?? "–";
