import { useEffect, useState } from "react";
import { api, unwrap } from "../../../api";
import { Button, Card, Dialog, Field, LinkButton, Loaded, Page } from "../../../ui";
import { Action } from "../../Action";
import { COMPETITION, reload, useCompetition } from "../../competition";
import { StatusBadge } from "../../marks";
import { useWords } from "../../words";
import { EntryLink } from "../displays";
import { Line } from "../forms/controls";
import { DraftForm } from "../forms/DraftForm";
import { PolicyFields } from "../forms/PolicyFields";
import { AnyEntryPicker } from "../Picker";
import { type Member, useAt, useEveryEntry } from "../requests";
import { Rows } from "../Rows";
import { nameOf } from "../searching";
import { useText } from "./messages";
import { TermsTable } from "./terms";

const MEMBER = `${COMPETITION}/people/{member_id}` as const;

export function JudgePage({ judge }: { judge: Member }) {
  const [t, { home, href }] = [useText(), useCompetition()];
  useEffect(() => void scrollTo(0, 0), []);
  return (
    <Page
      title={judge.name}
      lead={
        <span className="row">
          {home.juries.find(({ key }) => key === judge.jury)?.title}
          <StatusBadge status={judge.status} />
        </span>
      }
      actions={<LinkButton href={href("people")}>{t("allPeople")}</LinkButton>}
    >
      <Card title={t("terms")} actions={<Override judge={judge} />}>
        <p className="muted">{t(judge.allows_self_service ? "layersHint" : "layersHintNoSelf")}</p>
        <TermsTable judge={judge} terms={judge.terms!} />
      </Card>
      <Conflicts judge={judge} />
    </Page>
  );
}

function Override({ judge }: { judge: Member }) {
  const [t, w, at] = [useText(), useWords(), useAt()];
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t("override")}</Button>
      {isOpen && (
        <Dialog
          wide
          title={t("overrideOne", { name: judge.name })}
          description={t("overrideHint")}
          onClose={close}
        >
          <DraftForm
            initial={{ policy: judge.override, reason: "" }}
            onCancel={close}
            send={(body) =>
              unwrap(api.PUT(`${MEMBER}/override`, { ...at({ member_id: judge.id }), body }))
                .then(reload)
                .then(close)
            }
          >
            {(draft) => (
              <>
                <PolicyFields of={draft.at("policy")} />
                <Line
                  of={draft.at("reason")}
                  label={w("reason")}
                  hint={w("forTheLog")}
                  maxLength={500}
                />
              </>
            )}
          </DraftForm>
        </Dialog>
      )}
    </>
  );
}

function Conflicts({ judge }: { judge: Member }) {
  const [t, w, at] = [useText(), useWords(), useAt()];
  const about = (entry_id: string) => at({ member_id: judge.id, entry_id });
  const declare = (
    <Action
      label={t("declare")}
      title={t("declare")}
      description={t("declareHint")}
      send={({ text }) => {
        const request = { ...about(text("entry")), body: { reason: text("reason") } };
        return unwrap(api.PUT(`${MEMBER}/conflicts/{entry_id}`, request));
      }}
    >
      {(field) => (
        <>
          <AnyEntryPicker label={w("entry")} least={1} most={1} {...field("entry")} />
          <Field label={w("reason")} maxLength={150} {...field("reason")} />
        </>
      )}
    </Action>
  );
  return (
    <Card title={t("conflicts")} actions={declare}>
      <p className="muted wraps">
        {judge.affiliations.length
          ? t("affiliations", { names: judge.affiliations.join(", ") })
          : t("noAffiliations")}
      </p>
      <Loaded query={useEveryEntry()}>
        {(entries) => (
          <Rows
            label={t("conflicts")}
            rows={entries.filter(({ id }) => id in judge.conflicts)}
            keyOf={({ id }) => id}
            entryOf={(entry) => entry}
            empty={t("noConflicts")}
            columns={[
              { head: w("entry"), cell: (entry) => <EntryLink entry={entry} /> },
              { head: w("reason"), kind: "org-long", cell: ({ id }) => judge.conflicts[id] },
              {
                head: t("actions"),
                kind: "org-actions",
                cell: (entry) => (
                  <Action
                    inRow
                    needsReason
                    label={t("dismiss")}
                    title={t("dismissOne", { name: nameOf(entry) })}
                    description={t("dismissHint")}
                    send={({ text }) => {
                      const request = { ...about(entry.id), body: { reason: text("reason") } };
                      return unwrap(api.POST(`${MEMBER}/conflicts/{entry_id}/dismissal`, request));
                    }}
                  />
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}
