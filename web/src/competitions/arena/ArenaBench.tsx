import { useQuery } from "@tanstack/react-query";
import { Redirect } from "wouter";
import { api, type Schemas, unwrap } from "../../api";
import { TimedBench } from "../../assessments/TimedBench";
import { useTitle } from "../../browser/title";
import { Loaded } from "../../ui";
import type { Venue } from "../../workbench/venue";
import { ROUND, type Round, useCompetition } from "../competition";
import { RoundDates } from "../RoundDates";
import { ArenaClock } from "./ArenaClock";
import { Attempts } from "./Attempts";
import { useText } from "./messages";
import { type OwnArena, useArena } from "./requests";

/** The workbench, with the team's attempts and the round's deadline. */
export default function ArenaBench({ round, slug }: { round: Round; slug: string }) {
  const [{ href }, arena] = [useCompetition(), useArena(round)];
  return (
    <Loaded query={arena}>
      {(own) => {
        const work = own.problems.find((problem) => problem.slug === slug);
        if (!work) return <Redirect to={href(`rounds/${round.key}`)} replace />;
        return <Bench round={round} work={work} arena={own} onSent={arena.refetch} />;
      }}
    </Loaded>
  );
}

type Props = { round: Round; work: Schemas["ArenaWork"]; arena: OwnArena; onSent: () => unknown };

function Bench({ round, work, arena, onSent }: Props) {
  const [t, { home, href, key, ...competition }] = [useText(), useCompetition()];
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
    isClosed: !arena.can_submit,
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
    <TimedBench
      problem={problem}
      venue={venue}
      back={{ href: href(`rounds/${round.key}`), label: `${home.title} · ${round.title}` }}
      clock={<ArenaClock round={round} arena={arena} />}
      notice={<RoundDates round={round} />}
      attempts={{
        label: t("attempts"),
        content: <Attempts round={round} attempts={work.attempts} />,
      }}
    />
  );
}
