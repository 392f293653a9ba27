import { useMutation } from "@tanstack/react-query";
import type { FormEvent, ReactNode } from "react";
import { Refusal } from "../api";
import { ErrorAlert } from "./Alert";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { useText } from "./messages";

export type Values = { text: (name: string) => string; files: (name: string) => File[] };
/** `field` gives a control the name that the API has for it, and the API's refusal of it. */
export type Fields = (field: (name: string) => { name: string; error?: string }) => ReactNode;

/** A form whose controls keep their own values until it is sent. */
export function useForm<Answer>(send: (values: Values) => Promise<Answer>, fields?: Fields) {
  // Nothing lingers in the cache, since a value may be a secret.
  const sending = useMutation({ mutationFn: send, gcTime: 0 });
  const faults = sending.error instanceof Refusal ? sending.error.errors : [];
  const shown: string[] = [];
  const controls = fields?.((name) => {
    // The API names an entry of a list like `budgets.1`.
    const fault = faults.find(({ field }) => field.split(".")[0] === name);
    if (fault) shown.push(fault.field);
    return { name, error: fault?.message };
  });

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    sending.mutate({
      text: (name) => String(form.get(name) ?? "").trim(),
      files: (name) => form.getAll(name).filter((value) => value instanceof File),
    });
  }

  return {
    sending,
    submit,
    controls,
    refusal: <ErrorAlert error={sending.error} fields={shown} />,
  };
}

type Props = {
  title: string;
  description?: string;
  verb: string;
  isDangerous?: boolean;
  wide?: boolean;
  send: (values: Values) => Promise<unknown>;
  onClose: () => void;
  children?: Fields;
};

/** It closes once `send` has worked. With no fields, it is a confirmation. */
export function FormDialog({ verb, isDangerous, send, children, ...dialog }: Props) {
  const t = useText();
  const form = useForm((values) => send(values).then(dialog.onClose), children);
  return (
    <Dialog {...dialog}>
      <form className="stack" onSubmit={form.submit}>
        {form.controls}
        {form.refusal}
        <div className="row end">
          <Button onClick={dialog.onClose}>{t("cancel")}</Button>
          <Button
            type="submit"
            variant={isDangerous ? "danger" : "primary"}
            busy={form.sending.isPending}
          >
            {verb}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
