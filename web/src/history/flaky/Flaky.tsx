import { useAddressQuery } from "../../browser/address";
import { Page, Tabs } from "../../ui";
import { Findings } from "./Findings";
import { useText } from "./messages";
import { QuarantineList } from "./QuarantineList";
import "./flaky.css";

export default function Flaky() {
  const t = useText();
  const [query, change] = useAddressQuery();
  return (
    <Page title={t("title")}>
      <Tabs
        label={t("title")}
        value={query.get("tab") ?? "findings"}
        onChange={(tab) => change({ tab: tab === "findings" ? null : tab })}
        tabs={[
          { value: "findings", label: t("findings"), content: <Findings /> },
          { value: "quarantine", label: t("quarantineList"), content: <QuarantineList /> },
        ]}
      />
    </Page>
  );
}
