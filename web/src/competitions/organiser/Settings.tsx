import { useAddressQuery } from "../../browser/address";
import { askToLeave } from "../../browser/unsaved";
import { Page, Tabs } from "../../ui";
import { useCompetition } from "../competition";
import { General, Juries } from "./settings/CompetitionForms";
import { useText } from "./settings/messages";
import { Programme } from "./settings/Programme";
import { RoundEditor } from "./settings/RoundEditor";

export default function Settings() {
  const [t, [query, change], { home }] = [useText(), useAddressQuery(), useCompetition()];
  const round = home.rounds.find(({ key }) => key === query.get("round"));
  if (round) return <RoundEditor key={round.key} round={round} />;
  return (
    <Page title={t("settings")}>
      <Tabs
        label={t("settings")}
        value={query.get("tab") ?? ""}
        onChange={(tab) => askToLeave(() => change({ tab }))}
        manual
        tabs={[
          { value: "programme", label: t("programme"), content: <Programme /> },
          { value: "general", label: t("general"), content: <General /> },
          { value: "juries", label: t("juries"), content: <Juries /> },
        ]}
      />
    </Page>
  );
}
