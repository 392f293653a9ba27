/** It ends early if any of the signals aborts. */
export function pause(ms: number, ...signals: AbortSignal[]) {
  return new Promise<void>((resolve) => {
    if (signals.some((signal) => signal.aborted)) return resolve();
    const timer = setTimeout(end, ms);
    for (const signal of signals) signal.addEventListener("abort", end);

    function end() {
      clearTimeout(timer);
      for (const signal of signals) signal.removeEventListener("abort", end);
      resolve();
    }
  });
}
