import { useAddressQuery } from "../../browser/address";
import { Page, Tabs } from "../../ui";
import { Checks } from "./Checks";
import { useText } from "./messages";
import { Releases } from "./Releases";
import { Rules } from "./Rules";
import { Waivers } from "./Waivers";

export default function GatePage() {
  const t = useText();
  const [query, change] = useAddressQuery();
  return (
    <Page title={t("title")} lead={t("lead")}>
      <Tabs
        label={t("title")}
        value={query.get("tab") ?? "checks"}
        onChange={(tab) => change({ tab: tab === "checks" ? null : tab })}
        tabs={[
          { value: "checks", label: t("checks"), content: <Checks /> },
          { value: "waivers", label: t("waivers"), content: <Waivers /> },
          { value: "rules", label: t("rules"), content: <Rules /> },
          { value: "releases", label: t("releases"), content: <Releases /> },
        ]}
      />
    </Page>
  );
}
