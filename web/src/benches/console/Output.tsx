import { ArrowDown, TriangleAlert } from "lucide-react";
import { memo, type UIEvent, useLayoutEffect, useRef, useState } from "react";
import { Button, Empty, Loading } from "../../ui";
import { type Entry, type Log, MARKS, MOST_LINES } from "./log";
import { useText } from "./messages";

const NEAR_PIXELS = 24;

export function Output({ log, isLoading }: { log: Log; isLoading: boolean }) {
  const t = useText();
  const [box, lastTop] = [useRef<HTMLDivElement>(null), useRef(0)];
  const [isFollowing, setIsFollowing] = useState(true);

  useLayoutEffect(() => {
    if (!isFollowing) return;
    box.current!.scrollTop = box.current!.scrollHeight;
    lastTop.current = box.current!.scrollTop;
  }, [box, lastTop, isFollowing, log.entries, log.partial]);

  // The event comes late, when more lines may be below. So only a move upwards stops following.
  function onScroll({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: UIEvent) {
    if (scrollHeight - scrollTop - clientHeight < NEAR_PIXELS) setIsFollowing(true);
    else if (scrollTop < lastTop.current) setIsFollowing(false);
    lastTop.current = scrollTop;
  }

  function follow() {
    setIsFollowing(true);
    box.current!.focus({ preventScroll: true }); // the button is about to go
  }

  return (
    <div className="console">
      {/* No live region: a board may say hundreds of lines a second. */}
      <div ref={box} role="region" aria-label={t("output")} tabIndex={0} onScroll={onScroll}>
        {log.count > MOST_LINES && (
          <p className="console-gap">{t("dropped", { count: MOST_LINES.toLocaleString("en") })}</p>
        )}
        {log.entries.map((entry) => (
          <Line key={entry.key} entry={entry} />
        ))}
        {log.partial && (
          <div className="console-line">
            <samp>{log.partial}</samp>
          </div>
        )}
        {!log.count && !log.partial && (isLoading ? <Loading /> : <Empty title={t("noOutput")} />)}
      </div>
      {!isFollowing && (
        <Button small onClick={follow}>
          <ArrowDown />
          {t("follow")}
        </Button>
      )}
    </div>
  );
}

const Line = memo(function Line({ entry }: { entry: Entry }) {
  const t = useText();
  const { at, source, text, crash, followsGap } = entry;
  return (
    <>
      {followsGap && <p className="console-gap">{t("gap")}</p>}
      <div className={`console-line from-${source}${crash ? " crashed" : ""}`}>
        <time className="wide-only">{new Date(at * 1000).toTimeString().slice(0, 8)}</time>
        {source !== "device" && (
          <span role="img" aria-label={t(source)} title={t(source)}>
            {MARKS[source]}
          </span>
        )}
        <samp>
          {crash && (
            <strong>
              <TriangleAlert />
              {t(crash)}{" "}
            </strong>
          )}
          {text}
        </samp>
      </div>
    </>
  );
});
