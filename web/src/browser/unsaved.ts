import { useId, useLayoutEffect, useSyncExternalStore } from "react";

/** `loss` says what would be lost, where that is more than what was typed. */
type Question = { loss?: string; leave: () => void };

const losses = new Map<string, string | undefined>();
const listeners = new Set<() => void>();
let question: Question | undefined;

/** While it holds, leaving asks first. Gives a function for one who has chosen to drop the work. */
export function useUnsaved(isUnsaved: boolean, loss?: string) {
  const id = useId();
  useLayoutEffect(() => {
    if (!isUnsaved) return;
    const warn = (event: Event) => event.preventDefault();
    losses.set(id, loss);
    addEventListener("beforeunload", warn);
    return () => {
      losses.delete(id);
      removeEventListener("beforeunload", warn);
    };
  }, [id, isUnsaved, loss]);
  return () => void losses.delete(id);
}

export const hasUnsaved = () => losses.size > 0;

/** At once if nothing would be lost, and otherwise when the user agrees. */
export function askToLeave(go: () => void) {
  if (!hasUnsaved()) return go();
  function leave() {
    losses.clear();
    go();
  }
  ask({ loss: [...losses.values()].find(Boolean), leave });
}

function ask(next?: Question) {
  question = next;
  for (const listener of [...listeners]) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useLeavingQuestion() {
  return [useSyncExternalStore(subscribe, () => question), () => ask()] as const;
}
