import { useMutation } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { useState } from "react";
import { api, fieldError, type Schemas, unwrap } from "../../../api";
import { Alert, Button, Checkbox, Dialog, ErrorAlert, Field, Loading, Select } from "../../../ui";
import { COMPETITION, configOf, reload, useCompetition } from "../../competition";
import { sendFile } from "../../files";
import { useWords } from "../../words";
import { Figures, Notes } from "../displays";
import { useAt } from "../requests";
import { Rows } from "../Rows";
import { useText } from "./messages";

type Report = Schemas["EntryImportReport"];

export function Importing() {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>
        <Upload />
        {t("import")}
      </Button>
      {isOpen && <ImportDialog onClose={() => setIsOpen(false)} />}
    </>
  );
}

function ImportDialog({ onClose }: { onClose: () => void }) {
  const [t, { home }, at] = [useText(), useCompetition(), useAt()];
  const [file, setFile] = useState<File>();
  const [tab, setTab] = useState<string>();
  const [tabs, setTabs] = useState<string[]>([]);
  const [handsIn, setHandsIn] = useState(true);

  const reading = useMutation({
    // The file goes each time, since the server keeps no piece of it after a dry run.
    async mutationFn(asked: { file: File; tab?: string; is_dry_run: boolean }) {
      const file = await sendFile(home.id, asked.file);
      const body = { ...asked, file, hands_in: handsIn, takes_first_tab: true };
      return unwrap(api.POST(`${COMPETITION}/entry-imports`, { ...at(), body }));
    },
    onSettled: (_report, _error, { is_dry_run }) => is_dry_run || reload(),
  });
  const report = reading.data;
  const isReady = report && report.entries.length > 0 && report.faults.length === 0;

  function choose(chosen: File | undefined) {
    setFile(chosen);
    setTab(undefined);
    setTabs([]);
    if (chosen) preview(chosen);
    else reading.reset();
  }

  function preview(file: File, tab?: string) {
    reading.mutate(
      { file, tab, is_dry_run: true },
      {
        onSuccess(report) {
          setTab(report.tab);
          setTabs(report.tabs);
        },
      },
    );
  }

  if (report?.is_imported) {
    return (
      <Dialog title={t("importTitle")} onClose={onClose}>
        <Alert tone="success" title={t("imported", { count: report.entries.length })}>
          {("email" in report.columns || "contact" in report.columns) && t("inviteThem")}
        </Alert>
        <div className="row end">
          <Button variant="primary" onClick={onClose}>
            {t("done")}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog wide title={t("importTitle")} description={t("importHint")} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (file) reading.mutate({ file, tab, is_dry_run: !isReady });
        }}
      >
        <Field
          type="file"
          label={t("file")}
          hint={t("columnsHint")}
          error={fieldError(reading.error, "file")}
          // Or choosing the same file again, once it is corrected, would be no change.
          onClick={(event) => (event.currentTarget.value = "")}
          onChange={(event) => choose(event.target.files?.[0])}
        />
        {file && tabs.length > 1 && (
          <Select
            label={t("tab")}
            error={fieldError(reading.error, "tab")}
            value={tab}
            onChange={(event) => {
              setTab(event.target.value);
              preview(file, event.target.value);
            }}
          >
            {tabs.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </Select>
        )}
        {reading.isPending && <Loading />}
        {report && <DryRun report={report} />}
        <ErrorAlert error={reading.error} fields={["file", "tab"]} />
        {isReady && (
          <Checkbox
            label={t("handsIn")}
            hint={t("handsInHint")}
            checked={handsIn}
            onChange={(event) => setHandsIn(event.target.checked)}
          />
        )}
        {file && (isReady || !report) && (
          <div className="row end">
            <Button type="submit" variant="primary" busy={reading.isPending}>
              {isReady ? t("importCount", { count: report.entries.length }) : t("check")}
            </Button>
          </div>
        )}
      </form>
    </Dialog>
  );
}

const FIELDS = ["title", "team", "affiliation", "category", "summary", "contact", "email"] as const;

function DryRun({ report }: { report: Report }) {
  const [t, w, { home, categoryTitle }] = [useText(), useWords(), useCompetition()];
  const { questions } = configOf<"intake">(home.rounds[0]!);
  const meanings = new Map([
    ...[...FIELDS, "wants_mentor" as const].map((name): [string, string] => [name, t(name)]),
    ...questions.map(({ key, title }): [string, string] => [`answer:${key}`, title]),
  ]);
  const columns = Object.entries(report.columns).map(([field, header]) => {
    const meaning = meanings.get(field) ?? field;
    return meaning === header ? header : `${header} → ${meaning}`;
  });
  const noted = (kind: "faults" | "skipped") =>
    report[kind].length > 0 && (
      <>
        <h3>{t(kind)}</h3>
        <Rows
          label={t(kind)}
          rows={report[kind]}
          keyOf={({ row, text }) => `${row} ${text}`}
          columns={[
            { head: t("row"), kind: "rank-column", cell: ({ row }) => row },
            { head: t("why"), cell: ({ text }) => text },
          ]}
        />
      </>
    );
  return (
    <>
      <Figures
        of={[
          [t("toImport"), report.entries.length],
          [t("skipped"), report.skipped.length],
          [t("faults"), report.faults.length],
        ]}
      />
      <div className="wraps">
        <p>{t("columnsRead", { names: columns.join(", ") })}</p>
        {report.unused.length > 0 && (
          <p className="muted">{t("columnsUnused", { names: report.unused.join(", ") })}</p>
        )}
      </div>
      <Notes tone="warning" title={t("warnings")} notes={report.warnings} />
      {report.faults.length > 0 && <Alert tone="danger">{t("hasFaults")}</Alert>}
      {noted("faults")}
      {noted("skipped")}
      {report.entries.length > 0 && (
        <details>
          <summary>{t("showEntries", { count: report.entries.length })}</summary>
          <div className="stack tab-panel">
            <Rows
              label={t("toImport")}
              rows={report.entries}
              keyOf={({ row }) => row}
              columns={[
                { head: t("row"), kind: "rank-column", cell: ({ row }) => row },
                { head: t("title"), cell: ({ title }) => title },
                { head: w("team"), cell: ({ team }) => team },
                { head: w("category"), cell: ({ category }) => categoryTitle(category ?? "") },
              ]}
            />
          </div>
        </details>
      )}
    </>
  );
}
