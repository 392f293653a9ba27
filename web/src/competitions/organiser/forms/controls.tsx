import type { ComponentProps, ReactNode } from "react";
import { Checkbox, Field, Select, TextArea } from "../../../ui";
import { instantOf, localTime, zoneAt } from "../../../ui/moments";
import type { Binding } from "./binding";
import { useText } from "./messages";
import "../organiser.css";

/** What a control needs of a binding. It reads a `Value`, and writes a `Given`. */
export type Bound<Value, Given = Value> = Pick<Binding<unknown>, "faultWithin" | "isFixed"> & {
  value: Value | undefined;
  set: (value: Given) => void;
};

type Props<Value, Given = Value> = { of: Bound<Value, Given>; label: string; hint?: string };
type Range = { min: number; max: number; placeholder?: string };

function useControl({ of, label, hint }: Props<unknown, never>) {
  const t = useText();
  return {
    label,
    hint: of.isFixed ? t("fixed") : hint,
    error: of.faultWithin,
    disabled: of.isFixed,
  };
}

/** A short text, which by default is a title. */
export function Line({ of, label, hint, ...rest }: Props<string> & ComponentProps<"input">) {
  return (
    <Field
      required
      maxLength={200}
      pattern=".*\S.*"
      {...useControl({ of, label, hint })}
      {...rest}
      value={of.value ?? ""}
      onChange={(event) => of.set(event.target.value)}
    />
  );
}

export function Prose({
  most,
  rows = 4,
  ...props
}: Props<string> & { most: number; rows?: number }) {
  return (
    <TextArea
      {...useControl(props)}
      rows={rows}
      maxLength={most}
      value={props.of.value ?? ""}
      onChange={(event) => props.of.set(event.target.value)}
    />
  );
}

/** It keeps its own text, or a line could never be begun. */
export function Lines(props: Props<string[]>) {
  const t = useText();
  const linesIn = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);
  return (
    <TextArea
      {...useControl({ hint: t("oneEachLine"), ...props })}
      required
      rows={3}
      defaultValue={props.of.value?.join("\n")}
      onChange={(event) => props.of.set(linesIn(event.target.value))}
    />
  );
}

/** A blank is NaN, which the browser will not let be sent. */
export function Count({ min, max, step, ...props }: Props<number> & Range & { step?: "any" }) {
  const { value = NaN, set } = props.of;
  return (
    <Field
      {...useControl(props)}
      {...{ type: "number", required: true, min, max, step }}
      value={Number.isNaN(value) ? "" : value}
      onChange={(event) => set(event.target.valueAsNumber)}
    />
  );
}

export function OptionalCount({ min, max, placeholder, ...props }: Props<number | null> & Range) {
  return (
    <Field
      {...useControl(props)}
      {...{ type: "number", min, max, placeholder }}
      value={props.of.value ?? ""}
      onChange={({ target }) => props.of.set(target.value ? target.valueAsNumber : null)}
    />
  );
}

/** A weight from 0 to 1. It is rounded, since the API counts it exactly as it is written. */
export function Percent({ of, ...props }: Props<number>) {
  const percent = {
    ...of,
    value: Number(((of.value ?? 0) * 100).toFixed(4)),
    set: (value: number) => of.set(Number((value / 100).toFixed(6))),
  };
  return <Count {...props} of={percent} min={0} max={100} step="any" />;
}

export function Moment(props: Props<string | null>) {
  return (
    <Field
      {...useControl({ ...props, hint: zoneAt(props.of.value) })}
      type="datetime-local"
      max="2200-01-01T00:00"
      defaultValue={localTime(props.of.value)}
      onChange={(event) => props.of.set(instantOf(event.target.value))}
    />
  );
}

export function Flag({ of, label, hint }: Props<boolean>) {
  return (
    <Checkbox
      {...{ label, hint, disabled: of.isFixed }}
      checked={of.value ?? false}
      onChange={(event) => of.set(event.target.checked)}
    />
  );
}

export type Option<Value> = readonly [value: Value, label: string];
type Choosing<Value, Bound> = Props<Bound> & { options: Option<Value>[] };

export function Choice<Value extends string | null>({ options, ...props }: Choosing<Value, Value>) {
  return (
    <Select
      {...useControl(props)}
      value={props.of.value ?? ""}
      onChange={(event) => props.of.set(options[event.target.selectedIndex]![0])}
    >
      {options.map(([value, label]) => (
        <option key={value} value={value ?? ""}>
          {label}
        </option>
      ))}
    </Select>
  );
}

export function Choices<Value extends string>({ of, options, ...props }: Choosing<Value, Value[]>) {
  const chosen = of.value ?? [];
  return (
    <Group {...props} fault={of.faultWithin} isMinor>
      <div className="org-options">
        {options.map(([value, label]) => (
          <Checkbox
            key={value}
            label={label}
            disabled={of.isFixed}
            checked={chosen.includes(value)}
            onChange={({ target }) =>
              of.set(target.checked ? [...chosen, value] : chosen.filter((one) => one !== value))
            }
          />
        ))}
      </div>
    </Group>
  );
}

type GroupProps = {
  label: string;
  hint?: string;
  fault?: string;
  isMinor?: boolean;
  children: ReactNode;
};

export function Group({ label, hint, fault, isMinor, children }: GroupProps) {
  return (
    <fieldset className={isMinor ? "org-group minor" : "org-group"}>
      <legend>{label}</legend>
      {hint && <p className="hint">{hint}</p>}
      {children}
      <Fault text={fault} />
    </fieldset>
  );
}

export function Fault({ text }: { text?: string }) {
  return (
    text && (
      <p className="field-error" role="alert">
        {text}
      </p>
    )
  );
}
