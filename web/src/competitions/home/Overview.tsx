import { ChevronRight, CircleDot, Info } from "lucide-react";
import { Link } from "wouter";
import { Badge, Card, Empty, LinkButton, Markdown, Page } from "../../ui";
import { useCompetition } from "../competition";
import { StatusBadge, ZonedTime } from "../marks";
import { RoundDates } from "../RoundDates";
import { pageOf } from "./addresses";
import { useText } from "./messages";
import { Timeline } from "./Timeline";

export function Overview() {
  const [t, { home }] = [useText(), useCompetition()];
  const hasCategories = home.categories.length > 1;
  return (
    <Page title={home.title} actions={<StatusBadge status={home.status} />}>
      <div className="main-and-side">
        <div className="stack">
          {home.parts.length > 0 ? <Tasks /> : <Door />}
          {(home.description_md || hasCategories) && (
            <Card title={t("about")}>
              {home.description_md && <Markdown>{home.description_md}</Markdown>}
              {hasCategories && (
                <p className="row">
                  <span className="muted">{t("categories")}</span>
                  {home.categories.map(({ key, title }) => (
                    <Badge key={key}>{title}</Badge>
                  ))}
                </p>
              )}
            </Card>
          )}
        </div>
        <Timeline />
      </div>
    </Page>
  );
}

function Tasks() {
  const [t, { home, href }] = [useText(), useCompetition()];
  return (
    <Card title={t("next")}>
      {home.tasks.length === 0 ? (
        <Empty title={t("nothing")}>{t("nothingNote")}</Empty>
      ) : (
        <ul className="next-steps">
          {home.tasks.map((task, index) => {
            const round = home.rounds.find(({ key }) => key === task.round);
            const isStart = round?.type === "live_final" && task.part === "team";
            return (
              <li key={index} className={task.is_owed ? "tone-info" : "tone-neutral"}>
                <Link href={href(pageOf(task, home))}>
                  {task.is_owed ? <CircleDot /> : <Info />}
                  <span>
                    {task.text}
                    {task.due_at && (
                      <span className="hint">
                        {t(isStart ? "starts" : "due")} <ZonedTime value={task.due_at} />
                      </span>
                    )}
                  </span>
                  <ChevronRight />
                </Link>
              </li>
            );
          })}
        </ul>
      )}
    </Card>
  );
}

/** For somebody with no part in it. */
function Door() {
  const [t, { home, href }] = [useText(), useCompetition()];
  if (!home.can_enter)
    return (
      <Card>
        <Empty title={t("notTaking")}>
          {home.status === "finished" && (
            <LinkButton variant="primary" href={href("results")}>
              {t("seeResults")}
            </LinkButton>
          )}
        </Empty>
      </Card>
    );
  return (
    <Card title={t("taking")}>
      <p className="muted">{t("takingNote")}</p>
      <RoundDates round={home.rounds[0]!} />
      <div>
        <LinkButton variant="primary" href={href("enter")}>
          {t("enter")}
        </LinkButton>
      </div>
    </Card>
  );
}
