import { Download, Printer } from "lucide-react";
import { QRCodeSVG } from "qrcode.react";
import { memo, useDeferredValue, useState } from "react";
import { api, idempotencyKey, type Schemas, unwrap } from "../../api";
import { download } from "../../browser/download";
import { useUnsaved } from "../../browser/unsaved";
import { Alert, Button, Field, LinkButton, Page, useForm } from "../../ui";
import { reload, ROUND, type Round, useCompetition } from "../competition";
import { Audience } from "./desks/final/Audience";
import "./desks/final/final.css";
import { useText } from "./desks/final/messages";
import { useRound } from "./requests";

type Ticket = Schemas["TicketLink"];

const ON_A_PAGE = 16;
const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

export default function Tickets({ round }: { round: Round }) {
  const [t, { href }, { params }] = [useText(), useCompetition(), useRound(round)];
  const [tickets, setTickets] = useState<Ticket[]>([]);
  const form = useForm(
    async ({ text }) => {
      const request = { params, body: { count: +text("count") }, headers: idempotencyKey() };
      const { items } = await unwrap(api.POST(`${ROUND}/tickets`, request));
      setTickets((before) => [...before, ...items]);
      await reload();
    },
    (field) => (
      <Field
        type="number"
        label={t("howMany")}
        required
        min={1}
        max={1000}
        defaultValue={4 * ON_A_PAGE}
        {...field("count")}
      />
    ),
  );
  return (
    <Page
      title={t("tickets")}
      lead={t("ticketsHint")}
      actions={<LinkButton href={href(`rounds/${round.key}`)}>{t("backToFinal")}</LinkButton>}
    >
      <Audience round={round}>
        <form className="stack" onSubmit={form.submit}>
          <div className="toolbar org-making">
            {form.controls}
            <Button
              type="submit"
              variant={tickets.length ? "secondary" : "primary"}
              busy={form.sending.isPending}
              disabled={round.status === "closed"}
            >
              {t("makeTickets")}
            </Button>
          </div>
          {form.refusal}
        </form>
      </Audience>
      {tickets.length > 0 && <Sheet tickets={tickets} />}
    </Page>
  );
}

const NONE: Ticket[] = [];

function Sheet({ tickets }: { tickets: Ticket[] }) {
  const [t, { home }] = [useText(), useCompetition()];
  const [kept, setKept] = useState(NONE);
  const drawn = useDeferredValue(tickets, NONE); // a thousand codes take seconds
  const { hostname } = new URL(tickets[0]!.link, location.href);
  useUnsaved(kept !== tickets, t("notKept"));

  function keep(how: () => void) {
    how();
    setKept(tickets);
  }

  function save() {
    const lines = tickets.map(({ number, link }) => `${number},${link}\r\n`);
    download("tickets.csv", "number,link\r\n", ...lines);
  }

  return (
    <>
      <Alert tone="warning" title={t("shownOnce")}>
        {t("shownOnceHint")}
      </Alert>
      {THIS_COMPUTER.test(hostname) && (
        <Alert tone="danger">{t("unreachable", { hostname })}</Alert>
      )}
      <div className="row">
        <Button variant="primary" busy={drawn !== tickets} onClick={() => keep(print)}>
          <Printer />
          {t("print", { count: tickets.length })}
        </Button>
        <Button onClick={() => keep(save)}>
          <Download />
          {t("saveLinks")}
        </Button>
      </div>
      <Codes tickets={drawn} title={home.title} />
    </>
  );
}

const Codes = memo(function Codes({ tickets, title }: { tickets: Ticket[]; title: string }) {
  const t = useText();
  return (
    <ul className="org-tickets" aria-label={t("tickets")}>
      {tickets.map(({ number, link }) => (
        <li key={number}>
          <strong>{title}</strong>
          <QRCodeSVG value={link} level="M" marginSize={4} title={t("ticket", { number })} />
          <strong>{t("number", { number })}</strong>
          <span>{t("scan")}</span>
        </li>
      ))}
    </ul>
  );
});
