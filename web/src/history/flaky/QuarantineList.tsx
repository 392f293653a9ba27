import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../api";
import { PROJECT, useProject } from "../../projects/project";
import { Card, Empty, Loaded } from "../../ui";
import { TestLink } from "../links";
import { useText } from "./messages";
import { QuarantineActions, QuarantineTerms } from "./quarantining";

export function QuarantineList() {
  const [t, { key, path }] = [useText(), useProject()];
  const quarantines = useQuery({
    queryKey: key("quarantine"),
    queryFn: () => unwrap(api.GET(`${PROJECT}/quarantine`, { params: { path } })),
  });
  return (
    <Loaded query={quarantines}>
      {({ items }) =>
        items.length === 0 ? (
          <Empty title={t("noQuarantine")}>{t("quarantineMeans")}</Empty>
        ) : (
          <Card>
            <p className="muted">{t("quarantineMeans")}</p>
            <ul className="entries">
              {items.map((quarantine) => (
                <li key={quarantine.test} className="entry folds">
                  <div className="stack tight">
                    <TestLink test={quarantine.test} />
                    <QuarantineTerms quarantine={quarantine} />
                  </div>
                  <div className="row">
                    <QuarantineActions test={quarantine.test} quarantine={quarantine} inRow />
                  </div>
                </li>
              ))}
            </ul>
          </Card>
        )
      }
    </Loaded>
  );
}
