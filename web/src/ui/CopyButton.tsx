import { useState } from "react";
import { Button } from "./Button";
import { useText } from "./messages";

/** Where there is no clipboard, `select` at least makes the text ready for Ctrl+C. */
export function CopyButton({ value, select }: { value: string; select: () => void }) {
  const t = useText();
  const [copied, setCopied] = useState<string>();

  function copy() {
    select();
    navigator.clipboard?.writeText(value).then(
      () => setCopied(value),
      () => setCopied(undefined),
    );
  }

  return <Button onClick={copy}>{t(copied === value ? "copied" : "copy")}</Button>;
}
