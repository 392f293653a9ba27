"""A deliberation's session, as a juror or an organiser sees it. No ballot but one's own shows."""

from typing import Annotated

from pydantic import BaseModel, Field

from ...backends import Refusal
from ...language import Phrase
from .._records import Member, Round, RoundStatus
from .._results import shown
from .._rounds.deliberation import DeliberationConfig
from .._session import Attendance, Session, SessionStatus
from .access import ROUND, Routes
from .views import EntryName, MemberName, Signed, names_of

SESSION = f"{ROUND}/sessions/<category>"

_NO_SUCH_SESSION = Phrase("There is no such session.", "그런 심의가 없습니다.")
_VOTING = Phrase("The jury is voting.", "심사단이 투표 중입니다.")
_IS: dict[SessionStatus, Phrase] = {
    "PREPARING": Phrase("The voting has not started.", "투표가 아직 시작되지 않았습니다."),
    "VOTING": _VOTING,
    "RUNOFF": _VOTING,
    "TIED": Phrase(
        "The voting has closed, with a tie to break.", "투표가 끝났고 동점을 가려야 합니다."
    ),
    "TALLIED": Phrase("The voting has closed.", "투표가 끝났습니다."),
    "LOCKED": Phrase("The result is locked.", "결과가 잠겨 있습니다."),
}


class RollRow(BaseModel):
    juror: MemberName
    attendance: Attendance
    has_voted: Annotated[bool, Field(description="In the open poll")]
    replaced_by: str | None


class PollView(BaseModel):
    number: Annotated[int, Field(description="From 1. A ballot names it")]
    candidates: list[str]
    own_ballot: list[str] | None
    can_vote: bool


class ResultRow(BaseModel):
    entry: str
    rank: int
    counted_rank: Annotated[int, Field(description="Before any override")]
    points: Annotated[int, Field(description="Votes or Borda points, in the first poll")]
    score: Annotated[float | None, Field(description="The earlier jury's, for organisers")]


class LockView(Signed):
    snapshot_sha256: str


class Intervention(Signed):
    reason: str


class SessionView(BaseModel):
    category: str
    status: SessionStatus
    candidates: list[EntryName]
    roll: list[RollRow]
    quorum: int
    poll: PollView | None
    runoffs: Annotated[int, Field(description="That have closed")]
    decisions: Annotated[list[str], Field(description="The reason for each tie that was broken")]
    result: Annotated[list[ResultRow], Field(description="Empty while a poll is open")]
    tie: Annotated[list[str], Field(description="That an organiser has to break")]
    override: Intervention | None
    late_conflict: Annotated[
        str | None, Field(description="For organisers: why it cannot be locked as it stands")
    ]
    lock: LockView | None
    unlocks: list[Intervention]


def jurors_in(
    routes: Routes, round: Round, config: DeliberationConfig, session: Session
) -> list[Member]:
    """The caller, if they sit in it."""
    return [*filter(config.roll(routes.event, round, session).seats, routes.members)]


def session_in(
    routes: Routes,
    round_key: str,
    category: str,
    *allowed: SessionStatus,
    stages: tuple[RoundStatus, ...] = ("open",),
) -> tuple[Round, DeliberationConfig, Session]:
    round, config = routes.round(round_key, DeliberationConfig, *stages)
    session = routes.event.get(Session, f"session#{round.key}#{category}")
    if not (session and (routes.is_organiser or jurors_in(routes, round, config, session))):
        raise Refusal(404, _NO_SUCH_SESSION)
    if session.status not in allowed:
        raise Refusal(409, _IS[session.status])
    return round, config, session


def session_view(
    routes: Routes, round: Round, config: DeliberationConfig, session: Session
) -> SessionView:
    event, proceedings, poll, lock = (
        routes.event,
        session.proceedings,
        session.open_poll,
        session.lock,
    )
    roll, override = config.roll(event, round, session), proceedings.override
    own = next((one.id for one in routes.members if one.id in roll.present), None)
    conflict = config.late_conflict(event, round, session) if routes.is_organiser else None
    return SessionView(
        category=session.category,
        status=(status := session.status),
        candidates=names_of(event, proceedings.candidates),
        roll=[
            RollRow(
                juror=MemberName.of(event.staff[juror]),
                attendance=attendance,
                has_voted=bool(poll and juror in poll.ballots),
                replaced_by=session.replacements.get(juror),
            )
            for juror, attendance in roll.attendance.items()
        ],
        quorum=roll.quorum,
        poll=PollView(
            number=len(proceedings.polls) + 1,
            candidates=poll.candidates,
            own_ballot=poll.ballots.get(own or ""),
            can_vote=own is not None,
        )
        if poll
        else None,
        runoffs=sum(not one.decision for one in proceedings.polls[1:]),
        decisions=[one.reason for one in proceedings.polls if one.decision],
        result=_result(session, with_scores=routes.is_organiser)
        if proceedings.polls and not poll
        else [],
        tie=[*proceedings.count().tie] if status == "TIED" else [],
        override=Intervention.of(event, override) if override else None,
        late_conflict=conflict.say(routes.api.language) if conflict else None,
        lock=LockView.of(event, lock) if lock else None,
        unlocks=[Intervention.of(event, one) for one in session.unlocks],
    )


def _result(session: Session, *, with_scores: bool) -> list[ResultRow]:
    proceedings = session.proceedings
    count = proceedings.count()
    counted = count.ranking.ranks
    return [
        ResultRow(
            entry=entry,
            rank=rank,
            counted_rank=counted[entry],
            points=count.points[entry],
            score=shown(proceedings.scores.get(entry)) if with_scores else None,
        )
        for entry, rank in proceedings.ranks().items()
    ]
