import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, type Schemas, unwrap } from "../../api";
import { ErrorAlert, FormDialog, ReasonField, Time } from "../../ui";
import { Action } from "../Action";
import { ENTRY, reload } from "../competition";
import { FileLink } from "../FileLink";
import { FileButton, useUploading } from "../uploading";
import { useText } from "./messages";
import { type Entry, useRights } from "./requests";

const SLOT = `${ENTRY}/documents/{round_key}/{slot_key}` as const;

type Props = {
  entry: Entry;
  documents: Schemas["RoundDocuments"];
  slot: Schemas["SlotView"];
  mayChange: boolean;
};

export function Slot({ entry, documents, slot, mayChange }: Props) {
  const [t, { isOrganiser, path }] = [useText(), useRights(entry)];
  const { refusalOf, upload, progress } = useUploading(slot);
  const [awaitingReason, setAwaitingReason] = useState<File>();
  const params = { path: { ...path, round_key: documents.round, slot_key: slot.key } };
  const put = (chosen: File, reason = "") =>
    upload(chosen, (file) =>
      unwrap(api.PUT(SLOT, { params, body: { file, reason } })).then(reload),
    );
  const putting = useMutation({ mutationFn: (file: File) => put(file) });

  function take(file: File) {
    putting.reset();
    if (isOrganiser && !refusalOf(file)) setAwaitingReason(file);
    else putting.mutate(file);
  }

  const { current, earlier, suffixes } = slot;
  const isNeeded = slot.is_required && documents.handed_in && !isOrganiser;
  const verb = t(current ? "replace" : "upload");
  const title = t(current ? "replaceIn" : "uploadTo", { slot: slot.title });
  return (
    <li>
      <div className="heading">
        <div>
          <h3>
            {slot.title} {!slot.is_required && <span className="hint">{t("optional")}</span>}
          </h3>
          {mayChange && (
            <p className="hint">
              {t("limits", { types: suffixes.join(", "), most: slot.max_file_size_mb })}
            </p>
          )}
        </div>
        {mayChange && (
          <div className="row">
            <FileButton accept={suffixes} aria-label={title} busy={putting.isPending} onFile={take}>
              {verb}
            </FileButton>
            {current && !isNeeded && (
              <Action
                inRow
                isDangerous
                label={t("remove")}
                title={t("removeFrom", { slot: slot.title })}
                description={t("removeNote")}
                needsReason={isOrganiser}
                send={({ text }) =>
                  unwrap(api.POST(`${SLOT}/removal`, { params, body: { reason: text("reason") } }))
                }
              />
            )}
          </div>
        )}
      </div>
      {!awaitingReason && progress}
      <ErrorAlert error={putting.error} />
      {current ? (
        <Version entry={entry} version={current} />
      ) : (
        <p className="muted">{t("noFile")}</p>
      )}
      {earlier.length > 0 && (
        <details>
          <summary className="hint">{t("earlier", { count: earlier.length })}</summary>
          {earlier.map((version, index) => (
            <Version key={index} entry={entry} version={version} />
          ))}
        </details>
      )}
      {awaitingReason && (
        <FormDialog
          title={title}
          description={awaitingReason.name}
          verb={verb}
          send={({ text }) => put(awaitingReason, text("reason"))}
          onClose={() => setAwaitingReason(undefined)}
        >
          {(field) => (
            <>
              <ReasonField required {...field("reason")} />
              {progress}
            </>
          )}
        </FormDialog>
      )}
    </li>
  );
}

function Version({ entry, version }: { entry: Entry; version: Schemas["VersionView"] }) {
  const [t, rights] = [useText(), useRights(entry)];
  const { file, source, by, at, reason } = version;
  const path = { ...rights.path, file_id: file.id };
  return (
    <div className="document-version">
      <FileLink
        file={file}
        readPart={(part) =>
          unwrap(api.GET(`${ENTRY}/files/{file_id}`, { params: { path, query: { part } } }))
        }
      />
      <p className="hint">
        {t(source)}
        {by && ` (${by})`} · <Time value={at} />
        {reason && ` · ${reason}`}
      </p>
    </div>
  );
}
