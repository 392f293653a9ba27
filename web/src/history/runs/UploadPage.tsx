import { Link } from "wouter";
import { api, Refusal, type Schemas, unwrap } from "../../api";
import { MOST_BYTES } from "../../api/files";
import { sendFiles } from "../../projects/files";
import { PROJECT, refresh, useProject } from "../../projects/project";
import { Alert, Button, Card, Empty, Field, Page, useForm, type Values } from "../../ui";
import { useDashboard } from "../requests";
import { FromCi } from "../sending";
import { useWords } from "../words";
import { useText } from "./messages";
import { packed } from "./packing";

const LABEL = { maxLength: 200, autoComplete: "off", autoCapitalize: "none", spellCheck: false };
const PART = { type: "number", min: 1, max: 1000, placeholder: "1" };

export function UploadPage() {
  const [t, w, { may }] = [useText(), useWords(), useProject()];
  return (
    <Page title={w("upload")}>
      {may("reporter") ? (
        <div className="columns">
          <UploadForm />
          <FromCi />
        </div>
      ) : (
        <Empty title={t("notAReporter")} />
      )}
    </Page>
  );
}

function UploadForm() {
  const [t, w, { path }] = [useText(), useWords(), useProject()];
  const known = useDashboard().data;

  async function upload({ text, files }: Values) {
    const [run_id, part, parts] = [
      text("run_id"),
      Number(text("part") || 1),
      Number(text("parts") || 1),
    ];
    // The server would say so too, but only after every piece had been sent.
    if (part > parts || (parts > 1 && !run_id)) throw new Refusal(422, { detail: t("badPart") });
    const reports = await Promise.all(files("files").map(packed));
    const giant = reports.find(({ size }) => size > MOST_BYTES);
    if (giant)
      throw new Refusal(413, {
        detail: t("tooLarge", { name: giant.name, most: MOST_BYTES / 1e6 }),
      });
    const body = {
      files: await sendFiles(path, reports),
      commit: text("commit"),
      branch: text("branch"),
      environment: text("environment"),
      run_id,
      part,
      parts,
    };
    const receipt = await unwrap(api.POST(`${PROJECT}/runs`, { params: { path }, body }));
    await refresh();
    return receipt;
  }

  const form = useForm(upload, (field) => (
    <>
      <Field
        {...field("files")}
        type="file"
        label={t("files")}
        hint={t("filesHint")}
        multiple
        required
      />
      <Field
        {...field("commit")}
        {...LABEL}
        maxLength={100}
        label={w("commit")}
        hint={t("commitHint")}
      />
      <div className="field-row">
        <Field {...field("branch")} {...LABEL} label={w("branch")} list="branches" />
        <Field {...field("environment")} {...LABEL} label={w("place")} list="environments" />
      </div>
      {(["branches", "environments"] as const).map((list) => (
        <datalist key={list} id={list}>
          {known?.[list].map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      ))}
      <details>
        <summary>{t("sharded")}</summary>
        <div className="field-row disclosed">
          <Field name="run_id" {...LABEL} label={t("runId")} />
          <Field name="part" {...PART} label={t("part")} />
          <Field name="parts" {...PART} label={t("partsInAll")} />
        </div>
      </details>
    </>
  ));

  return (
    <Card>
      <form className="stack" onSubmit={form.submit}>
        {form.controls}
        {form.refusal}
        {form.sending.data && <Receipt receipt={form.sending.data} />}
        <Button type="submit" variant="primary" busy={form.sending.isPending}>
          {t("send")}
        </Button>
      </form>
    </Card>
  );
}

function Receipt({ receipt }: { receipt: Schemas["RunReceipt"] }) {
  const [t, { href }] = [useText(), useProject()];
  const { number } = receipt.run;
  return (
    <Alert
      tone={receipt.warnings.length ? "warning" : "info"}
      title={t(receipt.is_repeat ? "repeat" : "recorded", { number })}
    >
      <p>{t("counts", receipt.counts)}</p>
      {receipt.warnings.map((warning, at) => (
        <p key={at} className="wraps">
          {warning}
        </p>
      ))}
      <Link href={href(`runs/${number}`)}>{t("open")}</Link>
    </Alert>
  );
}
