/** Empty if the title has no Latin letters or digits. */
export function slugOf(title: string, longest: number) {
  const plain = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, longest).replace(/-$/, "");
}
