import type { Schemas } from "../../../api";
import { type Having, partOf } from "../forms/binding";
import { Flag, Line, Prose } from "../forms/controls";
import { ListFields } from "../forms/ListFields";
import { useText } from "./messages";

export type Description = Required<Omit<Schemas["CompetitionSettings"], "policy" | "juries">>;

export function DescriptionFields({ of: whole }: { of: Having<Description> }) {
  const [t, of] = [useText(), partOf(whole)];
  return (
    <>
      <Line of={of.at("title")} label={t("title")} />
      <Prose
        of={of.at("description_md")}
        label={t("description")}
        hint={t("descriptionHint")}
        most={20_000}
      />
      <Flag of={of.at("is_listed")} label={t("listed")} hint={t("listedHint")} />
      <ListFields
        of={of.at("categories")}
        label={t("categories")}
        hint={t("categoriesHint")}
        noun={t("category")}
        blank={{ key: "", title: "" }}
        least={1}
        most={20}
      >
        {(category) => <Line of={category.at("title")} label={t("name")} />}
      </ListFields>
    </>
  );
}
