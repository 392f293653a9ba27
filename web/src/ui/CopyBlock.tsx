import { useRef } from "react";
import { CopyButton } from "./CopyButton";

/** A command, or several lines, to paste elsewhere. */
export function CopyBlock({ label, value }: { label: string; value: string }) {
  const block = useRef<HTMLPreElement>(null);
  return (
    <div className="copy-block" role="group" aria-label={label}>
      <pre ref={block} tabIndex={0}>
        {value}
      </pre>
      <CopyButton value={value} select={() => getSelection()?.selectAllChildren(block.current!)} />
    </div>
  );
}
