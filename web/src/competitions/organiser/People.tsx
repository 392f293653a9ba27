import { useAddressQuery } from "../../browser/address";
import { Loaded, Page, Tabs } from "../../ui";
import { Inviting } from "./people/Inviting";
import { JudgePage } from "./people/JudgePage";
import { useText } from "./people/messages";
import { Reminders } from "./people/Reminders";
import { Staff, UnjoinedTeammates } from "./people/Staff";
import { usePeople } from "./requests";

export default function People() {
  const [t, [query, change]] = [useText(), useAddressQuery()];
  return (
    <Loaded query={usePeople()}>
      {({ staff, unjoined_teammates }) => {
        const judge = staff.find(({ id, terms }) => terms && id === query.get("judge"));
        if (judge) return <JudgePage judge={judge} />;
        return (
          <Page title={t("people")} actions={<Inviting staff={staff} />}>
            <Tabs
              label={t("people")}
              value={query.get("tab") ?? ""}
              onChange={(tab) => change({ tab })}
              tabs={[
                { value: "staff", label: t("staff"), content: <Staff staff={staff} /> },
                {
                  value: "teams",
                  label: t("teammates", { count: unjoined_teammates.length }),
                  content: <UnjoinedTeammates members={unjoined_teammates} />,
                },
                { value: "reminders", label: t("reminders"), content: <Reminders /> },
              ]}
            />
          </Page>
        );
      }}
    </Loaded>
  );
}
