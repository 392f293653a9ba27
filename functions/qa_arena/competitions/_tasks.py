"""What each person should do next."""

from collections.abc import Iterator
from typing import NamedTuple

from ..backends import now
from ..language import Phrase
from ._awards import awards_of, choices_of
from ._event import Event
from ._programme import unready
from ._records import Member, Part
from ._rounds import config_of
from ._rounds.base import Task
from ._rules.windows import Window

_ONBOARD = Phrase(
    "Confirm that you will judge, and declare your affiliations.",
    "심사 참여를 확인하고 소속을 밝히세요.",
)
_OPEN = Phrase("Open “{title}”.", "“{title}” 라운드를 여세요.")
_PREPARE = Phrase("Prepare “{title}”: {why}", "“{title}” 라운드 준비: {why}")
_CLOSE = Phrase("Close “{title}” when it is done.", "“{title}” 라운드가 끝나면 닫으세요.")
_OVERDUE = Phrase(
    "The deadline of “{title}” has passed. Close it.",
    "“{title}”의 마감이 지났습니다. 라운드를 닫으세요.",
)
_UNJOINED = Phrase(
    "People who have not joined yet: {count}.", "아직 참여하지 않은 구성원: {count}명."
)
_POOL = Phrase("Confirm the pool of “{title}”.", "“{title}”의 후보를 확정하세요.")
_PICK = Phrase("Pick the winner of “{title}”.", "“{title}”의 수상작을 고르세요.")
_SETTLE = Phrase("Settle “{title}”.", "“{title}”의 수상작을 확정하세요.")
_RESULTS = Phrase(
    "The competition is over. See the results.", "대회가 끝났습니다. 결과를 확인하세요."
)
_OUT = Phrase(
    "Your entry did not advance from “{title}”.", "“{title}”에서 다음 라운드에 오르지 못했습니다."
)
_ON = Phrase("Your entry advanced from “{title}”.", "“{title}”에서 다음 라운드에 올랐습니다.")
_POOLED = Phrase(
    "Your entry now competes for “{title}”.", "참가작이 “{title}” 후보로 옮겨졌습니다."
)
_WITHDRAWN = Phrase("Your entry is withdrawn.", "참가를 철회한 상태입니다.")


class Debt(NamedTuple):
    member: Member
    tasks: list[Task]


def tasks_of(event: Event, member: Member) -> Iterator[Task]:
    if member.status == "onboarding":
        yield Task(_ONBOARD, "onboarding")
        return
    if round := event.open_round:
        yield from config_of(round).tasks(event, round, member)
    if member.part is Part.ORGANISER:
        yield from _organising(event)
    elif member.part is Part.JUDGE:
        for award in (one for one in awards_of(event) if one.status == "judging"):
            if (choices := choices_of(event, award, member)) and (
                award.picks.get(member.id) not in choices
            ):
                yield Task(_PICK.fill(title=award.title), "awards")
    if event.is_finished:
        yield Task(_RESULTS, "results", is_owed=False)
    elif member.entry and (news := _news(event, member.entry)):
        yield Task(news, "entry", is_owed=False)


def debts_in(event: Event) -> list[Debt]:
    """Whom a reminder would be for, in a steady order."""
    people = [*event.staff.values(), *event.teammates()]
    joined = (m for m in people if m.status in ("onboarding", "active") and m.part != "organiser")
    event.entries  # noqa: B018 - one query, in place of a read for each team
    found = (Debt(one, [task for task in tasks_of(event, one) if task.is_owed]) for one in joined)
    return sorted((one for one in found if one.tasks), key=lambda one: one.member.id)


def _organising(event: Event) -> Iterator[Task]:
    awards = awards_of(event)
    if round := event.open_round:
        for award in (one for one in awards if one.status == "draft" and one.round == round.key):
            yield Task(_POOL.fill(title=award.title), "awards")
        config = config_of(round)
        due = config.closes_at if isinstance(config, Window) else None
        text = _OVERDUE if due and due <= now() else _CLOSE
        yield Task(text.fill(title=round.title), round=round.key, due_at=due)
    elif round := next((one for one in event.rounds if one.status == "planned"), None):
        why = next(unready(event, round), None)
        text = _PREPARE.fill(title=round.title, why=why) if why else _OPEN.fill(title=round.title)
        yield Task(text, round=round.key)
    for award in (one for one in awards if one.status in ("judging", "tied")):
        yield Task(_SETTLE.fill(title=award.title), "awards")
    if count := sum(one.status in ("invited", "onboarding") for one in event.staff.values()):
        yield Task(_UNJOINED.fill(count=count), "people", is_owed=False)


def _news(event: Event, entry_id: str) -> Phrase | None:
    if event.entry(entry_id).is_withdrawn:
        return _WITHDRAWN
    closed = [one for one in event.rounds if one.status == "closed"]
    last = next((one for one in closed if entry_id not in one.advanced), None)
    if last and last.type != "intake" and entry_id not in last.entrants:
        for award in awards_of(event):
            if award.mode == "SEPARATE_POOL" and entry_id in award.pool:
                return _POOLED.fill(title=award.title)
    if last:
        return _OUT.fill(title=last.title)
    return _ON.fill(title=closed[-1].title) if closed else None
