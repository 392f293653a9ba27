import type { ComponentType } from "react";
import { NotFound } from "../shell/NotFound";

/** The page of a run or a defect, if the address holds a number. */
export function Numbered({
  number,
  Page,
}: {
  number: string;
  Page: ComponentType<{ number: number }>;
}) {
  return /^[1-9]\d{0,9}$/.test(number) ? (
    <Page key={number} number={Number(number)} />
  ) : (
    <NotFound />
  );
}
