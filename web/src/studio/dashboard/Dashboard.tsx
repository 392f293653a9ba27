import { Link } from "wouter";
import type { Schemas } from "../../api";
import { useProject } from "../../projects/project";
import { Alert, Card, Empty, LinkButton, Loaded, Table } from "../../ui";
import { percent } from "../../ui/figures";
import { passRateOf, totalOf } from "../counts";
import { RollUp } from "../home/RollUp";
import { CountBar } from "../marks";
import { useOverview, useSheetDashboard } from "../requests";
import { RunSheet } from "../runs/starting";
import { AccountsHint } from "../setup/AddressPrompt";
import { useSheet } from "../sheet";
import { useWords } from "../words";
import { useText } from "./messages";
import { PassRate } from "./PassRate";
import { Trend } from "./Trend";

export function Dashboard() {
  const [t, w, project, sheet] = [useText(), useWords(), useProject(), useSheet()];
  const [dashboard, overview] = [useSheetDashboard(), useOverview()];
  const { unread = 0 } = sheet.readiness;
  return (
    <Loaded query={dashboard}>
      {({ counts, to_review: count, trend, categories }) => (
        <>
          <Card
            title={t("thisSheet")}
            actions={
              <>
                {count > 0 && (
                  <LinkButton href={sheet.href("review")}>{t("toReview", { count })}</LinkButton>
                )}
                <RunSheet />
              </>
            }
          >
            <PassRate counts={counts} of={t("latestOf")} />
            {trend.length === 0 && <AccountsHint />}
            {unread > 0 && (
              <Alert tone="warning">
                {t("unread", { count: unread })}{" "}
                <Link href={sheet.href("rules", { tab: "vocabulary" })}>{t("seeUnread")}</Link>
              </Alert>
            )}
          </Card>
          <div className="columns level">
            <Card title={t("trend")}>
              {trend.length ? <Trend points={trend} /> : <Empty title={t("noTrend")} />}
            </Card>
            <Loaded query={overview}>
              {(found) => (
                <RollUp
                  overview={found}
                  actions={<Link href={project.href("studio")}>{w("allSheets")}</Link>}
                />
              )}
            </Loaded>
          </div>
          {categories.some(({ name }) => name) && <Categories categories={categories} />}
        </>
      )}
    </Loaded>
  );
}

function Categories({ categories }: { categories: Schemas["CategoryCounts"][] }) {
  const [t, w, { href }] = [useText(), useWords(), useSheet()];
  return (
    <Card title={t("categories")}>
      <Table label={t("categories")}>
        <thead>
          <tr>
            <th>{t("category")}</th>
            <th className="number">{w("cases")}</th>
            <th>{w("results")}</th>
            <th className="number">{w("passRate")}</th>
          </tr>
        </thead>
        <tbody>
          {categories.map(({ name, counts }) => (
            <tr key={name}>
              <td className="wraps">
                {name ? (
                  <Link href={href("rules", { search: name })}>{name}</Link>
                ) : (
                  t("noCategory")
                )}
              </td>
              <td className="number">{totalOf(counts)}</td>
              <td className="bar-cell">
                <CountBar counts={counts} />
              </td>
              <td className="number">{percent(passRateOf(counts))}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
