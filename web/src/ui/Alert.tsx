import type { ReactNode } from "react";
import { fieldError, Refusal } from "../api";
import type { Tone } from "./Badge";
import { useText } from "./messages";

export function Alert({
  tone = "info",
  title,
  children,
}: {
  tone?: Tone;
  title?: string;
  children?: ReactNode;
}) {
  return (
    <div className={`alert tone-${tone}`} role={tone === "danger" ? "alert" : "status"}>
      {title && <strong>{title}</strong>}
      {children && <div>{children}</div>}
    </div>
  );
}

type Refused = {
  error: unknown;
  fields?: string[];
  /** What the page calls the API's fields. */
  labels?: Record<string, string>;
};

/** Nothing without an error, or where one of the `fields` already shows it. */
export function ErrorAlert({ error, fields = [], labels }: Refused) {
  const t = useText();
  if (!error || fields.some((field) => fieldError(error, field))) return null;
  const refusal = error instanceof Refusal ? error : undefined;
  return (
    <Alert tone="danger">
      {refusal?.inWords(labels) || t(refusal?.status === 0 ? "unreachable" : "unexpected")}
    </Alert>
  );
}
