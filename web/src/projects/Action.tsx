import { useLocation } from "wouter";
import { DialogButton, type DialogButtonProps, type Values } from "../ui";
import { refresh, useProject } from "./project";
import type { ProjectRole } from "./roles";

type Props<Answer> = Omit<DialogButtonProps, "send"> & {
  least: ProjectRole;
  send: (values: Values) => Promise<Answer>;
  leadsTo?: (answer: Answer) => string;
};

/** A button, for those who may use it, that changes the project through a dialog. */
export function Action<Answer>({ least, send, leadsTo, ...button }: Props<Answer>) {
  const [, navigate] = useLocation();
  if (!useProject().may(least)) return null;

  async function act(values: Values) {
    const answer = await send(values);
    if (!leadsTo) return refresh();
    navigate(leadsTo(answer));
    setTimeout(refresh); // once this page has gone, since what it shows may have too
  }

  return <DialogButton {...button} send={act} />;
}
