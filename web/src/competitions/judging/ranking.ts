export type Step = "add" | "up" | "down" | "drop";

/** The ranking after one step with one entry. A step that leads nowhere changes nothing. */
export function stepped(ranking: string[], id: string, step: Step) {
  const [at, others] = [ranking.indexOf(id), ranking.filter((one) => one !== id)];
  if (step === "drop") return others;
  if (at < 0) return step === "add" ? [...ranking, id] : ranking;
  const to = { add: at, up: Math.max(0, at - 1), down: at + 1 }[step];
  return others.toSpliced(to, 0, id);
}
