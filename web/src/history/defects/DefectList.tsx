import { api, unwrap, usePaged } from "../../api";
import { PROJECT, useProject } from "../../projects/project";
import { Empty, LinkButton, Loaded, LoadMore, Page } from "../../ui";
import { Filter, useFilter } from "../../ui/Filter";
import { useWords } from "../words";
import { DefectTable } from "./DefectTable";
import { useText } from "./messages";

const WIDER = ["all"] as const;

export function DefectList() {
  const [t, w, { key, path, href }] = [useText(), useWords(), useProject()];
  const show = useFilter("show", WIDER);
  const defects = usePaged(key("defects", show), (cursor) =>
    unwrap(api.GET(`${PROJECT}/defects`, { params: { path, query: { show, cursor } } })),
  );
  return (
    <Page title={t("defects")} lead={t(show ? "allLead" : "openLead")}>
      <div className="toolbar" role="search">
        <Filter name="show" label={w("status")} unset={t("unresolved")} values={WIDER} nameOf={t} />
      </div>
      <Loaded query={defects}>
        {(rows) =>
          rows.length ? (
            <DefectTable defects={rows} />
          ) : (
            <Empty title={t(show ? "none" : "noneOpen")}>
              {t("noneAdvice")}
              <LinkButton href={href("tests")}>{t("toTests")}</LinkButton>
            </Empty>
          )
        }
      </Loaded>
      <LoadMore query={defects} />
    </Page>
  );
}
