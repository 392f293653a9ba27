import { useCallback } from "react";
import type { Schemas } from "../api";
import { useLanguage } from "./language";

export type Phrase = readonly [english: string, korean: string];
type Values = Record<string, string | number>;

/** `{name}` is a value, and `{count|bug|bugs}` is the word that goes with a number. */
export function fill(text: string, values: Values = {}): string {
  return text.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (whole, name, one, many) => {
    if (!(name in values)) return whole;
    if (one === undefined) return String(values[name]);
    return values[name] === 1 ? one : many;
  });
}

/** Gives a folder its `useText` hook. A phrase without its Korean does not compile. */
export function defineMessages<Key extends string>(phrases: Record<Key, Phrase>) {
  return function useText() {
    const index = useLanguage() === "ko" ? 1 : 0;
    return useCallback((key: Key, values?: Values) => fill(phrases[key][index], values), [index]);
  };
}

/** The same, as `useTextFor`: a web problem has cases and an app, where others have tests and code. */
export function defineMessagesByKind<Key extends string>(
  phrases: Record<Key, Phrase>,
  ofWeb: Partial<Record<NoInfer<Key>, Phrase>>,
) {
  const useUsual = defineMessages(phrases);
  const useWeb = defineMessages<Key>({ ...phrases, ...ofWeb });
  return function useTextFor(kind: Schemas["ProblemPage"]["kind"]) {
    const [usual, web] = [useUsual(), useWeb()];
    return kind === "web" ? web : usual;
  };
}
