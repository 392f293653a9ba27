import { useEffect, useId, useRef, useState } from "react";
import { Badge, Loaded, type Values } from "../../ui";
import { useCompetition } from "../competition";
import type { EntryName } from "../EntryLabel";
import { Fault } from "./forms/controls";
import { useText } from "./messages";
import { useEveryEntry } from "./requests";
import { SearchField } from "./Rows";
import { isFound, nameOf } from "./searching";

type Choosing = {
  label: string;
  hint?: string;
  /** In a form, `pickedIn` reads the choice by this. */
  name?: string;
  error?: string;
  initial?: string[];
  onChange?: (chosen: string[]) => void;
  least?: number;
  most?: number;
  /** The order in which they are ticked counts, and is shown. */
  isOrdered?: boolean;
  disabled?: boolean;
};

const FEW = 8;
const MOST_SHOWN = 50;

export const pickedIn = (values: Values, name: string) =>
  values.text(name).split(",").filter(Boolean);

/** Chooses among any number of things. What is chosen is never hidden, unless by a search. */
export function Picker(
  props: Choosing & { options: { id: string; title: string; note?: string }[] },
) {
  const { label, hint, name, error, options, least = 0, most = Infinity, isOrdered } = props;
  const [t, group] = [useText(), useId()];
  const [chosen, setChosen] = useState(props.initial ?? []);
  const [search, setSearch] = useState("");
  const list = useRef<HTMLFieldSetElement>(null);
  const places = new Map(chosen.map((id, index) => [id, index + 1]));
  const found = options.filter((one) => isFound(`${one.title} ${one.note ?? ""}`, search));
  const shown = found.filter((one, index) => index < MOST_SHOWN || places.has(one.id));
  const isSingle = most === 1 && least === 1;

  useEffect(() => {
    const first = list.current?.querySelector<HTMLInputElement>("input:not([type=hidden])");
    first?.setCustomValidity(chosen.length < least ? t("chooseMore", { count: least }) : "");
  });

  function toggle(id: string) {
    const others = isSingle ? [] : chosen.filter((one) => one !== id);
    const next = places.has(id) ? others : [...others, id];
    setChosen(next);
    props.onChange?.(next);
  }

  return (
    <fieldset ref={list} className="org-group minor" disabled={props.disabled}>
      <legend>
        {label}
        {!isSingle && (
          <span className="muted">
            {" · "}
            {t(least === most ? "chosenOf" : "chosen", { count: chosen.length, most })}
          </span>
        )}
      </legend>
      {hint && <p className="hint">{hint}</p>}
      {options.length > FEW && <SearchField within={label} value={search} onChange={setSearch} />}
      <div className="org-picker" role="group" aria-label={t("choices")} tabIndex={0}>
        {shown.map(({ id, title, note }) => (
          <label key={id} className="checkbox">
            <input
              type={isSingle ? "radio" : "checkbox"}
              name={group}
              checked={places.has(id)}
              disabled={!isSingle && chosen.length >= most && !places.has(id)}
              onChange={() => toggle(id)}
            />
            <span>
              {title}
              {note && <span className="hint">{note}</span>}
            </span>
            {isOrdered && places.has(id) && <Badge tone="info">{places.get(id)}</Badge>}
          </label>
        ))}
        {found.length === 0 && <p className="hint">{t(search ? "noMatch" : "nothingToChoose")}</p>}
        {found.length > shown.length && (
          <p className="hint">{t("searchForMore", { count: found.length - shown.length })}</p>
        )}
      </div>
      {name && <input type="hidden" name={name} value={chosen.join(",")} />}
      <Fault text={error} />
    </fieldset>
  );
}

type OfEntries = Choosing & { entries: EntryName[]; noteOn?: (entry: EntryName) => string };

export function EntryPicker({ entries, noteOn, ...choosing }: OfEntries) {
  const { categoryTitle } = useCompetition();
  const options = entries.map((entry) => ({
    id: entry.id,
    title: nameOf(entry),
    note: [
      entry.team !== entry.title && entry.team,
      noteOn?.(entry) ?? categoryTitle(entry.category),
    ]
      .filter(Boolean)
      .join(" · "),
  }));
  return <Picker options={options} {...choosing} />;
}

/** Among the entries that are still in, and any that are chosen already. */
export function AnyEntryPicker(choosing: Choosing) {
  const initial = new Set(choosing.initial);
  return (
    <Loaded query={useEveryEntry()}>
      {(all) => (
        <EntryPicker
          entries={all.filter((one) => !one.is_out || initial.has(one.id))}
          {...choosing}
        />
      )}
    </Loaded>
  );
}
