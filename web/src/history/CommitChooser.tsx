import { type FormEvent, useId } from "react";
import { useAddressQuery } from "../browser/address";
import { Button, Field } from "../ui";
import { shortCommit } from "./figures";
import { useDashboard } from "./requests";
import { useWords } from "./words";

/** Keeps `commit` in the address. It suggests the latest, and takes any other. */
export function CommitChooser() {
  const [w, list] = [useWords(), useId()];
  const [query, change] = useAddressQuery();
  const chosen = query.get("commit") ?? "";
  const runs = useDashboard().data?.runs.filter((run) => run.commit) ?? [];
  const branches = new Map(runs.map((run) => [shortCommit(run.commit), run.branch]));

  function choose(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    change({ commit: String(new FormData(event.currentTarget).get("commit")).trim() });
  }

  function showLatest(form: HTMLFormElement) {
    form.querySelector("input")!.value = "";
    change({ commit: null });
  }

  return (
    <form className="toolbar commit-chooser" onSubmit={choose}>
      <Field
        name="commit"
        label={w("commit")}
        placeholder={w("latestCommit")}
        defaultValue={chosen}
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
      <Button variant="ghost" onClick={(event) => showLatest(event.currentTarget.form!)}>
        {w("showLatest")}
      </Button>
    </form>
  );
}
