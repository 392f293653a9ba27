import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { api, unwrap } from "../../api";
import { useProject } from "../../projects/project";
import { BENCHES } from "../requests";
import { NO_LOG } from "./log";
import { type Watch, watch } from "./watching";

const OUTPUT = `${BENCHES}/{bench}/devices/{device}/output` as const;

function onVisibility(listener: () => void) {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** An offline bench is not asked. When it is back, the log goes on from where it was. */
export function useOutput(bench: string, device: string, isOnline: boolean): Watch {
  const project = useProject().name;
  const isHidden = useSyncExternalStore(onVisibility, () => document.hidden);
  const [shown, setShown] = useState<Watch>({ log: NO_LOG });
  const latest = useRef(NO_LOG);

  useEffect(() => {
    if (!isOnline) return;
    const stopper = new AbortController();
    const [{ signal }, path] = [stopper, { project, bench, device }];
    void watch(latest.current, {
      read: async (query) =>
        (await unwrap(api.GET(OUTPUT, { params: { path, query }, signal }))).answer,
      show(next) {
        latest.current = next.log;
        setShown(next);
      },
      isHidden,
      signal,
    });
    return () => stopper.abort();
  }, [project, bench, device, isOnline, isHidden]);

  return isOnline ? shown : { log: shown.log };
}
