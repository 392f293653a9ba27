import { useQuery } from "@tanstack/react-query";
import { Suspense } from "react";
import { Link, useLocation } from "wouter";
import { api, unwrap } from "../api";
import { Badge, Loaded, Loading } from "../ui";
import { COMPETITION, CurrentCompetition, KEY, useCompetition } from "./competition";
import { useOwnAwards } from "./judging/requests";
import { useText } from "./messages";
import { isBare, Pages } from "./Pages";
import { seatIn } from "./views";
import { useWords } from "./words";

export function Frame({ id }: { id: string }) {
  const [path] = useLocation();
  const found = useQuery({
    queryKey: [KEY, id],
    queryFn: () => unwrap(api.GET(COMPETITION, { params: { path: { competition: id } } })),
    // Rounds open and close while people keep the page open.
    refetchInterval: 30_000,
    refetchOnWindowFocus: true,
  });
  return (
    <Loaded query={found}>
      {(home) => (
        <CurrentCompetition value={home}>
          {!isBare(path) && <Bar />}
          <div className={isBare(path) ? undefined : "project competition"}>
            <Suspense key={path} fallback={<Loading />}>
              <Pages />
            </Suspense>
          </div>
        </CurrentCompetition>
      )}
    </Loaded>
  );
}

function Bar() {
  const [t, w, [path]] = [useText(), useWords(), useLocation()];
  const { home, href, is, isOrganiser } = useCompetition();
  const open = home.rounds.find((round) => round.status === "open");
  const judgesAwards = Boolean(useOwnAwards().data?.length);
  const isInOpen =
    open &&
    (isOrganiser ||
      ["arena", "live_final"].includes(open.type) ||
      seatIn(open, home) ||
      home.tasks.some(({ page, round }) => page === "round" && round === open.key));
  const tabs: [page: string, label: string, isShown: unknown][] = [
    ["", t("overview"), true],
    [`entries/${home.entry_id}`, t("myEntry"), home.entry_id],
    [`rounds/${open?.key}`, open?.title ?? "", isInOpen],
    ["entries", t("entries"), isOrganiser],
    ["people", t("people"), isOrganiser],
    ["awards", t("awards"), isOrganiser || judgesAwards],
    ["onboarding", t("myTerms"), is("judge")],
    ["results", t("results"), isOrganiser || home.status === "finished"],
    ["settings", t("settings"), isOrganiser],
  ];
  const isAt = (page: string) => (page ? `${path}/`.startsWith(`${href(page)}/`) : path === href());
  return (
    <div className="project-bar competition-bar">
      <p className="row">
        <Link href="/competitions">{w("competitions")}</Link>
        <span aria-hidden>/</span>
        <strong>{home.title}</strong>
        <span className="row wide-only">
          {home.parts.map((part) => (
            <Badge key={part}>{w(part)}</Badge>
          ))}
        </span>
      </p>
      <nav className="tab-list" aria-label={t("sections")}>
        {tabs
          .filter(([, , isShown]) => isShown)
          .map(([page, label]) => (
            <Link key={page} href={href(page)} aria-current={isAt(page) ? "page" : undefined}>
              {label}
            </Link>
          ))}
      </nav>
    </div>
  );
}
