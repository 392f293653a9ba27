import { useId, useLayoutEffect, useMemo, useRef } from "react";
import { useWords } from "../../../../history/words";
import { useText } from "../messages";
import { type Box, drawingOf, LINE_HEIGHT, shortened } from "./drawing";
import { type Edge, FATES, keyOf, type Move, traceOf, type Walk } from "./walk";

/** Below this, letters are too small to read, and the graph scrolls instead. */
const LEAST_ZOOM = 0.65;

const ARROWHEAD = {
  markerWidth: 9,
  markerHeight: 9,
  refX: 8,
  refY: 4.5,
  markerUnits: "userSpaceOnUse",
  orient: "auto",
};

const rectOf = ({ x, y, width, height }: Box) => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** Given a `path`, all that is off it fades. */
export default function WalkGraph({ walk, path }: { walk: Walk; path?: Move[] }) {
  const [t, w, id] = [useText(), useWords(), useId()];
  const drawing = useMemo(() => drawingOf(walk), [walk]);
  const frame = useRef<HTMLDivElement>(null);

  // The corner of a wide graph may be empty, so it opens at its first step.
  useLayoutEffect(() => {
    if (!drawing) return;
    const { scrollWidth, clientWidth } = frame.current!;
    frame.current!.scrollTo(
      (scrollWidth * drawing.steps[0]!.box.x) / drawing.width - clientWidth / 2,
      0,
    );
  }, [drawing]);

  if (!drawing) return <p className="muted">{t("notDrawn")}</p>;
  const { width, height, steps, arrows } = drawing;
  const trace = traceOf(path ?? walk.paths.flat());
  const fates = FATES.filter((fate) =>
    arrows.some(({ lines }) => lines.some((line) => line.fate === fate)),
  );
  const isTraced = (edge: Edge) => trace.transitions.has(keyOf(edge));
  const fading = (isOnPath: boolean) => (path && !isOnPath ? " faded" : "");
  return (
    <div className="stack tight">
      <div ref={frame} className="walk-graph" role="group" aria-label={walk.title} tabIndex={0}>
        <svg
          role="img"
          aria-label={t("graphOf", { title: walk.title })}
          viewBox={`0 0 ${width} ${height}`}
          style={{ maxWidth: width, minWidth: LEAST_ZOOM * width }}
        >
          {FATES.map((fate) => (
            <marker key={fate} id={id + fate} className={`fate-${fate}`} {...ARROWHEAD}>
              <path d="M0,0 L9,4.5 L0,9 z" />
            </marker>
          ))}
          {arrows.map(({ lines, fate, curve }, at) => (
            <path
              key={at}
              className={`walk-arrow fate-${fate}${fading(lines.some(isTraced))}`}
              d={curve}
              markerEnd={`url(#${id}${fate})`}
            />
          ))}
          {arrows.map(({ lines, label }, at) => (
            <g key={at} className="walk-label">
              <rect {...rectOf(label)} rx={4} />
              {lines.map((line, row) => (
                <text
                  key={row}
                  className={`fate-${line.fate}${fading(isTraced(line))}`}
                  x={label.x}
                  y={rectOf(label).y + LINE_HEIGHT * (row + 0.5)}
                >
                  <title>{`${line.event}: ${t(line.fate)}`}</title>
                  {shortened(line.event)}
                </text>
              ))}
            </g>
          ))}
          {steps.map(({ name, box }) => (
            <g
              key={name}
              className={`walk-step${fading(trace.steps.has(name))}`}
              data-reached={trace.steps.has(name) || undefined}
            >
              <title>{name}</title>
              <rect {...rectOf(box)} rx={name === walk.entry ? box.height / 2 : 5} />
              <text x={box.x} y={box.y}>
                {shortened(name)}
              </text>
            </g>
          ))}
        </svg>
      </div>
      <ul className="legend" aria-label={w("legend")}>
        <li>
          <span className="walk-entry" />
          {t("entry")}
        </li>
        {fates.map((fate) => (
          <li key={fate}>
            <svg width={24} height={4} aria-hidden>
              <path className={`walk-arrow fate-${fate}`} d="M0,2 H24" />
            </svg>
            {t(fate)}
          </li>
        ))}
      </ul>
    </div>
  );
}
