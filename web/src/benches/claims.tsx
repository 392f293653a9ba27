import { Link } from "wouter";
import { Action } from "../projects/Action";
import { useProject } from "../projects/project";
import { useMe } from "../session";
import type { Claim, Want } from "./bench";
import { useText } from "./messages";
import { endLease } from "./requests";

/** Who has a device or waits for one, and what for. */
export function Claimant({ claim }: { claim: Claim }) {
  const [t, { href }] = [useText(), useProject()];
  const by = claim.by ?? t("somebody");
  if (claim.kind === "console") return <span>{t("consoleBy", { by })}</span>;
  return (
    <Link href={href(`benches/runs/${claim.id}`)}>{t("runBy", { by, suite: claim.suite })}</Link>
  );
}

/** Puts into words which devices were asked for. */
export function useWant() {
  const t = useText();
  return ({ bench, devices = [], tags = [], count = 1 }: Want) => {
    const which = devices.join("+") || t("anyDevices", { count });
    return [bench ? `${bench}/${which}` : which, tags.join(", ")].filter(Boolean).join(" · ");
  };
}

/** A tester may end a lease of their own, such as one in another window. A run is stopped. */
export function EndLease({ claim }: { claim: Claim }) {
  const [t, { name }, me] = [useText(), useProject(), useMe()];
  if (claim.kind !== "console") return null;
  return (
    <Action
      least={claim.by === me?.username ? "tester" : "owner"}
      inRow
      isDangerous
      label={t("endLease")}
      title={t("endLeaseOf", { by: claim.by ?? t("somebody") })}
      description={t("endLeaseWarning")}
      send={() => endLease(name, claim.id)}
    />
  );
}
