import { useEffect, useRef, useState } from "react";
import { api, idempotencyKey, queries, unwrap } from "../../api";
import { PROJECT, useProject } from "../../projects/project";
import type { Device } from "../bench";
import { endLease, LEASE } from "../requests";
import { Lease, type Standing } from "./lease";

export function useLease(bench: string, device: Device) {
  const { name, path, key } = useProject();
  const [standing, setStanding] = useState<Standing>({ is: "none" });
  const lease = useRef<Lease>(null);

  useEffect(() => {
    const leave = () => lease.current?.release();
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      leave();
    };
  }, []);

  // The list of benches is read more often than a lease is renewed, so it hears of a change first.
  const holder = device.held_by?.id;
  useEffect(() => lease.current?.check(), [holder]);

  function take() {
    const body = { bench, devices: [device.name] };
    const headers = idempotencyKey();
    const refresh = () => void queries.invalidateQueries({ queryKey: key("benches") });
    lease.current?.release();
    lease.current = new Lease(
      {
        take: () =>
          unwrap(api.POST(`${PROJECT}/leases`, { params: { path }, body, headers })).finally(
            refresh,
          ),
        renew: (id) => unwrap(api.PUT(LEASE, { params: { path: { ...path, lease: id } } })),
        end: (id) => endLease(name, id).finally(refresh),
      },
      setStanding,
    );
    void lease.current.take();
  }

  return {
    standing,
    take,
    release: () => lease.current?.release(),
    touch: () => lease.current?.touch(),
  };
}
