import { useEffect, useState } from "react";

/** `performance.now()`, often enough for a clock that shows seconds. */
export function useTick() {
  const [tick, setTick] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setTick(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return tick;
}
