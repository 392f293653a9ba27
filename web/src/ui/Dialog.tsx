import * as Radix from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "./Button";
import { useText } from "./messages";

type Props = {
  title: string;
  description?: string;
  open?: boolean;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
};

export function Dialog({ title, description, open = true, wide, onClose, children }: Props) {
  const t = useText();
  // Radix gives the focus back only to a trigger of its own.
  const opener = useRef<HTMLElement>(null);

  function giveFocusBack() {
    // What the dialog did may have removed the button that opened it.
    if (opener.current?.isConnected) opener.current.focus();
    else document.querySelector("main")?.focus({ preventScroll: true });
  }

  return (
    <Radix.Root open={open} onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="overlay" />
        <Radix.Content
          className={wide ? "dialog wide stack" : "dialog stack"}
          {...(description ? {} : { "aria-describedby": undefined })}
          onOpenAutoFocus={() => (opener.current = document.activeElement as HTMLElement)}
          onCloseAutoFocus={giveFocusBack}
        >
          <Radix.Title>{title}</Radix.Title>
          {description && <Radix.Description className="muted">{description}</Radix.Description>}
          {children}
          <Button
            variant="ghost"
            small
            className="dialog-close"
            aria-label={t("close")}
            onClick={onClose}
          >
            <X />
          </Button>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
