/** A commit is any short text, and only a hash can do without its end. */
export const shortCommit = (commit: string) =>
  /^[0-9a-f]{9,64}$/.test(commit) ? commit.slice(0, 8) : commit;

/** A test's suite, and its own name. A `::` among its parameters divides nothing. */
export function nameParts(test: string): [suite: string, own: string] {
  const parameters = test.indexOf("[", test.indexOf("::"));
  const at = test.lastIndexOf("::", parameters < 0 ? undefined : parameters);
  return at < 0 || at + 2 === test.length ? ["", test] : [test.slice(0, at), test.slice(at + 2)];
}

/** Where a name may wrap: `test_adds_one` and `addsOne` have no spaces to wrap at. */
export const wordsOf = (name: string) => name.split(/(?<=[_./])|(?<=[a-z])(?=[A-Z])/);
