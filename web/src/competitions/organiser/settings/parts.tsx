import type { ReactNode } from "react";
import type { Schemas } from "../../../api";
import { type Binding, type Having, partOf } from "../forms/binding";
import { CategoryNumbers } from "../forms/CategoryNumbers";
import { Group, Moment } from "../forms/controls";
import { useText } from "./messages";

/** The API gives an organiser every field, though it lets any be left out. */
export type FieldsOf<Name extends keyof Schemas> = {
  config: Binding<Required<Schemas[Name]>>;
  round: Schemas["RoundView"];
};

export const PLACES = { min: 1, max: 2000 };

type Props = {
  config: Having<Record<"opens_at" | "closes_at", string | null>>;
  children?: ReactNode;
};

/** The API blames times that are out of order on the config as a whole. */
export function WindowFields({ config: whole, children }: Props) {
  const [t, config] = [useText(), partOf(whole)];
  return (
    <Group label={t("window")} hint={t("windowHint")} fault={config.fault}>
      <div className="org-fields">
        <Moment of={config.at("opens_at")} label={t("opens")} />
        <Moment of={config.at("closes_at")} label={t("closes")} />
        {children}
      </div>
    </Group>
  );
}

export function PlacesByCategory({ of }: { of: Binding<Record<string, number>> }) {
  const t = useText();
  return <CategoryNumbers of={of} label={t("ownPlaces")} hint={t("ownPlacesHint")} {...PLACES} />;
}
