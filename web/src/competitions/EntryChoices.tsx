import { type ReactNode, useId } from "react";
import { EntryLabel, type EntryName } from "./EntryLabel";

type Props = {
  legend: string;
  hideLegend?: boolean;
  entries: EntryName[];
  value: string | null | undefined;
  disabled?: boolean;
  onChange: (id: string) => void;
  /** What stands at the end of an entry's row. */
  aside?: (entry: EntryName) => ReactNode;
};

/** One of several entries, in rows that are large enough for a thumb. */
export function EntryChoices(props: Props) {
  const { legend, hideLegend, entries, value, disabled, onChange, aside } = props;
  const name = useId();
  return (
    <fieldset className="entry-choices" disabled={disabled}>
      <legend className={hideLegend ? "visually-hidden" : undefined}>{legend}</legend>
      {entries.map((entry) => (
        <div key={entry.id} className="entry-choice">
          <label>
            <input
              type="radio"
              name={name}
              checked={entry.id === value}
              onChange={() => onChange(entry.id)}
            />
            <EntryLabel entry={entry} />
          </label>
          {aside?.(entry)}
        </div>
      ))}
    </fieldset>
  );
}
