import { Trophy } from "lucide-react";
import { api, unwrap } from "../../../api";
import { Alert, Badge, Card, type Tone, type Values } from "../../../ui";
import { Action } from "../../Action";
import { useCompetition } from "../../competition";
import { useWords } from "../../words";
import { EntryLink, Figures } from "../displays";
import { EntryPicker } from "../Picker";
import { useAt, usePeople } from "../requests";
import { Rows } from "../Rows";
import { nameOf } from "../searching";
import { AWARD, type Award, termsOf } from "./award";
import { useText } from "./messages";
import { TermsEditor } from "./TermsEditor";

const TONES: Record<Award["status"], Tone> = {
  draft: "neutral",
  judging: "info",
  tied: "warning",
  decided: "success",
};

function useRoundOf(award: Award) {
  return useCompetition().home.rounds.find(({ key }) => key === termsOf(award).round)!;
}

export function AwardCard({ award }: { award: Award }) {
  const [t, w, terms, round] = [useText(), useWords(), termsOf(award), useRoundOf(award)];
  const { status, pool, votes } = award;
  const judges = usePeople().data?.staff.filter(({ id }) => terms.judges.includes(id));
  const winner = pool.find(({ id }) => id === award.winner);
  const isCounted = status === "tied" || status === "decided";
  return (
    <div role="region" aria-label={award.title}>
      <Card title={award.title} actions={<Badge tone={TONES[status]}>{t(status)}</Badge>}>
        <div className="wraps">
          <p>{award.description}</p>
          <p className="muted">
            {t(`from_${terms.mode}`, { title: round.title })}{" "}
            {judges &&
              t(judges.length ? "judgedBy" : "noJudges", {
                names: judges.map(({ name }) => name).join(", "),
              })}
          </p>
        </div>
        {winner && (
          <Alert tone="success">
            <strong className="row">
              <Trophy />
              {t("wonBy", { name: nameOf(winner) })}
            </strong>
          </Alert>
        )}
        {status === "draft" && round.status !== "open" && (
          <Alert>{t(`round_${round.status}`, { title: round.title })}</Alert>
        )}
        <div className="heading">
          <Figures
            of={[
              [t("pool"), pool.length],
              [t("picks"), `${award.picks_made} / ${terms.judges.length}`],
            ]}
          />
          <Steps award={award} />
        </div>
        {pool.length > 0 && (
          <details open={status !== "decided" && pool.length <= 10}>
            <summary>{t("showPool")}</summary>
            <div className="stack tab-panel">
              <Rows
                label={t("pool")}
                rows={pool.toSorted((a, b) => (votes[b.id] ?? 0) - (votes[a.id] ?? 0))}
                keyOf={({ id }) => id}
                entryOf={(entry) => entry}
                columns={[
                  { head: w("entry"), cell: (entry) => <EntryLink entry={entry} /> },
                  isCounted && {
                    head: t("picks"),
                    kind: "number",
                    cell: ({ id }) => votes[id] ?? 0,
                  },
                ]}
              />
            </div>
          </details>
        )}
      </Card>
    </div>
  );
}

function Steps({ award }: { award: Award }) {
  const [t, w, request] = [useText(), useWords(), useAt()({ award_id: award.id })];
  const { status, pool, votes } = award;
  const isRoundOpen = useRoundOf(award).status === "open";
  const isSeparate = termsOf(award).mode === "SEPARATE_POOL";
  const most = Math.max(0, ...Object.values(votes));

  const texts = (
    step: "remove" | "confirm" | "pullOut" | "count" | "name" | "unconfirm" | "reopen",
  ) => ({
    label: t(step),
    title: `${t(step)}: ${award.title}`,
    description: t(`${step}Hint`, { count: pool.length }),
  });
  const confirm = () =>
    unwrap(
      api.POST(`${AWARD}/confirmation`, {
        ...request,
        body: { entries: pool.map(({ id }) => id) },
      }),
    );
  const decide = ({ text }: Values) => {
    const body = { winner: text("winner") || null, reason: text("reason") };
    return unwrap(api.POST(`${AWARD}/decision`, { ...request, body }));
  };
  const goBack = ({ text }: Values) =>
    unwrap(api.POST(`${AWARD}/reopening`, { ...request, body: { reason: text("reason") } }));

  const removal = (
    <Action {...texts("remove")} isDangerous send={() => unwrap(api.DELETE(AWARD, request))} />
  );
  if (status !== "draft" && pool.length === 0) return <div className="row">{removal}</div>;
  if (status === "draft") {
    return (
      <div className="row">
        {removal}
        <TermsEditor award={award} />
        <Action
          {...texts(isSeparate ? "pullOut" : "confirm")}
          isPrimary
          disabled={!isRoundOpen || pool.length === 0}
          send={confirm}
        />
      </div>
    );
  }
  const isJudging = status === "judging";
  return (
    <div className="row">
      {(!isJudging || isRoundOpen) && (
        <Action {...texts(isJudging ? "unconfirm" : "reopen")} needsReason send={goBack} />
      )}
      {isJudging && <TermsEditor award={award} />}
      {isJudging && award.picks_made > 0 && <Action {...texts("count")} isPrimary send={decide} />}
      {(isJudging ? award.picks_made === 0 : status === "tied") && (
        <Action {...texts("name")} isPrimary={!isJudging} needsReason send={decide}>
          {(field) => (
            <EntryPicker
              label={w("entry")}
              entries={pool.filter(({ id }) => (votes[id] ?? 0) === most)}
              least={1}
              most={1}
              {...field("winner")}
            />
          )}
        </Action>
      )}
    </div>
  );
}
