import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../api";
import { PROJECT, useProject } from "../../projects/project";
import { Card, Empty, Facts, Loaded, Time } from "../../ui";
import { Commit } from "../links";
import { useWords } from "../words";
import { useText } from "./messages";
import { Withdraw } from "./waiving";

export function Waivers() {
  const [t, w, { key, path }] = [useText(), useWords(), useProject()];
  const waivers = useQuery({
    queryKey: key("waivers"),
    queryFn: () => unwrap(api.GET(`${PROJECT}/waivers`, { params: { path } })),
  });
  return (
    <Loaded query={waivers}>
      {({ items }) =>
        items.length === 0 ? (
          <Empty title={t("noWaivers")}>{t("noWaiversAdvice")}</Empty>
        ) : (
          <Card>
            <ul className="entries">
              {items.map((waiver) => (
                <li key={waiver.id} className="entry">
                  <div className="stack tight">
                    <strong>{waiver.check}</strong>
                    <p>{waiver.reason}</p>
                    <Facts
                      facts={[
                        [
                          w("commit"),
                          waiver.commit ? <Commit commit={waiver.commit} /> : t("anyCommit"),
                        ],
                        [t("grantedBy"), waiver.granted_by ?? "–"],
                        [t("granted"), <Time value={waiver.created_at} />],
                        [t("ends"), <Time value={waiver.until} />],
                      ]}
                    />
                  </div>
                  <Withdraw id={waiver.id} check={waiver.check} />
                </li>
              ))}
            </ul>
          </Card>
        )
      }
    </Loaded>
  );
}
