import { type Bench, type Device, stateOf, type Want } from "../bench";

export const MOST_DEVICES = 16;

const sortedOnce = (names: string[]) => [...new Set(names)].sort();

export const suitesOf = (benches: Bench[]) => sortedOnce(benches.flatMap(({ suites }) => suites));

export const tagsOf = (benches: Bench[]) =>
  sortedOnce(benches.flatMap(({ devices }) => devices.flatMap(({ tags }) => tags)));

/** The devices that could serve a run, whether or not they are free. */
export function candidatesFor(benches: Bench[], suite: string, want: Want, flashes: boolean) {
  const { devices = [], tags = [] } = want;
  return benches
    .filter(({ name, suites }) => suites.includes(suite) && name === (want.bench ?? name))
    .flatMap((bench) => bench.devices.map((device) => ({ bench, device })))
    .filter(({ device }) => devices.length === 0 || devices.includes(device.name))
    .filter(({ device }) => tags.every((tag) => device.tags.includes(tag)))
    .filter(({ device }) => !flashes || device.allow.includes("flash"));
}

export function availabilityOf(bench: Bench, device: Device) {
  const state = stateOf(bench, device);
  if (state !== "inUse") return state;
  return device.held_by?.kind === "run" ? "heldByRun" : "heldByConsole";
}
