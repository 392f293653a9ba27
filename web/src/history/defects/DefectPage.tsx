import { useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "../../api";
import { useProject } from "../../projects/project";
import { Card, Facts, Loaded, Page, Time } from "../../ui";
import { FailureText } from "../FailureText";
import { Commit, RunLink, TestLink } from "../links";
import { useWords } from "../words";
import { ProgressBadges, ResolveBy, SeverityBadge } from "./badges";
import { DEFECT } from "./defect";
import { DefectActions } from "./DefectActions";
import { Export } from "./Export";
import { useText } from "./messages";

export function DefectPage({ number }: { number: number }) {
  const { key, path } = useProject();
  const defect = useQuery({
    queryKey: key("defect", number),
    queryFn: () => unwrap(api.GET(DEFECT, { params: { path: { ...path, number } } })),
  });
  return <Loaded query={defect}>{(found) => <Whole defect={found} />}</Loaded>;
}

function Whole({ defect }: { defect: Schemas["DefectDetails"] }) {
  const [t, w] = [useText(), useWords()];
  const time = (value?: string | null, isLate = false) =>
    value && (
      <span className={isLate ? "toned tone-danger" : undefined}>
        <Time value={value} />
      </span>
    );
  return (
    <Page
      title={defect.title}
      lead={
        <span className="row">
          {w("defectNumber", { number: defect.number })}
          <SeverityBadge defect={defect} />
          <ProgressBadges defect={defect} />
        </span>
      }
      actions={
        <>
          <DefectActions defect={defect} />
          <Export defect={defect} />
        </>
      }
    >
      <Card>
        <Facts
          facts={[
            [w("component"), defect.component],
            [t("opened"), time(defect.created_at)],
            [t("respondBy"), time(defect.respond_by, defect.overdue.includes("response"))],
            [t("responded"), time(defect.responded_at)],
            [t("resolveBy"), <ResolveBy defect={defect} />],
            [t("resolvedAt"), time(defect.resolved_at)],
          ]}
        />
      </Card>
      <Card title={t("failure")}>
        <TestLink test={defect.test} run={defect.run} />
        <Facts
          facts={[
            [w("run"), <RunLink number={defect.run} />],
            [w("commit"), <Commit commit={defect.commit} />],
            [w("place"), defect.environment],
          ]}
        />
        <FailureText message={defect.message} detail={defect.detail} />
      </Card>
    </Page>
  );
}
