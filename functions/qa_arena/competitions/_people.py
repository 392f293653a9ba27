"""Who belongs to a competition, on what terms they judge, and what they must not judge."""

import logging
import secrets
from collections.abc import Iterator
from datetime import datetime, timedelta

from .. import accounts
from ..backends import (
    Home,
    Key,
    Record,
    Refusal,
    Unavailable,
    Write,
    delete,
    digest,
    new_id,
    now,
    save,
)
from ..language import Language, Phrase
from ._event import Event
from ._records import Member, OfRound, Part, Round, Seat, seat_key
from ._rules.eligibility import folded
from ._rules.policy import Layer, Policy, Resolved, resolved

PARTS = {
    Part.ORGANISER: Phrase("an organiser", "운영자"),
    Part.JUDGE: Phrase("a judge", "심사위원"),
    Part.MENTOR: Phrase("a mentor", "멘토"),
    Part.TEAM: Phrase("a member of a team", "팀원"),
}

_JOINING_PAGE = "/competitions/join"
_INVITATIONS_LAST = timedelta(days=90)
_ONE_PLACE = Phrase(
    "This account has that place in the competition already.", "이미 같은 자리에 있는 계정입니다."
)
_ONE_TEAM = Phrase("This account is in a team already.", "이미 팀에 속한 계정입니다.")
_BOTH_SIDES = Phrase(
    "One account cannot both compete and organise, judge or mentor.",
    "한 계정으로 참가와 운영·심사·멘토링을 함께 할 수 없습니다.",
)
_SUBJECT = Phrase("You are invited to “{title}”", "“{title}” 대회에 초대합니다")
_TEXT = Phrase(
    "You are invited to “{title}” on QA Arena, as {part}.\n\n{link}\n",
    "QA Arena의 “{title}” 대회에 {part} 자격으로 초대합니다.\n\n{link}\n",
)

_log = logging.getLogger(__name__)


class Invitation(Record):
    """Only the hash of its code is kept."""

    competition_id: str
    member_id: str
    expires_at: datetime
    allows_sign_up: bool = False


class Mentors(OfRound):
    name = "mentors"
    by_entry: dict[str, str] = {}
    ever: dict[str, set[str]] = {}  # by mentor, with entries that have gone to another since

    def give(self, entry_id: str, mentor_id: str) -> None:
        self.by_entry[entry_id] = mentor_id
        self.ever.setdefault(mentor_id, set()).add(entry_id)


def new_teammate(entry_id: str, name: str, email: str | None = None) -> Member:
    return Member(
        id=f"{entry_id}-{new_id()}", part=Part.TEAM, name=name, email=email, entry=entry_id
    )


def seated(event: Event, member: Member, user: accounts.User) -> list[Write]:
    """Ties the member to an account. The caller saves the member."""
    for held in event.members_of(user.id):
        if Part.TEAM in (held.part, member.part):
            raise Refusal(409, _ONE_TEAM if held.part == member.part else _BOTH_SIDES)
        if (held.part, held.jury) == (member.part, member.jury):
            raise Refusal(409, _ONE_PLACE)
    seat = event.home.store.get(Seat, key := seat_key(user.id, event.id)) or Seat()
    if member.part is Part.TEAM and seat.members:  # of the staff, and removed
        raise Refusal(409, _BOTH_SIDES)
    if member.part is not Part.TEAM:
        member.conflicts |= dict.fromkeys(seat.left, "")
    writes = uninvited(member)
    member.user_id, member.email, member.has_address = user.id, None, bool(user.email)
    member.status = "onboarding" if member.part is Part.JUDGE else "active"
    seat.members.append(member.id)
    return [*writes, save(key, seat), accounts.still_exists(user)]


def unseated(event: Event, member: Member) -> list[Write]:
    if member.user_id is None:
        return uninvited(member)
    seat = event.home.store.get(Seat, key := seat_key(member.user_id, event.id)) or Seat()
    seat.members = [one for one in seat.members if one != member.id]
    seat.left = sorted({*seat.left, *filter(None, [member.entry])})
    return [save(key, seat)]


def invited(event: Event, member: Member, *, allows_sign_up: bool) -> tuple[str, list[Write]]:
    """A new link, which ends any before it."""
    writes, code, until = uninvited(member), secrets.token_urlsafe(24), now() + _INVITATIONS_LAST
    member.code_digest = digest(code)
    invitation = Invitation(
        competition_id=event.id,
        member_id=member.id,
        expires_at=until,
        allows_sign_up=allows_sign_up,
    )
    writes.append(save(_invitation_key(member.code_digest), invitation, until))
    if allows_sign_up:
        writes.append(accounts.grant_pass(member.code_digest, until))
    return event.home.settings.link(_JOINING_PAGE, code), writes


def uninvited(member: Member) -> list[Write]:
    old, member.code_digest = member.code_digest, None
    return [delete(_invitation_key(old)), accounts.withdraw_pass(old)] if old else []


def find_invitation(home: Home, code: str) -> Invitation | None:
    found = home.store.get(Invitation, _invitation_key(digest(code)))
    return found if found and now() < found.expires_at else None


def mail_invitation(event: Event, member: Member, link: str, language: Language) -> bool:
    text = _TEXT.say(language, title=event.competition.title, part=PARTS[member.part], link=link)
    return mail(event, member.email, subject_of(event, _SUBJECT, language), text)


def subject_of(event: Event, subject: Phrase, language: Language) -> str:
    """A header is one line, whatever the competition's title holds."""
    return " ".join(subject.say(language, title=event.competition.title).split())


def mail(event: Event, to: str | None, subject: str, text: str) -> bool:
    """Whether it went out. If not, the organiser still has the link to pass on."""
    if not to or event.home.mail is None:
        return False
    try:
        event.home.mail.send(to, subject, text)
    except (Unavailable, ValueError) as error:
        _log.error("A letter about %s failed: %s", event.subject, error)
        return False
    return True


def terms_of(event: Event, judge: Member) -> Resolved:
    jury = event.competition.jury(judge.jury)
    policies: dict[Layer, Policy] = {
        "competition": event.competition.policy,
        "jury": jury.policy if jury else Policy(),
        "member": judge.own_policy,
        "admin_override": judge.override,
    }
    return resolved(policies, allows_self_service=bool(jury and jury.allows_self_service))


def conflicts_of(event: Event, judge: Member, round: Round) -> set[str]:
    """Entries that they declared, that share an affiliation, or that they mentored before."""
    selves = [*selves_of(event, judge)]
    found = {entry for one in selves for entry in one.conflicts}
    if affiliations := {folded(name) for one in selves for name in one.affiliations}:
        found |= {
            one.id for one in event.entries.values() if folded(one.affiliation) in affiliations
        }
    if mentors := {one.id for one in selves if one.part is Part.MENTOR}:
        for earlier in (one for one in event.before(round) if one.type == "mentoring"):
            mentored = event.of_round(Mentors, earlier).ever
            found = found.union(*(mentored.get(one, ()) for one in mentors))
    return found


def reaffiliate(event: Event, member: Member, affiliations: list[str]) -> None:
    """The conflicts that came of one that is dropped stay, until an organiser dismisses them."""
    if dropped := {*map(folded, member.affiliations)} - {*map(folded, affiliations)}:
        for entry in (one for one in event.entries.values() if folded(one.affiliation) in dropped):
            member.conflicts.setdefault(entry.id, "")
    member.affiliations = affiliations


def selves_of(event: Event, member: Member) -> Iterator[Member]:
    """What one person is in each of their parts, past ones too."""
    yield member
    for one in event.staff.values():
        if one.user_id and one.user_id == member.user_id and one.id != member.id:
            yield one


def _invitation_key(code_digest: str) -> Key:
    return Key(f"competition-invitation#{code_digest}")
