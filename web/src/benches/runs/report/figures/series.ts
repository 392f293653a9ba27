import type { Schemas } from "../../../../api";

export type Series = Schemas["Series"];

/** How far across its chart each reading is, in percent. Those of one instant are spread out. */
export function placesOf(seconds: number[]) {
  const [first, span] = [seconds[0]!, seconds.at(-1)! - seconds[0]!];
  return seconds.map(
    (at, index) => 100 * (span ? (at - first) / span : index / (seconds.length - 1)),
  );
}

/** The indices of the readings to draw. A spike stays, however many readings surround it. */
export function outlineOf(values: number[], stretches = 400) {
  const [size, kept] = [Math.ceil(values.length / stretches), new Set([0, values.length - 1])];
  for (let start = 0; start < values.length; start += size) {
    const stretch = values.slice(start, start + size);
    kept.add(start + stretch.indexOf(Math.min(...stretch)));
    kept.add(start + stretch.indexOf(Math.max(...stretch)));
  }
  return [...kept].sort((a, b) => a - b);
}

export function nearestTo(place: number, places: number[]) {
  const distance = (index: number) => Math.abs(places[index]! - place);
  return places.reduce((best, _, index) => (distance(index) < distance(best) ? index : best), 0);
}
