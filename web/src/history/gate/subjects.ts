type Subject = {
  label: "openRun" | "openDefect" | "openMatrix";
  page: string;
  query?: Record<string, string>;
};

/** The page that shows what a check is about. Its key is like `p0:INT-05`. */
export function subjectOf(key: string, commit: string): Subject | undefined {
  const [, kind, name = ""] = /^(\w+):(.+)$/.exec(key) ?? [];
  if (kind === "run") return { label: "openRun", page: `runs/${name}` };
  if (kind === "defect") return { label: "openDefect", page: `defects/${name}` };
  if (kind === "p0")
    return { label: "openMatrix", page: "matrix", query: { commit, search: name } };
  if (kind === "coverage")
    return { label: "openMatrix", page: "matrix", query: { commit, component: name } };
}

/** The pass rate lists `test [environment]`, and a test's own name may end in brackets too. */
export function testAndPlace(
  detail: string,
  environments: string[],
): [test: string, place: string] {
  const place = environments.find((one) => one && detail.endsWith(` [${one}]`));
  return place ? [detail.slice(0, -` [${place}]`.length), place] : [detail, ""];
}
