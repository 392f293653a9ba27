import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../../../api";
import { useAddressQuery } from "../../../../browser/address";
import { Loaded, Tabs } from "../../../../ui";
import { ROUND, type Round } from "../../../competition";
import { NOW_AND_THEN_MS, useRound } from "../../requests";
import { Assignment } from "./Assignment";
import { Intents } from "./Intents";
import { useText } from "./messages";
import { Reviews } from "./Reviews";
import { Shortlist } from "./Shortlist";

export function EvaluationDesk({ round }: { round: Round }) {
  const [t, { params, key, isOpen }, [query, change]] = [
    useText(),
    useRound(round),
    useAddressQuery(),
  ];
  const assignment = useQuery({
    queryKey: key("assignment"),
    queryFn: () => unwrap(api.GET(`${ROUND}/assignment`, { params })),
    refetchInterval: isOpen && NOW_AND_THEN_MS,
  });
  return (
    <Loaded query={assignment}>
      {(view) => {
        const props = { round, view };
        if (round.status === "planned") return <Intents {...props} />;
        const tabs = [
          { value: "assignment", label: t("assignment"), content: <Assignment {...props} /> },
          { value: "reviews", label: t("byEntry"), content: <Reviews {...props} /> },
          { value: "intents", label: t("intents"), content: <Intents {...props} /> },
          { value: "shortlist", label: t("shortlist"), content: <Shortlist round={round} /> },
        ];
        return (
          <Tabs
            label={round.title}
            value={query.get("tab") ?? (isOpen ? "assignment" : "shortlist")}
            onChange={(tab) => change({ tab })}
            tabs={tabs}
          />
        );
      }}
    </Loaded>
  );
}
