import { useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { Link, Redirect } from "wouter";
import { api, unwrap } from "../../api";
import { Card, Empty, Loaded } from "../../ui";
import { ROUND, type Round, useCompetition } from "../competition";
import { MentorWish } from "../entry/MentorWish";
import { useEntry } from "../entry/requests";
import { EntryLabel } from "../EntryLabel";
import { useText } from "./messages";

export function Workspaces({ round }: { round: Round }) {
  const [t, { home, href, key, path }] = [useText(), useCompetition()];
  const params = { path: { ...path, round_key: round.key } };
  const isOwn = (mentor?: string) => home.entry_id || home.me.some(({ id }) => id === mentor);
  const found = useQuery({
    queryKey: key("own-workspaces", round.key),
    queryFn: () => unwrap(api.GET(`${ROUND}/workspaces`, { params })),
    select: ({ items }) => items.filter(({ mentor }) => isOwn(mentor?.id)), // an organiser is sent all
    refetchInterval: round.status === "open" && 30_000,
  });
  const pageOf = (entry: string) => href(`rounds/${round.key}/workspaces/${entry}`);
  return (
    <Loaded query={found}>
      {(rows) => {
        if (home.entry_id && rows.length > 0)
          return <Redirect to={pageOf(home.entry_id)} replace />;
        if (home.entry_id)
          return <Unmentored id={home.entry_id} isOpen={round.status === "open"} />;
        if (rows.length === 0) return <Empty title={t("noTeams")}>{t("noTeamsNote")}</Empty>;
        return (
          <Card title={t("yourTeams")}>
            <ul className="entry-links">
              {rows.map(({ entry }) => (
                <li key={entry.id}>
                  <Link href={pageOf(entry.id)}>
                    <EntryLabel entry={entry} />
                    <ChevronRight />
                  </Link>
                </li>
              ))}
            </ul>
          </Card>
        );
      }}
    </Loaded>
  );
}

function Unmentored({ id, isOpen }: { id: string; isOpen: boolean }) {
  const [t, entry] = [useText(), useEntry(id).data];
  const isIn = isOpen && entry?.progress.at(-1)?.state === "in";
  return (
    <Empty title={t("noMentor")}>
      {isIn && (
        <>
          {t("noMentorNote")}
          <MentorWish entry={entry} />
        </>
      )}
    </Empty>
  );
}
