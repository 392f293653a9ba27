/** As a `datetime-local` input has it. */
export function localTime(instant: string | null | undefined) {
  if (!instant) return "";
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function instantOf(local: string) {
  const date = new Date(local);
  return Number.isNaN(date.getTime()) ? null : date.toISOString();
}

/** With the offset on that day, which summer time may make other than today's. */
export function zoneAt(instant: string | null | undefined) {
  const format = new Intl.DateTimeFormat("en", { timeZoneName: "shortOffset" });
  const parts = format.formatToParts(instant ? new Date(instant) : undefined);
  const offset = parts.find(({ type }) => type === "timeZoneName")?.value;
  return `${format.resolvedOptions().timeZone} (${offset})`;
}
