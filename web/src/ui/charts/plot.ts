export type Scale = { low: number; high: number };

/** Bars begin at nothing. */
export function scaleOfAmounts(values: number[]): Scale {
  return { low: 0, high: Math.max(0, ...values) || 1 };
}

/** Close around the values, in steps of five, since a fall from 99% to 96% matters. */
export function scaleOfPercentages(values: number[]): Scale {
  if (values.length === 0) return { low: 0, high: 100 };
  const high = Math.max(5, 5 * Math.ceil(Math.max(...values) / 5));
  return { low: Math.min(high - 5, 5 * Math.floor(Math.min(...values) / 5)), high };
}

/** Close around the values, in round steps, since a leak is small beside the heap. */
export function scaleAround(least: number, most: number): Scale {
  // Some span is kept, or a byte's difference would be drawn as a cliff.
  const span = Math.max(most - least, Math.abs(most) / 1000) || 1;
  const step = 10 ** Math.floor(Math.log10(span / 2));
  const margin = (span - (most - least)) / 2;
  return {
    low: step * Math.floor((least - margin) / step),
    high: step * Math.ceil((most + margin) / step),
  };
}

/** Each run has a column. `x` and `y` are percentages of the chart, from its top left. */
export function pointsOf(values: (number | null)[], { low, high }: Scale) {
  return values.flatMap((value, at) =>
    value === null
      ? []
      : [{ at, x: (100 * (at + 0.5)) / values.length, y: (100 * (high - value)) / (high - low) }],
  );
}
