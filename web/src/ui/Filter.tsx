import { useAddressQuery } from "../browser/address";
import { Select } from "./Field";

/** A value of the address. Given the `allowed` ones, any other counts as none. */
export function useFilter<Value extends string = string>(name: string, allowed?: readonly Value[]) {
  const value = (useAddressQuery()[0].get(name) || undefined) as Value | undefined;
  return value && allowed?.includes(value) === false ? undefined : value;
}

/** Ties a control to a value of the address. */
export function useBound(name: string) {
  const [query, change] = useAddressQuery();
  return {
    hideLabel: true,
    value: query.get(name) ?? "",
    onChange: (event: { target: { value: string } }) => change({ [name]: event.target.value }),
  };
}

type Props<Value> = {
  name: string;
  label: string;
  /** What having no such filter is called. */
  unset: string;
  values: readonly Value[];
  nameOf?: (value: Value) => string;
};

export function Filter<Value extends string>({ name, label, unset, values, nameOf }: Props<Value>) {
  const bound = useBound(name);
  // A shared address may name a branch that is no longer among the latest.
  const options = new Set(nameOf ? values : [...values, bound.value as Value]);
  return (
    <Select label={label} {...bound}>
      <option value="">{unset}</option>
      {[...options].filter(Boolean).map((value) => (
        <option key={value} value={value}>
          {nameOf?.(value) ?? value}
        </option>
      ))}
    </Select>
  );
}
