import { Redirect, useLocation } from "wouter";
import { api, type Schemas, unwrap } from "../../api";
import { Alert, Loaded, Page } from "../../ui";
import { ENTRY, useCompetition } from "../competition";
import { useWords } from "../words";
import { EntryForm } from "./EntryForm";
import { useText } from "./messages";
import { type Entry, useEntry, useRights } from "./requests";

export function EditEntry({ id }: { id: string }) {
  return <Loaded query={useEntry(id)}>{(entry) => <Editor entry={entry} />}</Loaded>;
}

function Editor({ entry }: { entry: Entry }) {
  const [t, w, { href, reload }] = [useText(), useWords(), useCompetition()];
  const [{ isInside, isOrganiser, path }, [, navigate]] = [useRights(entry), useLocation()];
  const back = href(`entries/${entry.id}`);

  async function send(form: Schemas["EntryForm"], reason: string) {
    await unwrap(api.PUT(ENTRY, { params: { path }, body: { ...form, reason } }));
    await reload();
    navigate(back);
  }

  if (!isInside) return <Redirect to={back} replace />;
  return (
    <Page title={t("editing")}>
      {entry.documents[0]?.timing === "late" && <Alert tone="warning">{t("late")}</Alert>}
      <EntryForm entry={entry} verb={w("save")} back={back} needsReason={isOrganiser} send={send} />
    </Page>
  );
}
