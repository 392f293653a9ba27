import { useRef } from "react";
import { CopyButton } from "./CopyButton";
import { Field } from "./Field";

/** A token or a link that is shown once. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <div className="toolbar">
      <Field ref={input} label={label} value={value} readOnly className="mono" />
      <CopyButton value={value} select={() => input.current?.select()} />
    </div>
  );
}
