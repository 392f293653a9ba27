import { type ComponentProps, type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { Button, FormDialog, type Values } from "../ui";
import { refresh, useProject } from "./project";
import type { ProjectRole } from "./roles";

type Props<Answer> = Omit<ComponentProps<typeof FormDialog>, "onClose" | "send" | "verb"> & {
  least: ProjectRole;
  label: string;
  /** By default, the label. */
  verb?: string;
  icon?: ReactNode;
  isPrimary?: boolean;
  /** One of many alike: it is small, and its title tells it from the others. */
  inRow?: boolean;
  send: (values: Values) => Promise<Answer>;
  leadsTo?: (answer: Answer) => string;
};

/** A button, for those who may use it, that changes the project through a dialog. */
export function Action<Answer>(props: Props<Answer>) {
  const { least, label, verb = label, icon, isPrimary, inRow, send, leadsTo, ...dialog } = props;
  const [isOpen, setIsOpen] = useState(false);
  const [, navigate] = useLocation();
  if (!useProject().may(least)) return null;

  async function act(values: Values) {
    const answer = await send(values);
    if (!leadsTo) return refresh();
    navigate(leadsTo(answer));
    setTimeout(refresh); // once this page has gone, since what it shows may have too
  }

  return (
    <>
      <Button
        variant={dialog.isDangerous ? "danger" : isPrimary ? "primary" : "secondary"}
        small={inRow}
        aria-label={inRow ? dialog.title : undefined}
        onClick={() => setIsOpen(true)}
      >
        {icon}
        {label}
      </Button>
      {isOpen && <FormDialog {...dialog} verb={verb} send={act} onClose={() => setIsOpen(false)} />}
    </>
  );
}
