import { Fragment } from "react";
import { Link } from "wouter";
import { useProject } from "../projects/project";
import { nameParts, shortCommit, wordsOf } from "./names";
import { useWords } from "./words";
import "./history.css";

export function useTestAddress() {
  const { href } = useProject();
  return (name: string, run?: number) => href("tests/history", { name, run });
}

export const wrappable = (name: string) =>
  wordsOf(name).flatMap((word, at) => (at ? [<wbr key={at} />, word] : word));

/** `run` is the one whose result the test's page opens with. */
export function TestLink({ test, run }: { test: string; run?: number }) {
  const [suite, own] = nameParts(test);
  return (
    <Link className="test-link" href={useTestAddress()(test, run)} title={test}>
      <span>{wrappable(own)}</span> {suite && <small>{wrappable(suite)}</small>}
    </Link>
  );
}

/** The API ends a long list of tests with an entry like `… +12`. */
export function ListedTest({ entry }: { entry: string }) {
  const [w, count] = [useWords(), /^… \+(\d+)$/.exec(entry)?.[1]];
  return count ? (
    <span className="muted">{w("andMore", { count })}</span>
  ) : (
    <TestLink test={entry} />
  );
}

export function RunLink({ number }: { number: number }) {
  const [w, { href }] = [useWords(), useProject()];
  return (
    <Link className="run-link" href={href(`runs/${number}`)}>
      {w("runNumber", { number })}
    </Link>
  );
}

export function RunLinks({ numbers }: { numbers: number[] }) {
  return numbers.map((number, at) => (
    <Fragment key={number}>
      {at > 0 && ", "}
      <RunLink number={number} />
    </Fragment>
  ));
}

export function Commit({ commit }: { commit: string }) {
  return commit ? <code title={commit}>{shortCommit(commit)}</code> : "–";
}
