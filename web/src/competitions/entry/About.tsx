import { Pencil } from "lucide-react";
import { Card, LinkButton } from "../../ui";
import { useCompetition } from "../competition";
import type { EntryName } from "../EntryLabel";
import { useText } from "./messages";
import { type Entry, useIntake, useRights } from "./requests";

export function Byline({ entry }: { entry: EntryName }) {
  const { home, categoryTitle } = useCompetition();
  const category = home.categories.length > 1 && categoryTitle(entry.category);
  return [`#${entry.id}`, entry.team, category].filter(Boolean).join(" · ");
}

/** What its form says. */
export function About({ entry, isEditable }: { entry: Entry; isEditable?: boolean }) {
  const [t, { href }, { questions }] = [useText(), useCompetition(), useIntake()];
  const edit = useRights(entry).mayEdit && isEditable && (
    <LinkButton small href={href(`entries/${entry.id}/edit`)}>
      <Pencil />
      {t("edit")}
    </LinkButton>
  );
  const answers = questions.map(({ key, title, kind }) => {
    const answer = entry.answers[key];
    return [title, answer && kind === "yes_no" ? t(answer === "yes" ? "yes" : "no") : answer];
  });
  const facts = entry.affiliation ? [[t("affiliation"), entry.affiliation], ...answers] : answers;
  return (
    <Card title={t("about")} actions={edit}>
      <p className={entry.summary ? "as-typed" : "muted"}>{entry.summary || t("noDetails")}</p>
      {facts.length > 0 && (
        <dl className="entry-answers">
          {facts.map(([title, answer], index) => (
            <div key={index}>
              <dt className="hint">{title}</dt>
              <dd className={answer ? "as-typed" : "muted"}>{answer || t("unanswered")}</dd>
            </div>
          ))}
        </dl>
      )}
    </Card>
  );
}
