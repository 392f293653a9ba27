import { type ComponentProps, type ReactNode, useState } from "react";
import { Button, Field, FormDialog, type Values } from "../ui";
import { reload } from "./competition";
import { useWords } from "./words";

type Props = Omit<ComponentProps<typeof FormDialog>, "onClose" | "verb"> & {
  label: string;
  /** By default, the label. */
  verb?: string;
  icon?: ReactNode;
  isPrimary?: boolean;
  /** One of many alike: it is small, and its title tells it from the others. */
  inRow?: boolean;
  /** The dialog ends with a field named `reason`. */
  needsReason?: boolean;
  disabled?: boolean;
};

/** A button that changes the competition through a dialog. */
export function Action(props: Props) {
  const { label, verb = label, icon, isPrimary, inRow, needsReason, disabled, ...rest } = props;
  const { send, children, ...dialog } = rest;
  const [isOpen, setIsOpen] = useState(false);
  const act = (values: Values) => send(values).then(reload);
  return (
    <>
      <Button
        variant={dialog.isDangerous ? "danger" : isPrimary ? "primary" : "secondary"}
        small={inRow}
        aria-label={inRow ? dialog.title : undefined}
        disabled={disabled}
        onClick={() => setIsOpen(true)}
      >
        {icon}
        {label}
      </Button>
      {isOpen && (
        <FormDialog {...dialog} verb={verb} send={act} onClose={() => setIsOpen(false)}>
          {(field) => (
            <>
              {children?.(field)}
              {needsReason && <ReasonField {...field("reason")} />}
            </>
          )}
        </FormDialog>
      )}
    </>
  );
}

export function ReasonField(props: { name: string; error?: string }) {
  const w = useWords();
  return <Field label={w("reason")} hint={w("forTheLog")} required maxLength={500} {...props} />;
}
