import { UserPlus } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { api, idempotencyKey, type Schemas, unwrap, useSite } from "../../api";
import { Alert, Badge, Button, Card, CopyField, Dialog, Field, type Values } from "../../ui";
import { Action } from "../Action";
import { COMPETITION, ENTRY, useCompetition } from "../competition";
import { StatusBadge } from "../marks";
import { useWords } from "../words";
import { MentorWish } from "./MentorWish";
import { useText } from "./messages";
import { type Entry, useIntake, useRights } from "./requests";

type Link = Schemas["JoiningLink"];

export function Team({ entry }: { entry: Entry }) {
  const [t, most] = [useText(), useIntake().max_team_size];
  const { mayEdit, isOrganiser, path } = useRights(entry);
  const makesNoAccount = useSite().data?.is_sign_up_open === false && !isOrganiser;
  const [link, setLink] = useState<Link>();

  function sendInvitation({ text }: Values) {
    const body = { name: text("name"), email: text("email") || null };
    const request = { params: { path }, body, headers: idempotencyKey() };
    return unwrap(api.POST(`${ENTRY}/teammates`, request)).then(setLink);
  }

  const invite = mayEdit && (
    <Action
      inRow
      icon={<UserPlus />}
      label={t("invite")}
      title={t("inviteTitle")}
      verb={t("makeLink")}
      disabled={entry.members.length >= most}
      send={sendInvitation}
    >
      {(field) => (
        <>
          <Field label={t("name")} required maxLength={200} {...field("name")} />
          {isOrganiser && <Field label={t("email")} type="email" {...field("email")} />}
        </>
      )}
    </Action>
  );
  return (
    <Card title={t("members")} actions={invite}>
      {entry.members.length === 0 ? (
        <p className="muted">{t("noMembers")}</p>
      ) : (
        <ul className="listing">
          {entry.members.map((member) => (
            <Teammate key={member.id} entry={entry} member={member} onLink={setLink} />
          ))}
        </ul>
      )}
      {mayEdit && <p className="hint">{t("teamSize", { most })}</p>}
      <MentorWish entry={entry} />
      {link?.link && (
        <Dialog
          title={t("linkFor", { name: link.name })}
          description={t(link.is_mailed ? "mailed" : "sendLink")}
          onClose={() => setLink(undefined)}
        >
          <CopyField label={t("link")} value={new URL(link.link, location.origin).href} />
          {makesNoAccount && <Alert>{t("makesNoAccount")}</Alert>}
          <div className="row end">
            <Button onClick={() => setLink(undefined)}>{t("done")}</Button>
          </div>
        </Dialog>
      )}
    </Card>
  );
}

type Props = { entry: Entry; member: Schemas["MemberName"]; onLink: (link?: Link) => void };

function Teammate({ entry, member, onLink }: Props) {
  const [t, w, { home, path }] = [useText(), useWords(), useCompetition()];
  const [{ mayEdit, isOrganiser }, [, navigate]] = [useRights(entry), useLocation()];
  const name = member.name || w("erased");
  const isSelf = home.me.some(({ id }) => id === member.id);
  const isAlone = entry.members.every((one) => one === member || one.status !== "active");

  async function remove({ text }: Values) {
    const params = { path: { ...path, member_id: member.id } };
    const body = { reason: text("reason") };
    await unwrap(api.POST(`${COMPETITION}/people/{member_id}/removal`, { params, body }));
    if (isSelf) navigate("/competitions");
  }

  async function renew() {
    const request = { params: { path }, body: { members: [member.id] } };
    onLink((await unwrap(api.POST(`${COMPETITION}/joining-links`, request))).items[0]);
  }

  return (
    <li>
      <span className="row">
        {name}
        {isSelf && <Badge tone="info">{t("you")}</Badge>}
        {member.status !== "active" && <StatusBadge status={member.status} />}
      </span>
      <span className="row end">
        {isOrganiser && member.status === "invited" && (
          <Action
            inRow
            label={t("newLink")}
            title={t("newLinkFor", { name })}
            description={t("newLinkNote")}
            send={renew}
          />
        )}
        {mayEdit && !(isSelf && isAlone) && (
          <Action
            inRow
            isDangerous
            label={t(isSelf ? "leave" : "dismiss")}
            title={isSelf ? t("leaveTitle") : t("removeMember", { name })}
            description={t(isSelf ? "leaveNote" : "removeMemberNote")}
            needsReason={isOrganiser}
            send={remove}
          />
        )}
      </span>
    </li>
  );
}
