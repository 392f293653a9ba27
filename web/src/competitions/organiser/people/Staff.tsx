import { Link } from "wouter";
import { api, unwrap } from "../../../api";
import { Badge, Card, Checkbox } from "../../../ui";
import { Action } from "../../Action";
import { COMPETITION, configOf, useCompetition } from "../../competition";
import { StatusBadge } from "../../marks";
import { type Member, useAt } from "../requests";
import { type Column, Rows } from "../Rows";
import { NewLinks } from "./Links";
import { useText } from "./messages";
import { CapSummary } from "./terms";

const listing = {
  keyOf: (one: Member) => one.id,
  textOf: (one: Member) =>
    [one.entry && `#${one.entry}`, one.name, one.username, one.email, ...one.affiliations].join(
      " ",
    ),
};

function useColumns(...between: Column<Member>[]): Column<Member>[] {
  const [t, { href }] = [useText(), useCompetition()];
  const person = (one: Member) => (
    <div className="org-name">
      {one.terms ? (
        <Link href={href(`people?judge=${one.id}`)}>{one.name}</Link>
      ) : one.entry ? (
        <Link href={href(`entries/${one.entry}`)}>
          <span className="muted">#{one.entry}</span> {one.name}
        </Link>
      ) : (
        <span>{one.name}</span>
      )}
      <span className="hint">{one.username === one.name ? "" : (one.username ?? one.email)}</span>
    </div>
  );
  const status = (one: Member) =>
    one.status === "invited" && !one.has_link ? (
      <Badge tone="warning">{t("noLink")}</Badge>
    ) : (
      <StatusBadge status={one.status} />
    );
  const actions = (one: Member) => (
    <>
      {one.status === "invited" && <NewLinks members={[one]} inRow />}
      <Removal member={one} />
    </>
  );
  return [
    { head: t("name"), cell: person },
    { head: t("status"), cell: status },
    ...between,
    { head: t("actions"), cell: actions, kind: "org-actions" },
  ];
}

export function Staff({ staff }: { staff: Member[] }) {
  const [t, { home, href }] = [useText(), useCompetition()];
  const plain = useColumns();
  const ofJudges = useColumns(
    { head: t("cap"), cell: (one) => <CapSummary terms={one.terms!} />, kind: "wide-only" },
    {
      head: t("conflicts"),
      cell: (one) => Object.keys(one.conflicts).length || "–",
      kind: "number wide-only",
    },
  );
  const unjoined = staff.filter(({ status }) => status === "invited");
  return (
    <div className="stack">
      <div className="heading">
        <p className="muted">
          {t("judgesHint")} <Link href={href("settings?tab=juries")}>{t("editJuries")}</Link>
        </p>
        {unjoined.length > 1 && <NewLinks members={unjoined} />}
      </div>
      {home.juries.map(({ key, title }) => (
        <Card key={key} title={title}>
          <Rows
            label={title}
            rows={staff.filter(({ jury }) => jury === key)}
            columns={ofJudges}
            empty={t("nobodyYet")}
            {...listing}
          />
        </Card>
      ))}
      {(["mentor", "organiser"] as const).map((part) => (
        <Card key={part} title={t(`${part}s`)}>
          <Rows
            label={t(`${part}s`)}
            rows={staff.filter((one) => one.part === part)}
            columns={plain}
            empty={t("nobodyYet")}
            {...listing}
          />
        </Card>
      ))}
    </div>
  );
}

export function UnjoinedTeammates({ members: unsorted }: { members: Member[] }) {
  const [t, columns] = [useText(), useColumns()];
  const members = unsorted.toSorted((a, b) => Number(a.entry) - Number(b.entry));
  const linkless = members.filter(({ has_link }) => !has_link);
  return (
    <div className="stack">
      <div className="heading">
        <p className="muted">{t("teammatesHint")}</p>
        <NewLinks members={linkless.length ? linkless : members} />
      </div>
      <Rows
        label={t("people")}
        rows={members}
        columns={columns}
        empty={t("allJoined")}
        {...listing}
      />
    </div>
  );
}

function Removal({ member }: { member: Member }) {
  const [t, { home }, at] = [useText(), useCompetition(), useAt()];
  const open = home.rounds.find(({ status, type }) => status === "open" && type === "evaluation");
  const canReassign = member.jury && open && configOf<"evaluation">(open).jury === member.jury;
  return (
    <Action
      inRow
      isDangerous
      needsReason
      label={t("remove")}
      title={t("removeOne", { name: member.name })}
      description={t(member.jury ? "removeJudgeHint" : "removeHint")}
      send={({ text }) => {
        const body = { reason: text("reason"), reassigns: Boolean(text("reassigns")) };
        const request = { ...at({ member_id: member.id }), body };
        return unwrap(api.POST(`${COMPETITION}/people/{member_id}/removal`, request));
      }}
    >
      {() =>
        canReassign && (
          <Checkbox
            name="reassigns"
            label={t("reassigns")}
            hint={t("reassignsHint")}
            defaultChecked
          />
        )
      }
    </Action>
  );
}
