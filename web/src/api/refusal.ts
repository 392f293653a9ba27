export type Fault = { field: string; message: string };

/** Problem details from the API. Status 0 means that no answer came. */
export class Refusal extends Error {
  readonly errors: Fault[];

  constructor(
    readonly status: number,
    body?: unknown,
  ) {
    // A proxy may answer in the API's place, with anything at all.
    const { detail, errors } = Object(body) as { detail?: unknown; errors?: unknown };
    super(typeof detail === "string" ? detail : "");
    this.errors = Array.isArray(errors) ? errors : [];
  }

  /** Its message, with a page's `labels` in place of the API's names for fields. */
  inWords(labels: Record<string, string> = {}): string {
    return this.errors.reduce((text, { field, message }) => {
      const label = labels[field.split(".")[0]!];
      return label ? text.replace(`${field}: ${message}`, () => `${label}: ${message}`) : text;
    }, this.message);
  }
}

export function fieldError(error: unknown, field: string): string | undefined {
  if (!(error instanceof Refusal)) return undefined;
  return error.errors.find((fault) => fault.field === field)?.message;
}

export function isPassing(error: unknown) {
  return error instanceof Refusal && (error.status === 0 || error.status >= 500);
}
