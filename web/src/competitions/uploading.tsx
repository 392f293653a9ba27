import { Upload } from "lucide-react";
import { type ComponentProps, useRef, useState } from "react";
import { Refusal, type Schemas } from "../api";
import { defineMessages } from "../i18n";
import { Button, Meter } from "../ui";
import { useCompetition } from "./competition";
import { faultIn, type Limits, sendFile } from "./files";

const useText = defineMessages({
  empty: ["{name} is empty.", "{name}: 빈 파일입니다."],
  tooLarge: ["{name} is over {most} MB.", "{name}: {most} MB를 넘습니다."],
  wrongType: ["{name} is not of a type that fits: {types}.", "{name}: {types} 파일만 받습니다."],
  sending: ["Uploading {name}", "{name} 올리는 중"],
});

/** Checks a file before any of it travels, and shows how much of it has. */
export function useUploading(limits: Limits) {
  const [t, { home }] = [useText(), useCompetition()];
  const [sent, setSent] = useState<{ name: string; share: number }>();

  function refusalOf(file: File) {
    const fault = faultIn(file, limits);
    const values = { most: limits.max_file_size_mb, types: limits.suffixes?.join(", ") ?? "" };
    return fault && new Refusal(422, { detail: t(fault, { name: file.name, ...values }) });
  }

  async function upload<Answer>(file: File, put: (file: Schemas["SentFile"]) => Promise<Answer>) {
    const refusal = refusalOf(file);
    if (refusal) throw refusal;
    const note = (share: number) => setSent({ name: file.name, share });
    try {
      note(0);
      return await put(await sendFile(home.id, file, note));
    } finally {
      setSent(undefined);
    }
  }

  const label = sent ? t("sending", { name: sent.name }) : "";
  const progress = sent && (
    <div className="labelled-meter">
      <span className="hint">{label}</span>
      <Meter label={label} value={Math.round(100 * sent.share)} max={100} />
    </div>
  );
  return { refusalOf, upload, progress };
}

type Props = ComponentProps<typeof Button> & { accept?: string[]; onFile: (file: File) => void };

export function FileButton({ accept, onFile, children, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button small {...button} onClick={() => input.current?.click()}>
        <Upload />
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept?.join(",")}
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = ""; // so that the same file can be chosen again
          if (file) onFile(file);
        }}
      />
    </>
  );
}
