const folded = (text: string) => text.normalize("NFKC").toLowerCase();

/** Every word has to be there. `#12` finds entry 12, and not 120. */
export function isFound(text: string, search: string) {
  const within = ` ${folded(text)} `;
  const words = folded(search).split(/\s+/);
  return words.every((word) => within.includes(/^#\d+$/.test(word) ? ` ${word} ` : word));
}

export const nameOf = (entry: { id: string; title: string }) => `#${entry.id} ${entry.title}`;

export function byId<Item extends { id: string }>(items: Item[]) {
  return new Map(items.map((item) => [item.id, item]));
}
