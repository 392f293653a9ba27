import { useQuery } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { api, type Schemas, unwrap } from "../../api";
import { Action } from "../../projects/Action";
import { PROJECT, useProject } from "../../projects/project";
import { Card, CopyBlock, Empty, Facts, Loaded, Page } from "../../ui";
import { useFilter } from "../../ui/Filter";
import { CommitChooser } from "../CommitChooser";
import { Commit } from "../links";
import { useWords } from "../words";
import { Components } from "./Components";
import { EXAMPLE, ImportMatrix } from "./ImportMatrix";
import { useText } from "./messages";
import { PlannedTests } from "./PlannedTests";
import { Pyramid } from "./Pyramid";
import "./matrix.css";

type Progress = Schemas["MatrixProgress"];

const exists = (matrix?: Progress) => Boolean(matrix?.tests.length || matrix?.components.length);

export default function MatrixPage() {
  const [t, { key, path }, commit] = [useText(), useProject(), useFilter("commit")];
  const matrix = useQuery({
    queryKey: key("matrix", commit),
    queryFn: () => unwrap(api.GET(`${PROJECT}/matrix`, { params: { path, query: { commit } } })),
  });
  return (
    <Page
      title={t("title")}
      lead={t("lead")}
      actions={
        <>
          <ImportMatrix />
          {exists(matrix.data) && (
            <Action
              least="owner"
              isDangerous
              icon={<Trash2 />}
              label={t("remove")}
              title={t("removeMatrix")}
              description={t("removeWarning")}
              send={() => unwrap(api.DELETE(`${PROJECT}/matrix`, { params: { path } }))}
            />
          )}
        </>
      }
    >
      {(!matrix.data || exists(matrix.data)) && <CommitChooser />}
      <Loaded query={matrix}>
        {(found) => (exists(found) ? <Whole matrix={found} /> : <NoMatrix />)}
      </Loaded>
    </Page>
  );
}

function Whole({ matrix }: { matrix: Progress }) {
  const [t, w] = [useText(), useWords()];
  const p0 = matrix.tests.filter((row) => row.priority === "P0");
  return (
    <>
      <Facts
        tiles
        facts={[
          [w("commit"), <Commit commit={matrix.commit} />],
          [t("planned"), matrix.total.planned],
          [t("present"), matrix.total.present],
          [t("passing"), matrix.total.passing],
          [
            t("p0Passing"),
            p0.length > 0 && `${p0.filter((row) => row.state === "passed").length} / ${p0.length}`,
          ],
        ]}
      />
      {matrix.layers.length > 0 && <Pyramid layers={matrix.layers} />}
      {matrix.components.length > 0 && <Components components={matrix.components} />}
      {matrix.tests.length > 0 && <PlannedTests matrix={matrix} />}
    </>
  );
}

function NoMatrix() {
  const [t, { may }] = [useText(), useProject()];
  return (
    <>
      <Empty title={t("none")}>{!may("owner") && t("ownerImports")}</Empty>
      <Card title={t("example")}>
        <p>{t("linking")}</p>
        <CopyBlock label={t("example")} value={EXAMPLE} />
      </Card>
    </>
  );
}
