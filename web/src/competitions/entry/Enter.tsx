import { Redirect, useLocation } from "wouter";
import { api, idempotencyKey, type Schemas, unwrap } from "../../api";
import { Empty, Page } from "../../ui";
import { COMPETITION, useCompetition } from "../competition";
import { RoundDates } from "../RoundDates";
import { EntryForm } from "./EntryForm";
import { useText } from "./messages";
import { useIntake } from "./requests";

export function Enter() {
  const [t, { round }, [, navigate]] = [useText(), useIntake(), useLocation()];
  const { home, href, path, reload, isOrganiser } = useCompetition();

  async function send(body: Schemas["EntryForm"]) {
    const request = { params: { path }, body, headers: idempotencyKey() };
    const { id } = await unwrap(api.POST(`${COMPETITION}/entries`, request));
    await reload();
    navigate(href(`entries/${id}`), { replace: true });
  }

  if (home.entry_id) return <Redirect to={href(`entries/${home.entry_id}`)} replace />;
  const isOpen = isOrganiser ? round.status !== "closed" : home.can_enter;
  return (
    <Page title={t(isOrganiser ? "add" : "enter")} lead={isOpen && t("enterLead")}>
      <RoundDates round={round} />
      {isOpen ? (
        <EntryForm verb={t("saveAndGoOn")} back={href()} send={send} />
      ) : (
        <Empty title={t("cannotEnter")} />
      )}
    </Page>
  );
}
