"""Invitations and reminders. They are mailed if mail is set up, and are links to copy anyway."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ... import accounts, audit
from ...backends import Body, Rate, Refusal, Role, Write, digest, new_id
from ...language import Phrase
from .. import _people as people
from .._event import Event
from .._intents import Intents
from .._records import MOST_STAFF, EntryId, Member, MemberId, Part, member_sort
from .._reminders import REMINDERS, home_link
from .._rounds.deliberation import MOST_JURORS
from .._rounds.evaluation import EvaluationConfig
from .._rounds.intake import IntakeConfig
from .._rounds.judged import NO_SUCH_JURY
from .._rules.assignment import Review
from .._rules.scoring import Key, Title
from .._tasks import debts_in
from .access import ENTRY, JUDGE, ORGANISER, TEAM, Routes
from .views import listed

_JOINING = "/api/v1/competition-invitations"
_INVITATIONS = Rate("competition-invitations", 1000, 3600)
_REMINDINGS = Rate("competition-reminders", 4, 24 * 3600)
_MOST_LINKS = 15  # each takes five writes, and a transaction a hundred

_FULL = Phrase(
    f"A competition has {MOST_STAFF} organisers, judges and mentors at most.",
    f"운영자·심사위원·멘토는 모두 {MOST_STAFF}명까지입니다.",
)
_JURY_FULL = Phrase(
    f"A deliberation has {MOST_JURORS} jurors at most.",
    f"최종 심의의 심사위원은 {MOST_JURORS}명까지입니다.",
)
_TEAM_FULL = Phrase("A team has {most} members at most.", "팀원은 {most}명까지입니다.")
_JUDGES_ONLY = Phrase(
    "Only a judge has a jury and intents.", "심사단과 배정 희망은 심사위원에게만 있습니다."
)
_OTHER_JURY = Phrase("That round has another jury.", "다른 심사단이 맡은 라운드입니다.")
_JOINED = Phrase("{name} has joined already.", "{name} 님은 이미 참여했습니다.")
_NOT_JOINED = Phrase("{name} has not joined yet.", "{name} 님은 아직 참여하지 않았습니다.")
_TWICE = Phrase(
    "That address has an invitation to this place already.", "같은 자리에 이미 초대한 주소입니다."
)
_DEAD_LINK = Phrase(
    "This link is used, withdrawn or expired. Ask for a new one.",
    "이미 쓰였거나 취소·만료된 링크입니다. 새 링크를 요청하세요.",
)
_NO_MAIL = Phrase(
    "This server sends no mail. Copy the reminders instead.",
    "이 서버는 메일을 보내지 않습니다. 알림을 복사해 전하세요.",
)


class WantedReview(Body):
    round: Key
    entry: EntryId


class NewTeammate(Body):
    name: Title
    email: Annotated[accounts.Email | None, Field(description="Mailed to for organisers only")] = (
        None
    )


class NewStaff(Body):
    part: Literal["organiser", "judge", "mentor"]
    name: Title
    email: accounts.Email | None = None
    jury: Key | None = None
    intents: Annotated[list[WantedReview], Field(max_length=100)] = []
    same_as: Annotated[
        MemberId | None, Field(description="Somebody who has joined, and so needs no link")
    ] = None


class JoiningLink(BaseModel):
    member_id: str
    name: str
    link: Annotated[str | None, Field(description="It is shown once")]
    is_mailed: bool = False


class LinksWanted(Body):
    members: Annotated[list[MemberId], Field(min_length=1, max_length=_MOST_LINKS)]


class JoiningLinks(BaseModel):
    items: list[JoiningLink]


class JoiningCode(Body):
    code: Annotated[str, Field(min_length=1, max_length=256)]


class Joining(BaseModel):
    competition_id: str
    title: str
    part: Part
    name: str
    place: Annotated[str | None, Field(description="The jury's title, or the team's name")]
    allows_sign_up: Annotated[bool, Field(description="Whether a sign-up takes its code")]


class Reminder(BaseModel):
    member_id: str
    name: str
    part: Part
    tasks: list[str]
    has_address: Annotated[bool, Field(description="Without one, they get no mail")]


class Reminders(BaseModel):
    items: list[Reminder]
    link: Annotated[str, Field(description="The page on which each finds their own tasks")]


def add_routes(routes: Routes) -> None:
    api, home, store = routes.api, routes.home, routes.home.store

    def invite(member: Member, writes: list[Write]) -> JoiningLink:
        """A team's link neither goes by mail nor opens a server that takes no sign-ups."""
        event, link = routes.event, None
        if member.user_id is None:
            link, invitation = people.invited(event, member, allows_sign_up=routes.is_organiser)
            writes = [*writes, *invitation]
        new = {"member": member.id, "part": member.part.value, "jury": member.jury}
        writes += [event.save(member), _INVITATIONS.take(store, api.caller.id)]
        writes += routes.audit("competition.invite", new={**new})
        answer = JoiningLink(member_id=member.id, name=member.name, link=link)
        committed = event.contribution if member.part is TEAM else event.decision
        api.create(committed(writes), answer, again=answer.model_copy(update={"link": None}))
        if link and routes.is_organiser:
            answer.is_mailed = people.mail_invitation(event, member, link, api.language)
        return answer

    def intended(judge: Member, wanted: list[WantedReview]) -> list[Write]:
        event, writes = routes.event, []
        for one in wanted:
            round, config = routes.round(one.round, EvaluationConfig, "planned", "open")
            if config.jury != judge.jury:
                raise Refusal(422, _OTHER_JURY, field="intents")
            intents = event.of_round(Intents, round)
            intents.add(Review(event.entry(one.entry).id, judge.id), "INVITE")
            writes.append(event.save(intents))
        return writes

    @routes.on("POST", "/people", ORGANISER, status=201, creates=True)
    def invite_staff(competition: str, body: NewStaff) -> JoiningLink:
        """Invite an organiser, a judge or a mentor"""
        event = routes.event
        member = Member(
            id=new_id(), part=Part(body.part), name=body.name, email=body.email, jury=body.jury
        )
        _check_place(event, member, has_intents=bool(body.intents))
        writes = intended(member, body.intents)
        if body.same_as:
            known = event.member(body.same_as)
            if not (known.user_id and (user := accounts.find_user(store, known.user_id))):
                raise Refusal(409, _NOT_JOINED.fill(name=known.name), field="same_as")
            writes += people.seated(event, member, user)
            member.affiliations = known.affiliations
        return invite(member, writes)

    @routes.on("POST", f"{ENTRY}/teammates", ORGANISER, TEAM, status=201, creates=True)
    def invite_teammate(competition: str, entry_id: str, body: NewTeammate) -> JoiningLink:
        """Invite somebody to a team. The team itself can while the intake takes entries"""
        event, entry = routes.event, routes.managed_entry(entry_id)
        _, intake = routes.round(event.rounds[0].key, IntakeConfig)
        if not routes.is_organiser:
            routes.check_takes_entries()
        if len(event.teammates(entry.id)) >= intake.max_team_size:
            raise Refusal(409, _TEAM_FULL.fill(most=intake.max_team_size))
        # Saving the entry keeps two at once from both taking the last place.
        return invite(people.new_teammate(entry.id, body.name, body.email), [event.save(entry)])

    @routes.on("POST", "/joining-links", ORGANISER)
    def renew_joining_links(competition: str, body: LinksWanted) -> JoiningLinks:
        """Make new links for people who have not joined. Their earlier links end"""
        event, writes, links = routes.event, [], []
        for member in map(event.member, dict.fromkeys(body.members)):
            if member.user_id:
                raise Refusal(409, _JOINED.fill(name=member.name), field="members")
            link, invitation = people.invited(event, member, allows_sign_up=True)
            writes += [*invitation, event.save(member)]
            links.append((member, link))
        record = routes.audit("competition.renew-links", new={"members": listed(body.members)})
        routes.contribute(*writes, _INVITATIONS.take(store, api.caller.id), *record)
        return JoiningLinks(
            items=[
                JoiningLink(
                    member_id=member.id,
                    name=member.name,
                    link=link,
                    is_mailed=people.mail_invitation(event, member, link, api.language),
                )
                for member, link in links
            ]
        )

    def invited_by(code: str) -> tuple[Event, Member, people.Invitation]:
        invitation = people.find_invitation(home, code)
        if invitation and (event := Event.find(home, invitation.competition_id)):
            member = event.get(Member, member_sort(invitation.member_id))
            if member and member.code_digest == digest(code):
                return event, member, invitation
        raise Refusal(404, _DEAD_LINK)

    @api.on("POST", f"{_JOINING}/preview", who="anyone")
    def preview_joining(body: JoiningCode) -> Joining:
        """What a link invites one to"""
        return _joining(*invited_by(body.code))

    @api.on("POST", f"{_JOINING}/acceptance", who=Role.LEARNER)
    def join_competition(body: JoiningCode) -> Joining:
        """Take the place that a link offers. A judge then onboards"""
        (event, member, invitation), user = invited_by(body.code), accounts.calling_user(api)
        writes = [*people.seated(event, member, user), event.save(member)]
        new = {"member": member.id, "part": member.part.value}
        writes += audit.record(store, user.id, "competition.join", event.subject, new={**new})
        store.commit(event.contribution(writes) if member.entry else event.decision(writes))
        return _joining(event, member, invitation)

    @routes.on("GET", "/reminders", ORGANISER)
    def list_reminders(competition: str) -> Reminders:
        """Who has something to do, and what"""
        items = [
            Reminder(
                member_id=member.id,
                name=member.name,
                part=member.part,
                tasks=[one.text.say(api.language) for one in tasks],
                has_address=member.has_address,
            )
            for member, tasks in debts_in(routes.event)
        ]
        return Reminders(items=items, link=home_link(routes.event))

    @routes.on("POST", "/reminders", ORGANISER, status=202)
    def mail_reminders(competition: str) -> accounts.Done:
        """Mail each of them what they have to do"""
        event = routes.event
        if home.mail is None:
            raise Refusal(409, _NO_MAIL)
        subject = f"{event.id}/{api.language}/"
        job = home.jobs.enqueue(REMINDERS, subject, owner=event.subject, lane="outbound")
        record = routes.audit("competition.remind")
        store.commit(event.aside([*job, _REMINDINGS.take(store, event.id), *record]))
        home.jobs.ring()
        return accounts.Done()


def _check_place(event: Event, member: Member, *, has_intents: bool) -> None:
    if member.part is not JUDGE and (member.jury or has_intents):
        raise Refusal(422, _JUDGES_ONLY, field="jury")
    if member.part is JUDGE and not event.competition.jury(member.jury):
        raise Refusal(422, NO_SUCH_JURY, field="jury")
    if len(event.staff) >= MOST_STAFF:
        raise Refusal(409, _FULL)
    round = event.open_round
    is_sitting = round and round.type == "deliberation" and round.config["jury"] == member.jury
    if is_sitting and len(event.judges(member.jury or "")) >= MOST_JURORS:
        raise Refusal(409, _JURY_FULL, field="jury")
    alike = (m for m in event.staff.values() if (m.part, m.jury) == (member.part, member.jury))
    if member.email and member.email.lower() in {(one.email or "").lower() for one in alike}:
        raise Refusal(409, _TWICE, field="email")


def _joining(event: Event, member: Member, invitation: people.Invitation) -> Joining:
    jury = event.competition.jury(member.jury)
    return Joining(
        competition_id=event.id,
        title=event.competition.title,
        part=member.part,
        name=member.name,
        place=event.entry(member.entry).team if member.entry else jury.title if jury else None,
        allows_sign_up=invitation.allows_sign_up,
    )
