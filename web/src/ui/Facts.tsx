import type { ReactNode } from "react";

/** Named values. One that is empty is left out. As `tiles`, they are a page's headline figures. */
export function Facts({
  facts,
  tiles,
}: {
  facts: [name: string, value: ReactNode][];
  tiles?: boolean;
}) {
  return (
    <dl className={tiles ? "tiles" : "facts"}>
      {facts
        .filter(([, value]) => value || value === 0)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
