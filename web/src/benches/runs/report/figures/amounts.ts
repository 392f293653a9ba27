import type { Scale } from "../../../../ui/charts/plot";

const inUnit = (figure: string, unit: string) => (unit ? `${figure} ${unit}` : figure);

/** English and Korean write figures alike. No unit is converted, since a leak is a few bytes. */
export function amount(value: number, unit: string, fewestDigits = 3) {
  const wholeDigits = Math.floor(Math.log10(Math.abs(value) || 1)) + 1;
  const maximumSignificantDigits = Math.min(15, Math.max(fewestDigits, wholeDigits));
  return inUnit((value || 0).toLocaleString("en", { maximumSignificantDigits }), unit);
}

/** Words the values of a chart, with enough digits to tell its top from its bottom. */
export function amountsOn({ low, high }: Scale, unit: string) {
  const digits = Math.ceil(Math.log10(Math.max(Math.abs(low), Math.abs(high)) / (high - low))) + 2;
  return (value: number) => amount(value, unit, Math.max(3, digits || 0));
}

/** `Math.min(...values)` overflows the stack on a long endurance run. */
export function extremesOf(values: number[]) {
  return [
    values.reduce((a, b) => Math.min(a, b)),
    values.reduce((a, b) => Math.max(a, b)),
  ] as const;
}
