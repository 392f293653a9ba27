import { Tag } from "lucide-react";
import { api, idempotencyKey, unwrap, usePaged } from "../../api";
import { Action } from "../../projects/Action";
import { PROJECT, useProject } from "../../projects/project";
import { Badge, Empty, Field, Loaded, LoadMore, Table, Time } from "../../ui";
import { Commit } from "../links";
import { useWords } from "../words";
import { useText } from "./messages";

const RELEASES = `${PROJECT}/releases` as const;

export function Releases() {
  const [t, w, { key, path }] = [useText(), useWords(), useProject()];
  const releases = usePaged(key("releases"), (cursor) =>
    unwrap(api.GET(RELEASES, { params: { path, query: { cursor } } })),
  );
  return (
    <div className="stack">
      <Loaded query={releases}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty title={t("noReleases")}>{t("noReleasesAdvice")}</Empty>
          ) : (
            <Table label={t("releases")}>
              <thead>
                <tr>
                  <th>{t("release")}</th>
                  <th>{w("commit")}</th>
                  <th className="number">{w("when")}</th>
                </tr>
              </thead>
              <tbody>
                {rows.map((release, at) => (
                  <tr key={at}>
                    <td className="wraps">
                      <strong>{release.name}</strong>{" "}
                      {release.waived > 0 && (
                        <Badge tone="warning">{t("waivedCount", { count: release.waived })}</Badge>
                      )}
                    </td>
                    <td>
                      <Commit commit={release.commit} />
                    </td>
                    <td className="number muted">
                      <Time value={release.created_at} />
                    </td>
                  </tr>
                ))}
              </tbody>
            </Table>
          )
        }
      </Loaded>
      <LoadMore query={releases} />
    </div>
  );
}

export function RecordRelease({ commit }: { commit: string }) {
  const [t, { path, href }] = [useText(), useProject()];
  const record = (name: string) =>
    unwrap(
      api.POST(RELEASES, { params: { path }, body: { name, commit }, headers: idempotencyKey() }),
    );
  return (
    <Action
      least="reporter"
      isPrimary
      icon={<Tag />}
      label={t("recordRelease")}
      title={t("recordRelease")}
      description={t("releaseMeans")}
      verb={t("record")}
      send={({ text }) => record(text("name"))}
      leadsTo={() => href("gate", { tab: "releases" })}
    >
      {(field) => (
        <Field
          {...field("name")}
          label={t("releaseName")}
          placeholder="v1.4.0"
          required
          maxLength={200}
          autoComplete="off"
        />
      )}
    </Action>
  );
}
