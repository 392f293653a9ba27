import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { api, unwrap } from "../../api";
import { Alert, Card, Empty, LinkButton, Loaded, Page } from "../../ui";
import { type Round, useCompetition } from "../competition";
import { useWords } from "../words";
import { Files } from "./Files";
import "./mentoring.css";
import { useText } from "./messages";
import { Composer, Said } from "./posts";
import { type Place, usePlace, WORKSPACE } from "./requests";
import type { Post } from "./threads";

export function Workspace({ round, id }: { round: Round; id: string }) {
  const [t, w, { href }, place] = [useText(), useWords(), useCompetition(), usePlace(round, id)];
  const found = useQuery({
    queryKey: place.queryKey,
    queryFn: () => unwrap(api.GET(WORKSPACE, { params: { path: place.path } })),
    refetchInterval: ({ state }) => place.isOpen && state.data !== undefined && 5000,
    refetchOnWindowFocus: true,
  });
  return (
    <Loaded query={found}>
      {({ entry, mentor, posts, slots }) => (
        <Page
          title={entry.title}
          lead={t("lead", { team: entry.team, mentor: mentor.name || w("erased") })}
          actions={<LinkButton href={href(`entries/${id}`)}>{t("entry")}</LinkButton>}
        >
          {!place.isOpen && <Alert>{t("closed")}</Alert>}
          <div className="columns">
            <Messages place={place} messages={posts.filter(({ kind }) => kind === "message")} />
            <Files place={place} posts={posts} slots={slots} />
          </div>
        </Page>
      )}
    </Loaded>
  );
}

function Messages({ place, messages }: { place: Place; messages: Post[] }) {
  const t = useText();
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [messages.length]);
  return (
    <Card title={t("messages")}>
      <div ref={log} className="mentoring-log" role="group" aria-label={t("messages")} tabIndex={0}>
        {messages.length === 0 && <Empty title={t("noMessages")} />}
        <div role="log">
          {messages.map((post) => (
            <Said key={post.id} post={post} />
          ))}
        </div>
      </div>
      {place.isOpen && <Composer label={t("message")} send={(text) => place.post({ text })} />}
    </Card>
  );
}
