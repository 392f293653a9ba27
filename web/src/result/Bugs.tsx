import * as Radix from "@radix-ui/react-tabs";
import { Bug, Check } from "lucide-react";
import type { ReactNode } from "react";
import type { Schemas } from "../api";
import { useLanguage, useTerm } from "../i18n";
import { Badge } from "../ui";
import { Hints } from "./Hints";
import { inKorean } from "./korean";
import { useTextFor } from "./messages";
import type { Submission } from "./submission";

type Outcome = Schemas["BugOutcome"];
type Props = { submission: Submission; showTest: (id: string) => ReactNode };

const toneOf = (bug: Outcome) => (bug.is_killed ? "success" : "warning");

/** A tile for each bug. It opens on the first that got away, which is what to work on next. */
export function Bugs({ bugs, ...props }: Props & { bugs: Outcome[] }) {
  const t = useTextFor(props.submission.kind);
  const nameOf = (bug: Outcome) =>
    `${t("bug", { number: bug.number })}: ${t(bug.is_killed ? "caught" : "missed")}`;
  const first = bugs.find((bug) => !bug.is_killed) ?? bugs[0];
  return (
    <Radix.Root className="bugs" defaultValue={String(first?.number)}>
      <Radix.List className="bug-tiles" aria-label={t("bugs")}>
        {bugs.map((bug) => (
          <Radix.Trigger
            key={bug.number}
            value={String(bug.number)}
            className={`tile tone-${toneOf(bug)}`}
            aria-label={nameOf(bug)}
            title={nameOf(bug)}
          >
            {bug.is_killed ? <Check /> : <Bug />}
            {bug.number}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {bugs.map((bug) => (
        <Radix.Content key={bug.number} value={String(bug.number)}>
          <Story bug={bug} {...props} />
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}

function Story({ bug, submission, showTest }: Props & { bug: Outcome }) {
  const [t, term] = [useTextFor(submission.kind), useTerm()];
  const say = useLanguage() === "ko" && submission.kind !== "web" ? inKorean : String;
  const { witness, reason } = bug;
  const test = bug.killed_by ?? witness?.test;
  return (
    <div className="story">
      <div className="row">
        <h3>{t("bug", { number: bug.number })}</h3>
        <Badge tone={toneOf(bug)}>{t(bug.is_killed ? "caught" : (reason ?? "missed"))}</Badge>
        {bug.skill && <Badge>{term(bug.skill)}</Badge>}
        <Badge>{t("weight", { weight: bug.weight })}</Badge>
      </div>
      <p>{bug.description ?? (reason && t(`${reason}_why`))}</p>
      {(test || witness) && (
        <dl>
          {test && (
            <>
              <dt>{t(bug.is_killed ? "caughtBy" : "seenIn")}</dt>
              <dd>{showTest(test)}</dd>
            </>
          )}
          {witness && (
            <>
              <dt>{t("call")}</dt>
              <dd>
                <code>{witness.call}</code>
              </dd>
              <dt>{t("expected")}</dt>
              <dd>
                <code className="answer tone-success">{say(witness.expected)}</code>
              </dd>
              <dt>{t("actual")}</dt>
              <dd>
                <code className="answer tone-danger">{say(witness.actual)}</code>
              </dd>
            </>
          )}
        </dl>
      )}
      {!bug.is_killed && <Hints submission={submission} bug={bug.number} />}
    </div>
  );
}
