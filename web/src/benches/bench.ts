import type { Schemas } from "../api";

export type Bench = Schemas["BenchView"];
export type Device = Schemas["DeviceView"];
export type Claim = Schemas["ClaimView"];
export type Want = Schemas["Want"];

/** What an offline bench last said of a device may no longer be so. */
export function stateOf(bench: Bench, device: Device) {
  if (!bench.is_online) return "offline";
  if (device.trouble) return "unusable";
  return device.held_by ? "inUse" : "free";
}

/** What its owner allows, and it has the port or the address for. */
export function abilitiesOf({ allow, tags }: Pick<Device, "allow" | "tags">) {
  const send = allow.includes("console") && tags.includes("serial");
  const request = allow.includes("http") && tags.includes("http");
  // The service leases no device for resetting alone.
  const isLeased = allow.includes("console") || allow.includes("http");
  const reset = isLeased && allow.includes("reset") && tags.includes("serial");
  return { send, request, reset, take: send || request || reset };
}
