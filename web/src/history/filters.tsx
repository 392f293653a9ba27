import { useEffect, useState } from "react";
import { Field } from "../ui";
import { Filter, useBound, useFilter } from "../ui/Filter";
import { useDashboard } from "./requests";
import { useWords } from "./words";

const TYPING_PAUSE_MS = 250;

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

export function BranchFilter() {
  const [w, values] = [useWords(), useDashboard().data?.branches ?? []];
  return <Filter name="branch" label={w("branch")} unset={w("everyBranch")} values={values} />;
}

export function EnvironmentFilter() {
  const [w, values] = [useWords(), useDashboard().data?.environments ?? []];
  return <Filter name="environment" label={w("place")} unset={w("everyPlace")} values={values} />;
}
