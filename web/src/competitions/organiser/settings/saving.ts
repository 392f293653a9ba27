import type { Schemas } from "../../../api";
import type { Home, Round } from "../../competition";
import { withKeys } from "../forms/keys";

export type Settings = Required<Schemas["CompetitionSettings"]>;

/** All of them, since the API replaces them whole. A category that goes leaves every mix too. */
export function settingsOf(home: Settings | Home, changes: Partial<Settings>): Settings {
  const { title, description_md, is_listed, ...rest } = { ...home, ...changes };
  const categories = withKeys(rest.categories, "category");

  function pruned(policy: Schemas["Policy"] = {}) {
    const parts = Object.entries(policy.ratio ?? {});
    const kept = parts.filter(([key]) => categories.some((one) => one.key === key));
    return { ...policy, ratio: kept.length ? Object.fromEntries(kept) : null };
  }

  const juries = withKeys(rest.juries, "jury").map((one) => ({
    ...one,
    policy: pruned(one.policy),
  }));
  return { title, description_md, is_listed, categories, policy: pruned(rest.policy), juries };
}

const KEYED = { slots: "document", questions: "question", rules: "rule", rubric: "criterion" };

type Lists = Partial<Record<keyof typeof KEYED, Schemas["Keyed"][]>>;

/** A rule names a document by its key alone, so no two rounds are given the same new one. */
export function keyedConfig(config: Round["config"], rounds: Pick<Round, "config">[]) {
  const slots = rounds.flatMap((one) => (one.config as Lists).slots ?? []).map(({ key }) => key);
  const lists = Object.entries(KEYED).flatMap(([name, fallback]) => {
    const parts = (config as Lists)[name as keyof Lists];
    return parts ? [[name, withKeys(parts, fallback, name === "slots" ? slots : [])]] : [];
  });
  return { ...config, ...Object.fromEntries(lists) } as Round["config"];
}
