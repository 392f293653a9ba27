import { useEffect, useState } from "react";
import { useAddressQuery } from "../browser/address";
import { Field, Select } from "../ui";
import { useDashboard } from "./requests";
import { useWords } from "./words";

const TYPING_PAUSE_MS = 250;

/** A value of the address. Given the `allowed` ones, any other counts as none. */
export function useFilter<Value extends string = string>(name: string, allowed?: readonly Value[]) {
  const value = (useAddressQuery()[0].get(name) || undefined) as Value | undefined;
  return value && allowed?.includes(value) === false ? undefined : value;
}

/** What `SearchFilter` holds once the typing pauses, since a search reads a whole history. */
export function useSearch() {
  const typed = useFilter("search");
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}

function useBound(name: string) {
  const [query, change] = useAddressQuery();
  return {
    hideLabel: true,
    value: query.get(name) ?? "",
    onChange: (event: { target: { value: string } }) => change({ [name]: event.target.value }),
  };
}

export function SearchFilter() {
  const label = useWords()("searchTests");
  return (
    <Field
      type="search"
      label={label}
      placeholder={label}
      maxLength={1000}
      {...useBound("search")}
    />
  );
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

export function BranchFilter() {
  const [w, values] = [useWords(), useDashboard().data?.branches ?? []];
  return <Filter name="branch" label={w("branch")} unset={w("everyBranch")} values={values} />;
}

export function EnvironmentFilter() {
  const [w, values] = [useWords(), useDashboard().data?.environments ?? []];
  return <Filter name="environment" label={w("place")} unset={w("everyPlace")} values={values} />;
}
