import { Play } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { api, idempotencyKey, Refusal, type Schemas, unwrap } from "../../api";
import { useWords } from "../../history/words";
import { sendFiles } from "../../projects/files";
import { PROJECT, refresh, useProject } from "../../projects/project";
import { Button, Field, FormDialog, type Values } from "../../ui";
import type { Bench } from "../bench";
import { flawOf } from "./firmware";
import { FirmwareFields } from "./FirmwareFields";
import { useText } from "./messages";
import { WantFields } from "./WantFields";
import { suitesOf } from "./wants";

const LABEL = { maxLength: 200, autoComplete: "off", autoCapitalize: "none", spellCheck: false };

/** It shows once a bench has a suite to run. */
export function StartRun({ benches }: { benches: Bench[] }) {
  const [t, [isOpen, setIsOpen]] = [useText(), useState(false)];
  if (!useProject().may("tester") || suitesOf(benches).length === 0) return null;
  return (
    <>
      <Button variant="primary" onClick={() => setIsOpen(true)}>
        <Play />
        {t("startRun")}
      </Button>
      {isOpen && <StartForm benches={benches} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function StartForm({ benches, onClose }: { benches: Bench[]; onClose: () => void }) {
  const [t, w, { path, href }, [, navigate]] = [useText(), useWords(), useProject(), useLocation()];
  const [image, setImage] = useState<File>();
  const [named, setNamed] = useState<string[]>();
  const [tags, setTags] = useState<string[]>([]);
  const [sentShare, setSentShare] = useState<number>();
  const leaving = useRef<AbortController>(null);
  // Pieces that were sent anew would have other ids, and a second try would be another request.
  const sent = useRef<{ file: File; as: Schemas["SentFile"] }>(null);
  const attempt = useRef({ body: "", headers: idempotencyKey() });
  // Closing the dialog halfway through an upload must not go on to flash a board.
  useEffect(() => () => leaving.current?.abort(), []);

  async function uploaded(file: File, signal: AbortSignal) {
    if (sent.current?.file !== file) {
      setSentShare(0);
      const sending = sendFiles(path, [file], { onProgress: setSentShare, signal });
      sent.current = { file, as: (await sending.finally(() => setSentShare(undefined)))[0]! };
    }
    return sent.current.as;
  }

  async function start({ text }: Values) {
    if (named?.length === 0) throw new Refusal(422, { detail: t("chooseDevice") });
    if (image && flawOf(image)) throw new Refusal(422, { detail: t("chooseAnotherImage") });
    const { signal } = (leaving.current = new AbortController());
    const body = {
      suite: text("suite"),
      want: {
        bench: text("bench") || null,
        ...(named ? { devices: named } : { tags, count: Number(text("count")) }),
      },
      firmware: image && (await uploaded(image, signal)),
      over_the_air: Boolean(image && text("over_the_air")),
      commit: text("commit"),
      branch: text("branch"),
      environment: text("environment"),
    };
    // The same key for the same request, so that trying again after a lost answer starts one run.
    if (attempt.current.body !== JSON.stringify(body))
      attempt.current = { body: JSON.stringify(body), headers: idempotencyKey() };
    const request = { params: { path }, body, headers: attempt.current.headers, signal };
    const run = await unwrap(api.POST(`${PROJECT}/bench-runs`, request));
    navigate(href(`benches/runs/${run.id}`));
    setTimeout(refresh);
  }

  return (
    <FormDialog title={t("startRun")} verb={t("start")} send={start} onClose={onClose}>
      {(field) => (
        <>
          <WantFields {...{ benches, named, setNamed, tags, setTags }} flashes={Boolean(image)} />
          <FirmwareFields image={image} onChoose={setImage} sentShare={sentShare} />
          <Field
            {...field("commit")}
            {...LABEL}
            maxLength={100}
            label={t("optional", { name: w("commit") })}
            hint={t("commitHint")}
          />
          <div className="field-row">
            <Field {...field("branch")} {...LABEL} label={t("optional", { name: w("branch") })} />
            <Field
              {...field("environment")}
              {...LABEL}
              label={t("optional", { name: w("place") })}
              placeholder={t("defaultPlace")}
            />
          </div>
        </>
      )}
    </FormDialog>
  );
}
