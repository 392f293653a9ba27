import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../../api";
import { useTerm } from "../../../i18n";
import { Loaded } from "../../../ui";
import { COMPETITION, useCompetition } from "../../competition";
import { Choice, Count, Flag, Group, Moment, OptionalCount } from "../forms/controls";
import { Picker } from "../Picker";
import { useAt } from "../requests";
import { useText } from "./messages";
import { type FieldsOf, PLACES, PlacesByCategory, WindowFields } from "./parts";

const DISCLOSURES = ["score", "outcomes", "hints"] as const;

export function ArenaFields({ config }: FieldsOf<"ArenaConfig">) {
  const t = useText();
  return (
    <>
      <ProblemChoice config={config} />
      <WindowFields config={config}>
        <Moment of={config.at("freezes_at")} label={t("freezes")} />
      </WindowFields>
      <Group label={t("attempts")} hint={t("attemptsHint")}>
        <div className="org-fields">
          <Count of={config.at("max_attempts")} label={t("gradedAttempts")} min={1} max={50} />
          <Count of={config.at("max_trials")} label={t("trials")} min={0} max={1000} />
          <Choice
            of={config.at("disclosure")}
            label={t("disclosure")}
            options={DISCLOSURES.map((one) => [one, t(`shows_${one}`)])}
          />
        </div>
      </Group>
      <Group label={t("advancing")}>
        <div className="org-fields">
          <OptionalCount
            of={config.at("advance_count")}
            label={t("places")}
            placeholder={t("allAdvance")}
            {...PLACES}
          />
        </div>
        <PlacesByCategory of={config.at("advance_counts")} />
        <Flag of={config.at("breaks_ties_by_time")} label={t("tiesByTime")} />
      </Group>
    </>
  );
}

function ProblemChoice({ config }: Pick<FieldsOf<"ArenaConfig">, "config">) {
  const [t, term, of] = [useText(), useTerm(), config.at("problems")];
  const [{ key }, at] = [useCompetition(), useAt()];
  const choices = useQuery({
    queryKey: key("problem-choices"),
    queryFn: () => unwrap(api.GET(`${COMPETITION}/problem-choices`, at())),
    select: ({ items }) => items,
  });
  return (
    <Group label={t("problems")} hint={t("problemsHint")}>
      <Loaded query={choices}>
        {(problems) => (
          <Picker
            label={t("problemsToSolve")}
            options={[
              // Another organiser may have set a private one of their own.
              ...of.value
                .filter((slug) => !problems.some((one) => one.slug === slug))
                .map((slug) => ({ id: slug, title: slug })),
              ...problems.map(({ slug, title, difficulty, exposure }) => ({
                id: slug,
                title,
                note: `${slug} · ${term(difficulty)} · ${t(`exposure_${exposure}`)}`,
              })),
            ]}
            initial={of.value}
            onChange={of.set}
            most={20}
            isOrdered
            disabled={of.isFixed}
            error={of.faultWithin}
          />
        )}
      </Loaded>
    </Group>
  );
}
