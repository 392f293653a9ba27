import type { Schemas } from "../../api";
import { slugOf } from "../../ui/slug";

export type Problem = Schemas["WholeProblem"];
export type Bug = Required<Schemas["BugContent"]> & { id: string };

/** A problem as it is typed. Skills and tags are texts with commas. */
export type Form = Omit<
  Required<Schemas["NewProblem"]>,
  "skills" | "tags" | "buggy_implementations"
> & {
  skills: string;
  tags: string;
  buggy_implementations: Bug[];
};

export type FormProps = { form: Form; change: (changes: Partial<Form>) => void; error: unknown };

const BLANK_BUG = {
  bug_description: "",
  bug_description_ko: "",
  hint: "",
  hint_ko: "",
  skill: "",
  weight: 1,
};

export function formOf(problem: Partial<Schemas["NewProblem"]> = {}): Form {
  return {
    title: problem.title ?? "",
    title_ko: problem.title_ko ?? "",
    slug: problem.slug ?? "",
    kind: problem.kind ?? "code",
    difficulty: problem.difficulty ?? "Easy",
    skills: problem.skills?.join(", ") ?? "",
    tags: problem.tags?.join(", ") ?? "",
    function_signature: problem.function_signature ?? "",
    description_md: problem.description_md ?? "",
    description_md_ko: problem.description_md_ko ?? "",
    golden_code: problem.golden_code ?? "",
    reference_suite: problem.reference_suite ?? "",
    correct_implementations: problem.correct_implementations ?? [],
    is_private: problem.is_private ?? false,
    initial_test_template: problem.initial_test_template ?? "",
    buggy_implementations: (problem.buggy_implementations ?? []).map((bug) => ({
      ...BLANK_BUG,
      ...bug,
      id: bug.id ?? "",
    })),
  };
}

export function contentOf(form: Form): Schemas["NewProblem"] {
  const bugs = form.buggy_implementations.map((bug) => ({ ...bug, id: bug.id || null }));
  return {
    ...form,
    skills: labels(form.skills),
    tags: labels(form.tags),
    buggy_implementations: bugs,
  };
}

export function labels(text: string) {
  return [...new Set(text.split(",").map((label) => label.trim()))].filter(Boolean);
}

/** It starts as the golden code, for the author to break. */
export function newBug({ golden_code, buggy_implementations: bugs }: Form): Bug {
  let number = bugs.length + 1;
  while (bugs.some((bug) => bug.id === `bug-${number}`)) number++;
  return { ...BLANK_BUG, id: `bug-${number}`, buggy_code: golden_code };
}

export const suggestedSlug = (title: string) => slugOf(title, 80);

export function missingFrom(form: Form) {
  return (["title", "slug", "description_md", "golden_code"] as const).filter(
    (field) => !form[field].trim(),
  );
}
