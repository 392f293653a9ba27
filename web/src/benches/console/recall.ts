const MOST_KEPT = 100;

/** A shell's history. `back` is how many steps up it is, and `draft` what was typed before. */
type Recall = { sent: string[]; back: number; draft: string; text: string };

export const NO_RECALL: Recall = { sent: [], back: 0, draft: "", text: "" };

export function afterSending({ sent, text }: Recall): Recall {
  const isNew = text.trim() && text !== sent.at(-1);
  return { ...NO_RECALL, sent: isNew ? [...sent, text].slice(-MOST_KEPT) : sent };
}

export function stepped(recall: Recall, steps: 1 | -1): Recall {
  const back = recall.back + steps;
  if (back < 0 || back > recall.sent.length) return recall;
  const draft = recall.back ? recall.draft : recall.text;
  return { ...recall, back, draft, text: back ? recall.sent.at(-back)! : draft };
}
