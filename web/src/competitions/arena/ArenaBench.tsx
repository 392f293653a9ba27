import { useQuery } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { Link, Redirect } from "wouter";
import { api, type Schemas, unwrap } from "../../api";
import "../../assessments/assessments.css";
import { useAddressQuery } from "../../browser/address";
import { useTitle } from "../../browser/title";
import { useMe } from "../../session";
import { Badge, Loaded, Tabs } from "../../ui";
import { Description } from "../../workbench/Brief";
import { Desk } from "../../workbench/Desk";
import type { Venue } from "../../workbench/venue";
import "../../workbench/workbench.css";
import { ROUND, type Round, useCompetition } from "../competition";
import { RoundDates } from "../RoundDates";
import { Attempts } from "./Attempts";
import { useText } from "./messages";
import { useArena } from "./requests";

/** The workbench, with the team's attempts and the round's deadline. */
export default function ArenaBench({ round, slug }: { round: Round; slug: string }) {
  const [{ href }, arena] = [useCompetition(), useArena(round)];
  return (
    <Loaded query={arena}>
      {({ problems, can_submit: isOpen }) => {
        const work = problems.find((problem) => problem.slug === slug);
        if (!work) return <Redirect to={href(`rounds/${round.key}`)} replace />;
        return <Bench round={round} work={work} isOpen={isOpen} onSent={arena.refetch} />;
      }}
    </Loaded>
  );
}

type Props = { round: Round; work: Schemas["ArenaWork"]; isOpen: boolean; onSent: () => unknown };

function Bench({ round, work, isOpen, onSent }: Props) {
  const [t, me, { home, href, key, ...competition }] = [useText(), useMe(), useCompetition()];
  const [query, change] = useAddressQuery();
  const path = { ...competition.path, round_key: round.key };
  const problem = useQuery({
    queryKey: key("arena-problem", round.key, work.id),
    queryFn: () =>
      unwrap(
        api.GET(`${ROUND}/problems/{problem}`, {
          params: { path: { ...path, problem: work.slug } },
        }),
      ),
  });
  useTitle(work.title);

  const venue: Venue = {
    id: `${home.id}-${round.key}`,
    left: { run: work.trials_left, submit: work.attempts_left },
    isClosed: !isOpen,
    send: ({ headers, ...suite }) =>
      unwrap(
        api.POST(`${ROUND}/submissions`, {
          params: { path },
          body: { problem_id: work.id, ...suite },
          headers,
        }),
      ).finally(onSent),
  };

  return (
    <div className="sitting">
      <div className="sitting-bar">
        <Link href={href(`rounds/${round.key}`)}>
          <ArrowLeft />
          <span>
            {home.title} · {round.title}
          </span>
        </Link>
        {isOpen ? (
          <span className="hint">
            {t("left", { attempts: work.attempts_left, trials: work.trials_left })}
          </span>
        ) : (
          <Badge>{t("shut")}</Badge>
        )}
      </div>
      <Loaded query={problem}>
        {(page) => (
          <div className="workbench">
            <section className="brief" aria-label={t("problem")}>
              <h1>{page.title}</h1>
              <RoundDates round={round} />
              <Tabs
                label={t("problem")}
                value={query.get("tab") ?? "description"}
                onChange={(tab) => change({ tab: tab === "description" ? null : tab })}
                tabs={[
                  {
                    value: "description",
                    label: t("description"),
                    content: <Description problem={page} />,
                  },
                  {
                    value: "attempts",
                    label: t("attempts"),
                    content: <Attempts round={round} attempts={work.attempts} />,
                  },
                ]}
              />
            </section>
            <Desk problem={page} owner={me?.id} venue={venue} />
          </div>
        )}
      </Loaded>
    </div>
  );
}
