import type { Schemas } from "../../../api";
import { useCompetition } from "../../competition";
import type { Binding } from "./binding";
import { Choice, Choices, Line, Lines, type Option } from "./controls";
import { ListFields } from "./ListFields";
import { useText } from "./messages";

type Rule = Schemas["EntryRule"];
type Test = NonNullable<Rule["test"]>;
/** With `values`, it can only be one of those. */
type Fact = { name: string; label: string; values?: Option<string>[] };

const PLAIN_FACTS = ["affiliation", "title", "team", "summary", "team_size"] as const;
const TESTS: Test[] = ["is_given", "is", "is_not", "contains", "lacks", "at_least", "at_most"];
const OF_CHOICES: Test[] = ["is_given", "is", "is_not"];
const BLANK: Rule = {
  key: "",
  title: "",
  fact: "affiliation",
  test: "is_given",
  values: [],
  otherwise: "INELIGIBLE",
};

type Props = { of: Binding<Rule[]>; hint: string; round: string; asksOtherwise?: boolean };

export function RuleFields({ of, hint, round, asksOtherwise }: Props) {
  const t = useText();
  const known = useFactsBefore(round);
  return (
    <ListFields of={of} label={t("rules")} hint={hint} noun={t("rule")} blank={BLANK} most={50}>
      {(rule) => {
        const { fact, test = "is_given" } = rule.value;
        const facts = known.some(({ name }) => name === fact)
          ? known
          : [...known, { name: fact, label: fact }];
        const values = facts.find(({ name }) => name === fact)?.values;
        const tests = TESTS.filter((one) => !values || OF_CHOICES.includes(one) || one === test);
        const restart = (change: Partial<Rule>) => rule.set({ ...rule.value, ...change });
        return (
          <>
            <Line of={rule.at("title")} label={t("ruleTitle")} />
            <div className="org-fields">
              <Choice
                of={{
                  ...rule.at("fact"),
                  set: (fact) => restart({ fact, test: "is_given", values: [] }),
                }}
                label={t("fact")}
                options={facts.map(({ name, label }) => [name, label])}
              />
              <Choice
                of={{
                  ...rule.at("test"),
                  set: (next) =>
                    restart({
                      test: next,
                      values: kindOf(next) === kindOf(test) ? rule.value.values : [],
                    }),
                }}
                label={t("test")}
                options={tests.map((one): Option<Test> => [one, t(one)])}
              />
              {asksOtherwise && (
                <Choice
                  of={rule.at("otherwise")}
                  label={t("otherwise")}
                  options={[
                    ["INELIGIBLE", t("ruleOut")],
                    ["MANUAL_REVIEW", t("ruleByHand")],
                  ]}
                />
              )}
            </div>
            <Values key={fact} rule={rule} options={values} />
          </>
        );
      }}
    </ListFields>
  );
}

function kindOf(test: Test = "is_given") {
  return test === "is_given" ? "none" : test.startsWith("at_") ? "number" : "texts";
}

function Values({ rule, options }: { rule: Binding<Rule>; options?: Option<string>[] }) {
  const t = useText();
  const [of, kind] = [rule.at("values"), kindOf(rule.value.test)];
  if (kind === "none") return null;
  if (kind === "number") {
    const number = { ...of, value: of.value?.[0], set: (text: string) => of.set([text]) };
    return <Line of={number} label={t("number")} inputMode="decimal" />;
  }
  if (!options) return <Lines of={of} label={t("values")} />;
  const others = (of.value ?? []).filter((one) => !options.some(([value]) => value === one));
  const all = [...options, ...others.map((one) => [one, one] as const)];
  return <Choices of={of} label={t("values")} options={all} />;
}

function useFactsBefore(round: string): Fact[] {
  const t = useText();
  const { rounds, categories } = useCompetition().home;
  const position = rounds.findIndex(({ key }) => key === round);
  const earlier = rounds.slice(0, position).map(({ config }) => config as Schemas["IntakeConfig"]);
  const yesOrNo = (["yes", "no"] as const).map((one) => [one, t(one)] as const);
  const answers = earlier
    .flatMap(({ questions = [] }) => questions)
    .map(({ key, title, kind, choices = [] }) => ({
      name: `answer:${key}`,
      label: t("answerTo", { title }),
      values:
        kind === "yes_no"
          ? yesOrNo
          : kind === "choice"
            ? choices.map((one) => [one, one] as const)
            : undefined,
    }));
  const slots = new Map(earlier.flatMap(({ slots = [] }) => slots.map((s) => [s.key, s.title])));
  return [
    ...PLAIN_FACTS.map((name) => ({ name, label: t(`fact_${name}`) })),
    {
      name: "category",
      label: t("fact_category"),
      values: categories.map(({ key, title }) => [key, title]),
    },
    { name: "is_late", label: t("fact_is_late"), values: yesOrNo },
    ...answers,
    ...[...slots].map(([key, title]) => ({
      name: `document:${key}`,
      label: t("fileIn", { title }),
    })),
  ];
}
