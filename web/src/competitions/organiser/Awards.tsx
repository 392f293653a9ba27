import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { api, unwrap } from "../../api";
import { Empty, Loaded, Page } from "../../ui";
import { COMPETITION, useCompetition } from "../competition";
import { AwardCard } from "./awards/AwardCard";
import { useText } from "./awards/messages";
import { TermsEditor, useDrawableRounds } from "./awards/TermsEditor";
import { NOW_AND_THEN_MS, useAt } from "./requests";

export default function Awards() {
  const [t, { key }, at] = [useText(), useCompetition(), useAt()];
  const canAdd = useDrawableRounds().length > 0;
  const awards = useQuery({
    queryKey: key("awards"),
    queryFn: () => unwrap(api.GET(`${COMPETITION}/awards`, at())),
    refetchInterval: NOW_AND_THEN_MS,
  });
  return (
    <Page
      title={t("awards")}
      lead={t("awardsHint")}
      actions={canAdd && <TermsEditor icon={<Plus />} />}
    >
      <Loaded query={awards}>
        {({ items }) =>
          items.length ? (
            items.map((award) => <AwardCard key={award.id} award={award} />)
          ) : (
            <Empty title={t("none")}>{!canAdd && t("needsEvaluation")}</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
