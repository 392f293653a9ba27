import { slugOf } from "../../../ui/slug";

const LONGEST = 36; // of the API's 40, so that a number fits after it

/**
 * Gives each new part a key from its title, or from `fallback` if that has no Latin letters.
 * One that has a key keeps it, since answers, files and marks are filed under it.
 */
export function withKeys<Part extends { key: string; title: string }>(
  parts: Part[],
  fallback: string,
  reserved: string[] = [],
): Part[] {
  const taken = new Set([...reserved, ...parts.map(({ key }) => key)]);
  return parts.map((part) => {
    const stem = slugOf(part.title, LONGEST) || fallback;
    let key = part.key || stem;
    for (let number = 2; !part.key && taken.has(key); number++) key = `${stem}-${number}`;
    taken.add(key);
    return { ...part, key, title: part.title.trim() };
  });
}
