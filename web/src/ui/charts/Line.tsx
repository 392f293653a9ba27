import type { pointsOf } from "./plot";

/** Goes in a chart's `<svg>`. The point in the `chosen` column is larger. */
export function Line({ points, chosen }: { points: ReturnType<typeof pointsOf>; chosen: number }) {
  return points.map(({ at, x, y }, index) => {
    const from = points[index - 1] ?? { x, y };
    return (
      <g key={at}>
        <line x1={`${from.x}%`} y1={`${from.y}%`} x2={`${x}%`} y2={`${y}%`} />
        <circle cx={`${x}%`} cy={`${y}%`} r={at === chosen ? 4 : 2} />
      </g>
    );
  });
}
