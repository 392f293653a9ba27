import { api, unwrap, usePaged } from "../../api";
import { PROJECT, useProject } from "../../projects/project";
import { Empty, Loaded, LoadMore, Page } from "../../ui";
import { useFilter } from "../../ui/Filter";
import { BranchFilter } from "../filters";
import { NoRuns, UploadButton } from "../sending";
import { useWords } from "../words";
import { RunTable } from "./RunTable";

export function RunList() {
  const [w, { key, path }, branch] = [useWords(), useProject(), useFilter("branch")];
  const runs = usePaged(key("runs", branch), (cursor) =>
    unwrap(api.GET(`${PROJECT}/runs`, { params: { path, query: { branch, cursor } } })),
  );
  return (
    <Page title={w("runs")} actions={<UploadButton />}>
      <div className="toolbar" role="search">
        <BranchFilter />
      </div>
      <Loaded query={runs}>
        {(rows) =>
          rows.length ? (
            <RunTable runs={rows} />
          ) : branch ? (
            <Empty title={w("noMatch")} />
          ) : (
            <NoRuns />
          )
        }
      </Loaded>
      <LoadMore query={runs} />
    </Page>
  );
}
