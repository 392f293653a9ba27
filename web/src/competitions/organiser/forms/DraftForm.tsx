import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Refusal } from "../../../api";
import { useUnsaved } from "../../../browser/unsaved";
import { Alert, Button, ErrorAlert } from "../../../ui";
import { bind, type Binding } from "./binding";
import { useText } from "./messages";

type Props<Draft> = {
  initial: Draft;
  fixed?: string[];
  verb?: string;
  /** It may answer with the draft as it was saved, if the form stays on screen. */
  send: (draft: Draft) => Promise<Draft | void>;
  onCancel?: () => void;
  children: (draft: Binding<Draft>) => ReactNode;
};

/** A form for a value with lists and parts inside it. */
export function DraftForm<Draft>({ initial, fixed, verb, send, onCancel, children }: Props<Draft>) {
  const t = useText();
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState(initial);
  const [isMarked, setIsMarked] = useState(false);
  const [kept, setKept] = useState(initial);
  const sending = useMutation({
    mutationFn: send,
    onSuccess(saved, sent) {
      if (saved) setDraft(saved);
      setKept(saved ?? sent);
    },
  });
  const drop = useUnsaved(!sending.isPending && JSON.stringify(draft) !== JSON.stringify(kept));
  const { error } = sending;

  // Which faults have a control on screen is known only once it is drawn.
  useLayoutEffect(() => {
    const mark = form.current?.querySelector(".field-error");
    setIsMarked(Boolean(mark));
    mark?.scrollIntoView({ block: "center" });
    form.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }, [error]);

  function change(next: Draft) {
    setDraft(next);
    if (!sending.isPending) sending.reset(); // a fault names a row by its place, which may have moved
  }

  function cancel() {
    drop();
    onCancel?.();
  }

  return (
    <form
      ref={form}
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        sending.mutate(draft);
      }}
    >
      {children(
        bind(draft, change, { faults: error instanceof Refusal ? error.errors : [], fixed }),
      )}
      {error && isMarked ? (
        <Alert tone="danger">{t("marked")}</Alert>
      ) : (
        <ErrorAlert error={error} />
      )}
      <div className="row end">
        <span role="status" className="muted">
          {sending.data !== undefined && t("saved")}
        </span>
        {onCancel && <Button onClick={cancel}>{t("cancel")}</Button>}
        <Button type="submit" variant="primary" busy={sending.isPending}>
          {verb ?? t("save")}
        </Button>
      </div>
    </form>
  );
}
