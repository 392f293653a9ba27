import type { Schemas } from "../../api";

export const MOST_LINES = 5000;

export type Answer = Schemas["Answer"];
export type Entry = Omit<Schemas["Line"], "number"> & { key: number; followsGap: boolean };

export type Log = {
  entries: Entry[];
  partial: string;
  cursor: number;
  /** Of all entries so far. A bench's own numbers begin anew when it restarts. */
  count: number;
  /** Output was missed, and no line has come since to show it on. */
  owesGap: boolean;
  isBehind: boolean;
};

export const NO_LOG: Log = {
  entries: [],
  partial: "",
  cursor: 0,
  count: 0,
  owesGap: false,
  isBehind: false,
};

export function extended(log: Log, answer: Answer): Log {
  if (!answer.cursor) return log; // a fault from before the device was reached
  // Each page of a backlog tells of the same gap.
  const hasGap = log.owesGap || (answer.has_gap && !log.isBehind);
  const added = answer.lines.map(({ at, source, text, crash }, index) => {
    return { at, source, text, crash, key: log.count + index, followsGap: hasGap && !index };
  });
  return {
    entries: added.length ? [...log.entries, ...added].slice(-MOST_LINES) : log.entries,
    partial: answer.partial,
    cursor: answer.cursor,
    count: log.count + added.length,
    owesGap: hasGap && !added.length,
    isBehind: answer.has_more,
  };
}

export const MARKS = { device: " ", sent: ">", event: "~", bench: "#" } as const;

export function asText({ entries, partial }: Log): string {
  const lines = entries.flatMap(({ at, source, text, crash, followsGap }) => [
    ...(followsGap ? ["[output may be missing]"] : []),
    `${new Date(at * 1000).toISOString()} ${MARKS[source]} ${crash ? `[${crash}] ` : ""}${text}`,
  ]);
  return [...lines, ...(partial ? [partial] : []), ""].join("\n");
}
