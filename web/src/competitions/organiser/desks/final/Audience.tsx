import { useQuery } from "@tanstack/react-query";
import { QrCode } from "lucide-react";
import type { ReactNode } from "react";
import { api, unwrap } from "../../../../api";
import { Card, Field, LinkButton, Loaded } from "../../../../ui";
import { Action } from "../../../Action";
import { configOf, ROUND, type Round, useCompetition } from "../../../competition";
import { useStage } from "../../../stage/requests";
import { useWords } from "../../../words";
import { EntryLink, Figures } from "../../displays";
import { LIVE_MS, useRound } from "../../requests";
import { Rows } from "../../Rows";
import { useText } from "./messages";

/** With `children`, it is on the page that makes tickets, and they are the form for that. */
export function Audience({ round, children }: { round: Round; children?: ReactNode }) {
  const [t, { href }, { params, key, isOpen }] = [useText(), useCompetition(), useRound(round)];
  const tickets = useQuery({
    queryKey: key("tickets"),
    queryFn: () => unwrap(api.GET(`${ROUND}/tickets`, { params })),
    refetchInterval: isOpen && LIVE_MS,
  });
  const share = Number((100 * configOf<"live_final">(round).audience_vote_weight).toFixed(4));
  const actions = round.status !== "closed" && (
    <>
      {tickets.data && tickets.data.valid > 0 && <Voiding round={round} most={tickets.data.made} />}
      {!children && (
        <LinkButton href={href(`rounds/${round.key}/tickets`)}>
          <QrCode />
          {t("makeTickets")}
        </LinkButton>
      )}
    </>
  );
  return (
    <Card title={t("audience")} actions={actions}>
      <p className="muted">{t(share ? "share" : "noShare", { share })}</p>
      <Loaded query={tickets}>
        {({ made, valid, voted, votes }) => (
          <>
            <Figures
              of={[
                [t("valid"), valid],
                [t("void"), made - valid],
                [t("voted"), voted],
              ]}
            />
            {children ?? (votes && voted > 0 && <Votes round={round} votes={votes} />)}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Votes({ round, votes }: { round: Round; votes: Record<string, number> }) {
  const [t, w] = [useText(), useWords()];
  const rows = (useStage(round).data?.order ?? []).map((entry) => ({
    entry,
    count: votes[entry.id] ?? 0,
  }));
  return (
    <Rows
      label={t("votes")}
      rows={rows.sort((a, b) => b.count - a.count)}
      keyOf={({ entry }) => entry.id}
      entryOf={({ entry }) => entry}
      columns={[
        { head: w("entry"), cell: ({ entry }) => <EntryLink entry={entry} /> },
        { head: t("votes"), kind: "number", cell: ({ count }) => count },
      ]}
    />
  );
}

function Voiding({ round, most }: { round: Round; most: number }) {
  const [t, { params }] = [useText(), useRound(round)];
  const number = { type: "number", min: 1, max: most };
  return (
    <Action
      isDangerous
      needsReason
      label={t("voidTickets")}
      title={t("voidTickets")}
      description={t("voidHint")}
      send={({ text }) => {
        const [first, last] = [+text("first"), +(text("last") || text("first"))];
        const body = { first, last, reason: text("reason") };
        return unwrap(api.POST(`${ROUND}/tickets/voiding`, { params, body }));
      }}
    >
      {(field) => (
        <div className="field-row">
          <Field label={t("first")} required {...number} {...field("first")} />
          <Field label={t("last")} hint={t("lastHint")} {...number} {...field("last")} />
        </div>
      )}
    </Action>
  );
}
