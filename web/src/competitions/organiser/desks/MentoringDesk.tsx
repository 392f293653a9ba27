import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, type Schemas, unwrap } from "../../../api";
import { Badge, Button, Card, ErrorAlert, Loaded, Select } from "../../../ui";
import { configOf, ROUND, type Round, useCompetition } from "../../competition";
import { useWords } from "../../words";
import { EntryLink, usePersonName } from "../displays";
import { usePeople, useRound } from "../requests";
import { Rows } from "../Rows";
import { nameOf } from "../searching";
import { useChange } from "../useChange";
import { useText } from "./messages";

type Row = Schemas["WorkspaceRow"];

export function MentoringDesk({ round }: { round: Round }) {
  const [t, w, personName, { href }] = [useText(), useWords(), usePersonName(), useCompetition()];
  const { params, key, isOpen } = useRound(round);
  const mentors = usePeople().data?.staff.filter(({ part }) => part === "mentor");
  const workspaces = useQuery({
    queryKey: key("workspaces"),
    queryFn: () => unwrap(api.GET(`${ROUND}/workspaces`, { params })),
    enabled: round.status !== "planned",
  });
  const pairing = useChange((body: Schemas["Pairing"]) =>
    unwrap(api.POST(`${ROUND}/mentors`, { params, body })),
  );
  if (round.status === "planned") return null;

  const rows = workspaces.data?.items ?? [];
  const waiting = rows.filter((row) => row.is_waiting).length;
  const onRequest = configOf<"mentoring">(round).eligibility === "requested_only";
  const loads = new Map(
    mentors?.map(({ id }) => [id, rows.filter((r) => r.mentor?.id === id).length]),
  );

  function mentorOf({ entry, mentor, wants_mentor }: Row) {
    if (!isOpen) return mentor ? personName(mentor.name) : "–";
    if (onRequest && !wants_mentor && !mentor)
      return <span className="muted">{t("notAsked")}</span>;
    const sent = pairing.isPending ? pairing.variables.mentors?.[entry.id] : undefined;
    return (
      <Select
        label={t("mentorOf", { name: nameOf(entry) })}
        hideLabel
        value={(sent === undefined ? mentor?.id : sent) ?? ""}
        onChange={({ target }) => pairing.mutate({ mentors: { [entry.id]: target.value || null } })}
      >
        <option value="">{t("noMentor")}</option>
        {mentor?.status === "removed" && (
          <option value={mentor.id} disabled>
            {`${personName(mentor.name)} (${w("removed")})`}
          </option>
        )}
        {mentors?.map(({ id, name, status }) => (
          <option key={id} value={id}>
            {`${name} (${status === "active" ? t("teams", { count: loads.get(id)! }) : w(status)})`}
          </option>
        ))}
      </Select>
    );
  }

  const spread = isOpen && waiting > 0 && (
    <Button
      variant="primary"
      busy={pairing.isPending}
      onClick={() => pairing.mutate({ spreads: true })}
    >
      {t("spread", { count: waiting })}
    </Button>
  );
  return (
    <Card title={t("mentors")} actions={spread}>
      {isOpen && mentors?.length === 0 && (
        <p>
          {t("noMentors")} <Link href={href("people")}>{t("toPeople")}</Link>
        </p>
      )}
      <ErrorAlert error={pairing.error} />
      <Loaded query={workspaces}>
        {({ items }) => (
          <Rows
            label={t("mentors")}
            rows={items}
            keyOf={({ entry }) => entry.id}
            entryOf={({ entry }) => entry}
            textOf={({ mentor }) => mentor?.name ?? ""}
            columns={[
              { head: w("entry"), cell: ({ entry }) => <EntryLink entry={entry} /> },
              {
                head: t("wish"),
                cell: (row) => (row.wants_mentor ? <Badge tone="info">{t("asked")}</Badge> : "–"),
                kind: "wide-only",
              },
              { head: w("mentor"), cell: mentorOf, kind: "org-long" },
              {
                head: t("actions"),
                kind: "org-actions",
                cell: ({ entry, mentor }) =>
                  mentor && (
                    <Link
                      className="button secondary small"
                      aria-label={t("workspaceOf", { name: nameOf(entry) })}
                      href={href(`rounds/${round.key}/workspaces/${entry.id}`)}
                    >
                      {t("workspace")}
                    </Link>
                  ),
              },
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}
