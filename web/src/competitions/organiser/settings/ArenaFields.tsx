import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../../api";
import { useTerm } from "../../../i18n";
import { Loaded } from "../../../ui";
import { Choice, Count, Flag, Group, Moment, OptionalCount } from "../forms/controls";
import { Picker } from "../Picker";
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
  const choices = useQuery({
    queryKey: ["admin", "assessment-problems"],
    queryFn: () => unwrap(api.GET("/api/admin/assessment-problems")),
    select: ({ items }) => items,
  });
  // An organiser who is no author may not list them, and still sees those that are chosen.
  const query = choices.error ? { ...choices, data: [] } : choices;
  return (
    <Group label={t("problems")} hint={t(choices.error ? "authorsChoose" : "problemsHint")}>
      <Loaded query={query}>
        {(problems) => (
          <Picker
            label={t("problemsToSolve")}
            options={[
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
