import { DialogButton, type DialogButtonProps, ReasonField } from "../ui";
import { reload } from "./competition";

type Props = DialogButtonProps & {
  /** The dialog ends with a field named `reason`. */
  needsReason?: boolean;
};

/** A button that changes the competition through a dialog. */
export function Action({ needsReason, send, children, ...button }: Props) {
  return (
    <DialogButton {...button} send={(values) => send(values).then(reload)}>
      {(field) => (
        <>
          {children?.(field)}
          {needsReason && <ReasonField required {...field("reason")} />}
        </>
      )}
    </DialogButton>
  );
}
