import type { Refusal } from "../../../api";

type Faults = Refusal["errors"];

/** One part of a form's draft, which knows the name that the API has for it. */
export type Binding<Value> = {
  value: Value;
  set: (value: Value) => void;
  at: <Name extends keyof Value & (string | number)>(name: Name) => Binding<Value[Name]>;
  /** The API's refusal of this part as a whole. */
  fault: string | undefined;
  /** Or of anything inside it, for a control that has no smaller ones. */
  faultWithin: string | undefined;
  isFixed: boolean;
};

type Context = { faults?: Faults; fixed?: string[] };

export function bind<Value>(
  value: Value,
  set: (value: Value) => void,
  context: Context = {},
  path = "",
): Binding<Value> {
  const { faults = [], fixed = [] } = context;
  return {
    value,
    set,
    at: (name) =>
      bind(
        value[name],
        (part) => set(Object.assign(copyOf(value), { [name]: part })),
        context,
        path ? `${path}.${name}` : `${name}`,
      ),
    fault: faults.find(({ field }) => field === path)?.message,
    faultWithin: faults.find(({ field }) => isWithin(field, path))?.message,
    isFixed: fixed.some((field) => isWithin(path, field)),
  };
}

/** A binding of more than `Part`, as when types of round share fields. Use its `at`, not its `set`. */
export type Having<Part> = { value: Part };

export const partOf = <Part>(whole: Having<Part>) => whole as Omit<Binding<Part>, "set">;

const copyOf = <Value>(value: Value) =>
  (Array.isArray(value) ? [...value] : { ...value }) as Value & object;

const isWithin = (inner: string, outer: string) => `${inner}.`.startsWith(`${outer}.`);

/** Numbers by category, in which a blank is left out. */
export function withNumber(numbers: Record<string, number>, key: string, number: number | null) {
  const others = Object.entries(numbers).filter(([one]) => one !== key);
  return Object.fromEntries(number === null ? others : [...others, [key, number]]);
}

export function moved<Item>(items: Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]!);
}
