import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "./Button";
import { FormDialog } from "./FormDialog";

export type DialogButtonProps = Omit<ComponentProps<typeof FormDialog>, "onClose" | "verb"> & {
  label: string;
  /** By default, the label. */
  verb?: string;
  icon?: ReactNode;
  isPrimary?: boolean;
  /** One of many alike: it is small, and its title tells it from the others. */
  inRow?: boolean;
  disabled?: boolean;
};

/** A button that opens a form. */
export function DialogButton(props: DialogButtonProps) {
  const { label, verb = label, icon, isPrimary, inRow, disabled, ...dialog } = props;
  const [isOpen, setIsOpen] = useState(false);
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
      {isOpen && <FormDialog {...dialog} verb={verb} onClose={() => setIsOpen(false)} />}
    </>
  );
}
