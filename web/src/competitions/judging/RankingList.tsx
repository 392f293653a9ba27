import { ArrowDown, ArrowUp, Plus, X } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../ui";
import { EntryLabel, type EntryName } from "../EntryLabel";
import { useText } from "./messages";
import { type Step, stepped } from "./ranking";
import { ReadButton } from "./ReadButton";

const MOVES = [
  ["up", ArrowUp],
  ["down", ArrowDown],
  ["drop", X],
] as const;

type Props = { entries: EntryName[]; ranking: string[]; onChange: (ranking: string[]) => void };

/** With buttons, since dragging serves neither a keyboard nor a page that scrolls under a thumb. */
export function RankingList({ entries, ranking, onChange }: Props) {
  const t = useText();
  const root = useRef<HTMLDivElement>(null);
  const [news, setNews] = useState("");
  const ranked = ranking.flatMap((id) => entries.find((entry) => entry.id === id) ?? []);
  const unranked = entries.filter(({ id }) => !ranking.includes(id));

  function take({ id, title }: EntryName, step: Step) {
    const next = stepped(ranking, id, step);
    flushSync(() => onChange(next));
    setNews(t(step === "drop" ? "dropped" : "placed", { title, place: next.indexOf(id) + 1 }));
    // The pressed button has moved or gone, and the keyboard's focus with it.
    const find = (end: string) => root.current?.querySelector<HTMLElement>(`[data-step$="${end}"]`);
    const same = find(` ${id} ${step === "drop" ? "add" : step}`);
    (same ?? find(" add") ?? find(` ${id} up`))?.focus({ preventScroll: step === "drop" });
  }

  const button = (entry: EntryName, step: Step) => ({
    "data-step": `entry ${entry.id} ${step}`,
    "aria-label": t(step === "add" ? "addOne" : step, { title: entry.title }),
    onClick: () => take(entry, step),
  });
  return (
    <div ref={root} className="ranking-list">
      <h3>{t("yourRanking")}</h3>
      {ranked.length === 0 && <p className="ranking-empty muted">{t("rankAdvice")}</p>}
      <ol aria-label={t("yourRanking")}>
        {ranked.map((entry, index) => (
          <li key={entry.id} className="entry-row">
            <span className="ordinal">{index + 1}</span>
            <EntryLabel entry={entry} />
            <span className="ranking-tools">
              <ReadButton entry={entry} />
              {MOVES.map(([step, Icon]) => (
                <Button
                  key={step}
                  small
                  aria-disabled={
                    stepped(ranking, entry.id, step).indexOf(entry.id) === index || undefined
                  }
                  {...button(entry, step)}
                >
                  <Icon />
                </Button>
              ))}
            </span>
          </li>
        ))}
      </ol>
      {unranked.length > 0 && (
        <>
          <h3>
            {t("unranked")} <span className="hint">{t("unrankedNote")}</span>
          </h3>
          <ul aria-label={t("unranked")}>
            {unranked.map((entry) => (
              <li key={entry.id} className="entry-row">
                <EntryLabel entry={entry} />
                <span className="ranking-tools">
                  <ReadButton entry={entry} />
                  <Button small {...button(entry, "add")}>
                    <Plus />
                    {t("add")}
                  </Button>
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
      <p className="visually-hidden" role="status">
        {news}
      </p>
    </div>
  );
}
