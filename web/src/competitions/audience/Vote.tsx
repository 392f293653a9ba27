import { useMutation, useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { useState } from "react";
import { useLinkCode } from "../../account/entering";
import { api, isPassing, queries, type Schemas, unwrap } from "../../api";
import { Alert, Badge, Button, ErrorAlert, Loaded, Page } from "../../ui";
import { byCategory } from "../categories";
import { EntryChoices } from "../EntryChoices";
import { EntryLabel, type EntryName } from "../EntryLabel";
import "./audience.css";
import { useText } from "./messages";

type Ticket = Schemas["TicketView"];

// Each phone has its own pace, so that a whole hall does not ask at once.
const PACE_MS = 5000 + 4000 * Math.random();

/** For somebody with a ticket, and no account. */
export default function Vote() {
  const [t, code] = [useText(), useLinkCode()];
  const found = useQuery({
    queryKey: ["ticket", code],
    queryFn: () => unwrap(api.POST("/api/v1/audience/ticket", { body: { code } })),
    enabled: code !== "",
    refetchOnWindowFocus: true,
    refetchInterval({ state: { data, error } }) {
      if (data?.is_over || data?.vote || (error && !isPassing(error))) return false;
      return data?.is_open ? 3 * PACE_MS : PACE_MS;
    },
  });
  const ticket = found.data;
  return (
    <div className="audience">
      <Page
        narrow
        title={ticket?.title ?? t("title")}
        lead={ticket && t("ticket", { number: ticket.number })}
      >
        {code ? (
          <Loaded query={found}>{(held) => <Booth key={code} code={code} ticket={held} />}</Loaded>
        ) : (
          <Alert>{t("needsCode")}</Alert>
        )}
      </Page>
    </div>
  );
}

function Booth({ code, ticket }: { code: string; ticket: Ticket }) {
  const t = useText();
  const [chosenId, choose] = useState<string>();
  const voting = useMutation({
    mutationFn: (entry: string) =>
      unwrap(api.POST("/api/v1/audience/vote", { body: { code, entry } })),
    retry: (failures, error) => failures < 2 && isPassing(error), // a repeat counts once
    onSettled: () => queries.invalidateQueries({ queryKey: ["ticket", code] }),
  });
  const named = (id?: string | null) => ticket.entries.find((entry) => entry.id === id);
  const [chosen, voted] = [named(chosenId), named(ticket.vote ?? voting.data?.entry)];

  if (voted) return <Receipt entry={voted} />;
  if (ticket.is_over) return <Alert>{t("over")}</Alert>;
  return (
    <>
      <Alert tone={ticket.is_open ? "success" : "info"} title={t(ticket.is_open ? "open" : "shut")}>
        {t(ticket.is_open ? "once" : "wait")}
      </Alert>
      {byCategory(ticket.categories, ticket.entries, (entry) => entry).map((group) => (
        <EntryChoices
          key={group.key}
          legend={ticket.categories.length > 1 ? group.title : t("finalists")}
          entries={group.rows}
          value={chosenId}
          onChange={choose}
          aside={({ id }) => id === ticket.cursor && <Badge tone="success">{t("onStage")}</Badge>}
        />
      ))}
      <div className="audience-cast">
        <ErrorAlert error={voting.error} />
        <Button
          variant="primary"
          disabled={!chosen || !ticket.is_open}
          busy={voting.isPending}
          onClick={() => chosen && voting.mutate(chosen.id)}
        >
          {chosen ? t("voteFor", { title: chosen.title }) : t("choose")}
        </Button>
      </div>
    </>
  );
}

function Receipt({ entry }: { entry: EntryName }) {
  const t = useText();
  return (
    <div className="card audience-receipt" role="status">
      <CircleCheck />
      <h2>{t("counted")}</h2>
      <EntryLabel entry={entry} />
      <p className="muted">{t("thanks")}</p>
    </div>
  );
}
