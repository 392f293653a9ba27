"""A deliberation's voting: who is there, their ballots, and the breaking of ties."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ...backends import Body, Reason, Refusal, Write, turn_of
from ...language import Phrase
from .._event import NO_SUCH_MEMBER
from .._people import conflicts_of, selves_of
from .._records import EntryId, MemberId, Round
from .._rounds.base import check_timing
from .._rounds.deliberation import DeliberationConfig
from .._rules.tally import fault_in
from .._session import Poll, Session
from .access import JUDGE, ORGANISER, ROUND, Routes
from .session_views import SESSION, SessionView, jurors_in, session_in, session_view
from .views import Grounds, listed, need_reason

Order = Annotated[list[EntryId], Field(max_length=100, description="The best first")]

_NO_QUORUM = Phrase(
    "The quorum is {quorum}, and {count} are present.",
    "정족수는 {quorum}명인데 출석은 {count}명입니다.",
)
_TOO_FEW_BALLOTS = Phrase(
    "The quorum is {quorum}, and {count} have voted.",
    "정족수는 {quorum}명인데 투표는 {count}명입니다.",
)
_NOT_PRESENT = Phrase(
    "You are marked as absent. Ask an organiser.",
    "결석으로 표시되어 있습니다. 운영자에게 문의하세요.",
)
_OTHER_POLL = Phrase(
    "That poll has closed, and another is open.", "그 투표는 끝났고 새 투표가 진행 중입니다."
)
_WHO_INSTEAD = Phrase(
    "A replacement is named for a juror who is replaced, and for no other.",
    "교체하는 심사위원에게만, 그리고 반드시 대신할 사람을 지정하세요.",
)
_CANNOT_STAND_IN = Phrase(
    "{name} cannot stand in: they sit in it already, have a conflict, or have not confirmed.",
    "{name} 님은 이미 참여 중이거나 이해충돌이 있거나 참여를 확인하지 않아 대신할 수 없습니다.",
)


class Sessions(BaseModel):
    items: list[SessionView]


class AttendanceChange(Body):
    attendance: Literal["PRESENT", "ABSENT", "ABSENT_EXCUSED", "REPLACED"]
    replacement: Annotated[MemberId | None, Field(description="A judge of any jury")] = None
    reason: Reason = ""


class NewBallot(Body):
    poll: Annotated[int, Field(ge=1, description="So that no ballot strays into a runoff")]
    ranking: Order


class TieDecision(Body):
    order: Order
    reason: Grounds


def add_routes(routes: Routes) -> None:
    def decided(
        round: Round, config: DeliberationConfig, session: Session, record: list[Write]
    ) -> SessionView:
        routes.decide(routes.event.save(session), *record)
        return session_view(routes, round, config, session)

    @routes.on("GET", f"{ROUND}/sessions", ORGANISER, JUDGE)
    def list_sessions(competition: str, round_key: str) -> Sessions:
        """One for each category. A juror gets those that they sit in"""
        round, config = routes.round(round_key, DeliberationConfig)
        every = config.sessions(routes.event, round)
        own = (s for s in every if routes.is_organiser or jurors_in(routes, round, config, s))
        return Sessions(items=[session_view(routes, round, config, one) for one in own])

    @routes.on("PUT", f"{SESSION}/attendance/<member_id>", ORGANISER)
    def set_attendance(
        competition: str, round_key: str, category: str, member_id: str, body: AttendanceChange
    ) -> SessionView:
        """Mark a juror present, absent, excused or replaced. Only those present have a ballot"""
        event = routes.event
        round, config, session = session_in(
            routes, round_key, category, "PREPARING", "VOTING", "RUNOFF"
        )
        before = config.roll(event, round, session)
        if (was := before.attendance.get(member_id)) is None:
            raise Refusal(404, NO_SUCH_MEMBER)
        if (body.attendance == "REPLACED") != bool(body.replacement):
            raise Refusal(422, _WHO_INSTEAD, field="replacement")
        session.dismiss_stand_in(member_id)
        if body.replacement:
            stand_in, roll = (
                event.member(body.replacement, JUDGE),
                config.roll(event, round, session),
            )
            sits = any(one.id in roll.attendance for one in selves_of(event, stand_in))
            conflicts = conflicts_of(event, stand_in, round).intersection(
                session.proceedings.candidates
            )
            if sits or conflicts or stand_in.status != "active":
                raise Refusal(409, _CANNOT_STAND_IN.fill(name=stand_in.name), field="replacement")
            session.replacements[member_id] = stand_in.id
        session.attendance[member_id] = body.attendance
        gone = set(before.present).difference(config.roll(event, round, session).present)
        if session.open_poll and gone.intersection(session.open_poll.ballots):
            need_reason(body.reason)  # a ballot that was cast will not be counted
        old = {**session.about, "juror": member_id, "attendance": was}
        new = {**old, "attendance": body.attendance, "replacement": body.replacement}
        return decided(
            round,
            config,
            session,
            routes.audit("session.attendance", old={**old}, new={**new}, reason=body.reason),
        )

    @routes.on("POST", f"{SESSION}/start", ORGANISER)
    def start_voting(competition: str, round_key: str, category: str) -> SessionView:
        """Start the voting, if a quorum is present"""
        round, config, session = session_in(routes, round_key, category, "PREPARING")
        roll = config.roll(routes.event, round, session)
        if len(roll.present) < roll.quorum:
            raise Refusal(409, _NO_QUORUM.fill(quorum=roll.quorum, count=len(roll.present)))
        session.open_poll = Poll(candidates=session.proceedings.candidates)
        return decided(round, config, session, routes.audit("session.start", new={**session.about}))

    @routes.on("PUT", f"{SESSION}/ballot", JUDGE)
    def cast_ballot(
        competition: str, round_key: str, category: str, body: NewBallot
    ) -> SessionView:
        """Vote, or change one's vote. A ranking may leave candidates out"""
        event = routes.event
        with turn_of(event.partition):  # all of the jury write to one record
            round, config, session = session_in(routes, round_key, category, "VOTING", "RUNOFF")
            present = config.roll(event, round, session).present
            if (juror := next((one for one in routes.members if one.id in present), None)) is None:
                raise Refusal(403, _NOT_PRESENT)
            check_timing(config, routes.arrival)
            if not (poll := session.open_poll) or body.poll != len(session.proceedings.polls) + 1:
                raise Refusal(409, _OTHER_POLL, field="poll")
            if fault := fault_in(body.ranking, config.mode, poll.candidates):
                raise Refusal(422, fault, field="ranking")
            poll.ballots[juror.id] = body.ranking
            record = routes.audit(
                "session.vote", new={**session.about, "juror": juror.id, "poll": body.poll}
            )
            routes.contribute(event.save(session), *record)
        return session_view(routes, round, config, session)

    @routes.on("POST", f"{SESSION}/close", ORGANISER)
    def close_voting(competition: str, round_key: str, category: str) -> SessionView:
        """Count the ballots of those who are present. A tie may start a runoff"""
        round, config, session = session_in(routes, round_key, category, "VOTING", "RUNOFF")
        roll, poll = (
            config.roll(routes.event, round, session),
            session.open_poll or Poll(candidates=[]),
        )
        poll.ballots = {j: ballot for j, ballot in poll.ballots.items() if j in roll.present}
        if len(poll.ballots) < roll.quorum:
            raise Refusal(409, _TOO_FEW_BALLOTS.fill(quorum=roll.quorum, count=len(poll.ballots)))
        session.proceedings.polls.append(poll)
        session.go_on()
        return decided(
            round,
            config,
            session,
            routes.audit("session.close", new={**session.about, "ballots": len(poll.ballots)}),
        )

    @routes.on("POST", f"{SESSION}/decision", ORGANISER)
    def break_tie(
        competition: str, round_key: str, category: str, body: TieDecision
    ) -> SessionView:
        """Put tied entries in order. Any that are left out stay level, behind the others

        A runoff that is open is called off.
        """
        round, config, session = session_in(routes, round_key, category, "TIED", "RUNOFF")
        tie = [*session.proceedings.count().tie]
        if fault := fault_in(body.order, "FULL_RANKING", tie):
            raise Refusal(422, fault, field="order")
        session.proceedings.polls.append(
            Poll(candidates=tie, decision=body.order, reason=body.reason)
        )
        session.go_on()
        old, new = {"tie": listed(tie)}, {**session.about, "order": listed(body.order)}
        return decided(
            round,
            config,
            session,
            routes.audit("session.decide", old={**old}, new={**new}, reason=body.reason),
        )
