import { useCompetition } from "../../competition";
import { withNumber } from "./binding";
import { type Bound, Group, OptionalCount } from "./controls";

type Props = {
  of: Bound<Record<string, number> | null, Record<string, number>>;
  label: string;
  hint: string;
  min: number;
  max: number;
};

/** A number, or a blank, for each category. With one category there is nothing to ask. */
export function CategoryNumbers({ of, label, hint, ...range }: Props) {
  const { categories } = useCompetition().home;
  const numbers = of.value ?? {};
  if (categories.length < 2 && Object.keys(numbers).length === 0) return null;
  return (
    <Group label={label} hint={hint} fault={of.faultWithin} isMinor>
      <div className="org-fields">
        {categories.map(({ key, title }) => (
          <OptionalCount
            key={key}
            label={title}
            {...range}
            of={{
              ...of,
              faultWithin: undefined,
              value: Object.hasOwn(numbers, key) ? numbers[key] : null,
              set: (number) => of.set(withNumber(numbers, key, number)),
            }}
          />
        ))}
      </div>
    </Group>
  );
}
