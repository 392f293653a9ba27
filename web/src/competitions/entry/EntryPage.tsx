import { api, unwrap } from "../../api";
import { Alert, Badge, Card, Loaded, Page } from "../../ui";
import { Action } from "../Action";
import { ENTRY, useCompetition } from "../competition";
import { ConflictButton } from "../judging/ConflictButton";
import { About, Byline } from "./About";
import { Documents } from "./Documents";
import { useText } from "./messages";
import { type Entry, useEntry, useIntake, useRights } from "./requests";
import { Reviews } from "./Reviews";
import { Team } from "./Team";

const TONES = { in: "info", advanced: "success", out: "neutral" } as const;

export function EntryPage({ id }: { id: string }) {
  return <Loaded query={useEntry(id)}>{(entry) => <Whole entry={entry} />}</Loaded>;
}

function Whole({ entry }: { entry: Entry }) {
  const [t, { href }, { isInside, isOrganiser }] = [useText(), useCompetition(), useRights(entry)];
  const exit = entry.progress.find(({ state }) => state === "out");
  return (
    <Page
      title={entry.title}
      lead={<Byline entry={entry} />}
      actions={
        <>
          <ConflictButton entry={entry} leadsTo={href()} />
          {isInside && <Withdrawal entry={entry} />}
        </>
      }
    >
      {isOrganiser && <Alert tone="neutral">{t("onBehalf")}</Alert>}
      {entry.is_withdrawn && <Alert tone="warning" title={t("isWithdrawn")} />}
      {exit && (
        <Alert tone="neutral" title={t("outOf", { round: exit.title })}>
          {exit.why_not.map((reason, index) => (
            <p key={index} className="as-typed">
              {reason}
            </p>
          ))}
        </Alert>
      )}
      <div className="main-and-side">
        <div className="stack">
          <Documents entry={entry} isEditable />
          <Reviews entry={entry} />
        </div>
        <div className="stack">
          {entry.progress.length > 0 && <Progress entry={entry} />}
          <About entry={entry} isEditable />
          <Team entry={entry} />
        </div>
      </div>
    </Page>
  );
}

function Progress({ entry }: { entry: Entry }) {
  const t = useText();
  return (
    <Card title={t("progress")}>
      <ol className="listing">
        {entry.progress.map(({ round, title, state }) => (
          <li key={round}>
            {title}
            <Badge tone={TONES[state]}>{t(state)}</Badge>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Withdrawal({ entry }: { entry: Entry }) {
  const [t, { home }, intake] = [useText(), useCompetition(), useIntake()];
  const { isOrganiser, path } = useRights(entry);
  const hasBallots = home.rounds.some((r) => r.type === "deliberation" && r.status !== "planned");
  const isOut = entry.progress.some(({ state }) => state === "out");
  const send = (step: "withdrawal" | "reinstatement", reason: string) =>
    unwrap(api.POST(`${ENTRY}/${step}`, { params: { path }, body: { reason } }));

  if (home.status === "finished" || hasBallots) return null;
  if (!entry.is_withdrawn)
    return (
      (isOrganiser || !isOut) && (
        <Action
          label={t("withdraw")}
          title={t("withdrawTitle")}
          description={t("withdrawNote")}
          isDangerous
          needsReason={isOrganiser}
          send={({ text }) => send("withdrawal", text("reason"))}
        />
      )
    );
  if (!isOrganiser && intake.round.status !== "open")
    return <span className="hint">{t("askOrganiser")}</span>;
  return (
    <Action
      label={t("reinstate")}
      title={t("reinstateTitle")}
      isPrimary
      needsReason={isOrganiser}
      send={({ text }) => send("reinstatement", text("reason"))}
    />
  );
}
