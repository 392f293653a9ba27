import type { Schemas } from "../../api";

/** The rules that a form's values stand for. An empty limit is no limit, and 0 is one. */
export function rulesFrom(text: (name: string) => string): Required<Schemas["GateRules"]> {
  const limit = (name: string) => (text(name) === "" ? null : Number(text(name)));
  const lines = (name: string) =>
    text(name)
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  return {
    p0_must_pass: text("p0_must_pass") !== "",
    no_critical_defects: text("no_critical_defects") !== "",
    allow_retries: text("allow_retries") !== "",
    min_pass_rate: Number(text("min_pass_rate")),
    min_coverage: limit("min_coverage"),
    min_mutation_score: limit("min_mutation_score"),
    phase: text("phase") || null,
    budgets: lines("budgets"),
    environments: lines("environments"),
    main_branch: text("main_branch") || null,
    flip_threshold: Number(text("flip_threshold")),
  };
}
