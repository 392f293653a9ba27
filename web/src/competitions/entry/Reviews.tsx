import type { Schemas } from "../../api";
import { Badge, Card } from "../../ui";
import { configOf, useCompetition } from "../competition";
import { useText } from "./messages";
import type { Entry } from "./requests";

/** Of earlier juries. A team gets the feedback alone, with no names and no marks. */
export function Reviews({ entry }: { entry: Entry }) {
  return entry.reviews.map((one) => <OfRound key={one.round} {...one} />);
}

function OfRound({ round: key, title, reviews }: Schemas["RoundReviews"]) {
  const [t, { home, is }] = [useText(), useCompetition()];
  const round = home.rounds.find((one) => one.key === key);
  const rubric = round ? configOf<"evaluation">(round).rubric : [];
  return (
    <Card title={t(is("team") ? "feedbackOf" : "reviewsOf", { round: title })}>
      <ul className="entry-reviews">
        {reviews.map(({ judge, score, marks, feedback }, index) => (
          <li key={index}>
            <div className="heading">
              <h3>{judge || t("review", { number: index + 1 })}</h3>
              {score !== null && <Badge tone="info">{score} / 100</Badge>}
            </div>
            {score !== null && (
              <p className="hint">
                {rubric.map((one) => `${one.title} ${marks[one.key]}/${one.top_mark}`).join(" · ")}
              </p>
            )}
            {feedback && <p className="as-typed">{feedback}</p>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
