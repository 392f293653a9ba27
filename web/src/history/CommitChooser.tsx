import { type FormEvent, useEffect, useId, useRef } from "react";
import { useAddressQuery } from "../browser/address";
import { Button, Field } from "../ui";
import { shortCommit } from "./names";
import { useDashboard } from "./requests";
import { useWords } from "./words";

/** Keeps `commit` in the address. It suggests the latest, and takes any other. */
export function CommitChooser() {
  const [w, list] = [useWords(), useId()];
  const [query, change] = useAddressQuery();
  const chosen = query.get("commit") ?? "";
  const runs = useDashboard().data?.runs.filter((run) => run.commit) ?? [];
  const branches = new Map(runs.map((run) => [shortCommit(run.commit), run.branch]));

  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    input.current!.value = chosen;
  }, [chosen]);

  function choose(event: FormEvent) {
    event.preventDefault();
    change({ commit: input.current!.value.trim() });
  }

  return (
    <form className="toolbar commit-chooser" onSubmit={choose}>
      <Field
        ref={input}
        label={w("commit")}
        placeholder={w("latestCommit")}

        list={list}
        maxLength={100}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
      />
      <datalist id={list}>
        {[...branches].map(([commit, branch]) => (
          <option key={commit} value={commit} label={`${commit} ${branch}`} />
        ))}
      </datalist>
      <Button type="submit">{w("show")}</Button>
      {chosen && (
        <Button variant="ghost" onClick={() => change({ commit: null })}>
          {w("showLatest")}
        </Button>
      )}
    </form>
  );
}
