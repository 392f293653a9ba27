import { Maximize, X } from "lucide-react";
import { useEffect } from "react";
import { Link } from "wouter";
import { useTitle } from "../../browser/title";
import { Button, Loaded } from "../../ui";
import { configOf, type Round, useCompetition } from "../competition";
import { useText } from "./messages";
import { useStage } from "./requests";
import "./screen.css";
import { type Stage, upNext } from "./stage";
import { StageTimer } from "./StageTimer";

/** For a projector. It shows no score and no vote. */
export function StageScreen({ round }: { round: Round }) {
  const [t, { home, href }, found] = [useText(), useCompetition(), useStage(round, 1000)];
  useTitle(t("screen"));
  useEffect(() => () => void (document.fullscreenElement && document.exitFullscreen()), []);
  const toggleFullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return (
    <div className="stage-screen">
      <header>
        <p>
          <strong>{home.title}</strong> · {round.title}
        </p>
        <span role="status">{found.data && found.error && t("offline")}</span>
        {document.fullscreenEnabled && (
          <Button variant="ghost" aria-label={t("fullScreen")} onClick={toggleFullScreen}>
            <Maximize />
          </Button>
        )}
        <Link href={href(`rounds/${round.key}`)} className="button ghost" aria-label={t("leave")}>
          <X />
        </Link>
      </header>
      <Loaded query={found}>
        {(stage) => (
          <>
            <Presenter stage={stage} />
            {!stage.is_over && <Prospects round={round} stage={stage} />}
          </>
        )}
      </Loaded>
    </div>
  );
}

function Presenter({ stage }: { stage: Stage }) {
  const [t, { home, categoryTitle }] = [useText(), useCompetition()];
  const index = stage.order.findIndex(({ id }) => id === stage.cursor);
  const entry = stage.order[index];
  if (!entry) {
    const between = stage.presented.length === 0 ? "soon" : upNext(stage) ? "pause" : null;
    const idle = stage.is_audience_open ? "votingOpen" : (between ?? "allPresented");
    return (
      <div className="stage-presenter">
        <h1>{t(stage.is_over ? "over" : idle)}</h1>
        {stage.is_audience_open && <p className="stage-team">{t("howToVote")}</p>}
      </div>
    );
  }
  return (
    <div className="stage-presenter">
      <p className="stage-kicker">
        {t("onStage")} · {t("place", { place: index + 1, count: stage.order.length })}
      </p>
      <h1 aria-live="polite">{entry.title}</h1>
      <p className="stage-team">
        {entry.team}
        {home.categories.length > 1 && ` · ${categoryTitle(entry.category)}`}
      </p>
      <StageTimer stage={stage} />
    </div>
  );
}

function Prospects({ round, stage }: { round: Round; stage: Stage }) {
  const [t, next] = [useText(), upNext(stage)];
  const hasAudience = configOf<"live_final">(round).audience_vote_weight > 0;
  return (
    <footer>
      <p>
        {next && (
          <>
            <span className="muted">{t("next")}</span> <strong>{next.title}</strong> · {next.team}
          </>
        )}
      </p>
      {stage.is_jury_open && <span className="stage-sign tone-info">{t("juryScoring")}</span>}
      {stage.is_audience_open ? (
        <span className="stage-sign tone-success">{t("votingOpen")}</span>
      ) : (
        hasAudience && <span className="stage-sign tone-neutral">{t("votingShut")}</span>
      )}
    </footer>
  );
}
