import { type Language, useLanguage } from "../i18n";

/** Rounded down, as the gate does, so that one failure in thousands never reads as 100%. */
export function percent(value: number | null | undefined): string {
  if (value === null || value === undefined) return "–";
  if (value > 0 && value < 0.1) return "<0.1%";
  return `${Math.floor(value * 10 + 1e-6) / 10}%`;
}

const UNITS = { en: [" h", " min", " s"], ko: ["시간", "분", "초"] };

export function duration(seconds: number, language: Language): string {
  const [hour, minute, second] = UNITS[language];
  const millis = Math.round(seconds * 1000);
  if (millis > 0 && millis < 1000) return `${millis} ms`;
  if (seconds < 59.95) return `${Number(seconds.toFixed(1))}${second}`;
  const isLong = seconds >= 3599.5;
  const count = Math.round(isLong ? seconds / 60 : seconds);
  const [large, small] = isLong ? [hour, minute] : [minute, second];
  return `${Math.floor(count / 60)}${large}${count % 60 ? ` ${count % 60}${small}` : ""}`;
}

export function useDuration() {
  const language = useLanguage();
  return (seconds: number) => duration(seconds, language);
}

/** A commit is any short text, and only a hash can do without its end. */
export const shortCommit = (commit: string) =>
  /^[0-9a-f]{9,64}$/.test(commit) ? commit.slice(0, 8) : commit;

/** A test's suite, and its own name. A `::` among its parameters divides nothing. */
export function nameParts(test: string): [suite: string, own: string] {
  const parameters = test.indexOf("[", test.indexOf("::"));
  const at = test.lastIndexOf("::", parameters < 0 ? undefined : parameters);
  return at < 0 || at + 2 === test.length ? ["", test] : [test.slice(0, at), test.slice(at + 2)];
}

/** Where a name may wrap: `test_adds_one` and `addsOne` have no spaces to wrap at. */
export const wordsOf = (name: string) => name.split(/(?<=[_./])|(?<=[a-z])(?=[A-Z])/);
