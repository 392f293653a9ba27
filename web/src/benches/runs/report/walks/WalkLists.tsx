import { useText } from "../messages";
import { useFirst } from "../useFirst";
import { type Edge, isAstray, type Move } from "./walk";

const FIRST_PATHS = 10;
const FIRST_MOVES = 50;

type Props = { paths: { number: number; moves: Move[] }[]; unwalked: Edge[] };

/** All that the graph shows, in words. */
export function WalkLists({ paths, unwalked }: Props) {
  const [t, [shown, more]] = [useText(), useFirst(paths, FIRST_PATHS)];
  return (
    <div className="stack">
      {paths.length === 0 && <p className="muted">{t("noPaths")}</p>}
      {shown.map(({ number, moves }) => (
        <Moves key={number} title={t("pathNumber", { number })} moves={moves} />
      ))}
      {more}
      {unwalked.length > 0 && <Moves title={t("unwalked")} moves={unwalked} />}
    </div>
  );
}

function Moves({ title, moves }: { title: string; moves: (Edge | Move)[] }) {
  const [t, [shown, more]] = [useText(), useFirst(moves, FIRST_MOVES)];
  return (
    <div className="stack tight">
      <h3>{title}</h3>
      <ol className="walk-moves">
        {shown.map((move, at) => (
          <li key={at}>
            <code>
              {move.source} → {move.target} <span className="muted">({move.event})</span>
            </code>
            {"reached" in move && isAstray(move) && (
              <p className="toned tone-danger">{t("instead", { reached: move.reached })}</p>
            )}
          </li>
        ))}
      </ol>
      {more}
    </div>
  );
}
