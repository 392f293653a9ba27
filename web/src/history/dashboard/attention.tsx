import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, type Schemas, unwrap } from "../../api";
import { PROJECT, useProject } from "../../projects/project";
import { Card, Empty, Loaded, type Tone } from "../../ui";
import { useDuration } from "../../ui/figures";
import { DefectTable } from "../defects/DefectTable";
import { TestLink } from "../links";
import { STATUS_TONES, StatusBadges, STATUSES } from "../marks";
import { useWords } from "../words";
import { useText } from "./messages";

const MOST_LISTED = 3;

export function Counts({ dashboard }: { dashboard: Schemas["Dashboard"] }) {
  const [t, w, { href }] = [useText(), useWords(), useProject()];
  const tile = (name: string, count: number, tone: Tone, address: string, remark = "") => (
    <Link key={address} href={address} className={`tone-${count ? tone : "neutral"}`}>
      <span className="hint">{name}</span>{" "}
      <span className="toned">
        <strong>{count}</strong> <small>{remark}</small>
      </span>
    </Link>
  );
  return (
    <div className="tiles counts">
      {STATUSES.filter((status) => status !== "fixed").map((status) =>
        tile(
          w(status),
          dashboard.findings[status],
          STATUS_TONES[status],
          href("flaky", { status }),
        ),
      )}
      {tile(w("quarantined"), dashboard.quarantined, "info", href("flaky", { tab: "quarantine" }))}
      {tile(
        t("openDefects"),
        dashboard.open_defects,
        dashboard.critical_defects ? "danger" : "warning",
        href("defects"),
        dashboard.critical_defects ? t("critical", { count: dashboard.critical_defects }) : "",
      )}
    </div>
  );
}

export function Costliest({ findings }: { findings: Schemas["Finding"][] }) {
  const [t, duration, { href }] = [useText(), useDuration(), useProject()];
  const shown = findings.filter(({ status }) => status !== "fixed").slice(0, MOST_LISTED);
  return (
    <Card title={t("costliest")} actions={<Link href={href("flaky")}>{t("allFindings")}</Link>}>
      {shown.length === 0 ? (
        <Empty title={t("nothingCostly")} />
      ) : (
        <ul className="entries">
          {shown.map(({ test, status, seconds_lost }) => (
            <li key={test} className="stack tight">
              <TestLink test={test} />
              <span className="row">
                <StatusBadges status={status} />
                <span className="hint">{t("lost", { time: duration(seconds_lost) })}</span>
              </span>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

export function OverdueDefects({ count }: { count: number }) {
  const [t, { key, path, href }] = [useText(), useProject()];
  const defects = useQuery({
    queryKey: key("overdue", count),
    // The open ones come with the overdue first.
    queryFn: () =>
      unwrap(
        api.GET(`${PROJECT}/defects`, {
          params: { path, query: { page_size: Math.min(count, MOST_LISTED) } },
        }),
      ),
  });
  return (
    <Card
      title={t("overdue", { count })}
      actions={<Link href={href("defects")}>{t("allDefects")}</Link>}
    >
      <Loaded query={defects}>{({ items }) => <DefectTable defects={items} />}</Loaded>
    </Card>
  );
}
