import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { Schemas } from "../api";
import { defineMessages } from "../i18n";
import { ErrorAlert } from "../ui";
import { downloadFile, sizeOf } from "./files";

const useText = defineMessages({ download: ["Download", "내려받기"] });

type Props = {
  file: Schemas["FileView"];
  readPart: (part: number) => Promise<Schemas["FilePart"]>;
};

/** A button, since a download needs the caller's token. */
export function FileLink({ file, readPart }: Props) {
  const t = useText();
  const saving = useMutation({ mutationFn: () => downloadFile(readPart) });
  return (
    <>
      <button
        type="button"
        className="file-link"
        onClick={() => saving.isPending || saving.mutate()}
      >
        {saving.isPending ? <span className="spinner" aria-hidden /> : <Download />}
        <span className="visually-hidden">{t("download")}</span> <span>{file.name}</span>{" "}
        <span className="hint">{sizeOf(file.size)}</span>
      </button>
      <ErrorAlert error={saving.error} />
    </>
  );
}
