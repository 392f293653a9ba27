import { useLocation } from "wouter";
import { api, unwrap } from "../../api";
import { Field, type Values } from "../../ui";
import { Action } from "../Action";
import { COMPETITION, useCompetition } from "../competition";
import type { EntryName } from "../EntryLabel";
import { useText } from "./messages";

const CONFLICT = `${COMPETITION}/people/{member_id}/conflicts/{entry_id}` as const;

/** For judges. `leadsTo` is where to go from a page that is lost with the entry. */
export function ConflictButton({ entry, leadsTo }: { entry: EntryName; leadsTo?: string }) {
  const [t, { home, path }, [, navigate]] = [useText(), useCompetition(), useLocation()];
  // One person's conflict holds on every jury of theirs, so any seat will do.
  const judge = home.me.find(({ part, status }) => part === "judge" && status === "active");
  const isDeclared = home.me.some(({ conflicts }) => entry.id in conflicts);
  if (!judge || isDeclared || home.status === "finished") return null;
  const params = { path: { ...path, member_id: judge.id, entry_id: entry.id } };

  async function declare({ text }: Values) {
    await unwrap(api.PUT(CONFLICT, { params, body: { reason: text("reason") } }));
    if (leadsTo) navigate(leadsTo);
  }

  return (
    <Action
      inRow
      isDangerous
      label={t("conflict")}
      title={t("conflictWith", { title: entry.title })}
      description={t("conflictNote")}
      send={declare}
    >
      {(field) => <Field label={t("conflictWhy")} maxLength={150} {...field("reason")} />}
    </Action>
  );
}
