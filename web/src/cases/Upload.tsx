import { useMutation } from "@tanstack/react-query";
import { Upload as Icon } from "lucide-react";
import { useRef } from "react";
import { api, unwrap } from "../api";
import { base64Of } from "../browser/bytes";
import { useIsSignedIn } from "../session";
import { Button } from "../ui";
import { useText } from "./messages";

export type Notice = { texts: string[] } | { error: unknown };
type Props = { onRead: (csv: string) => void; onNotice: (notice: Notice) => void };

const MOST_BYTES = 2 << 20;

/** The server reads the file, as it does for every other sheet. */
export function Upload({ onRead, onNotice }: Props) {
  const [t, isSignedIn] = [useText(), useIsSignedIn()];
  const input = useRef<HTMLInputElement>(null);
  const reading = useMutation({
    async mutationFn(file: File) {
      const body = { name: file.name, base64: await base64Of(file) };
      return unwrap(api.POST("/api/v1/case-grids", { body }));
    },
    onSuccess({ code, warnings }, { name }) {
      onRead(code);
      onNotice({ texts: [t("uploaded", { name }), ...warnings] });
    },
    onError: (error) => onNotice({ error }),
  });

  function read(file?: File) {
    if (file && file.size > MOST_BYTES) onNotice({ texts: [t("tooLarge")] });
    else if (file) reading.mutate(file);
  }

  return (
    <>
      <Button
        small
        busy={reading.isPending}
        onClick={() =>
          isSignedIn ? input.current?.click() : onNotice({ texts: [t("signInToUpload")] })
        }
      >
        <Icon />
        {t("upload")}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept=".xlsx,.xlsm,.xlsb,.xls,.ods,.csv,.tsv,.md"
        onChange={({ target }) => {
          read(target.files?.[0]);
          target.value = ""; // so that the same file can be chosen again
        }}
      />
    </>
  );
}
