"""The jury settles each category's winners by ballot, and an organiser locks the result."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from pydantic import Field

from ...backends import Write
from ...language import Phrase
from .._event import Event
from .._people import conflicts_of
from .._records import Member, Part, Round
from .._results import Outcome, Standing, by_category, kept_standings
from .._rules.tally import Mode, TieBreak
from .._session import Attendance, Proceedings, Session, SessionStatus
from .base import Task
from .judged import Judged

MOST_JURORS = 50

_MOST_CANDIDATES = 100
_TOO_MANY = Phrase(
    f"A deliberation takes {MOST_JURORS} jurors, and {_MOST_CANDIDATES} entries of a category.",
    f"최종 심의는 심사위원 {MOST_JURORS}명, 부문별 참가작 {_MOST_CANDIDATES}개까지입니다.",
)
_UNLOCKED = Phrase(
    "The result of “{category}” is not locked.", "“{category}”의 결과가 잠기지 않았습니다."
)
_TAINTED = Phrase(
    "{name} voted, and has a conflict now. Restart the voting, dismiss the conflict, or override.",
    "투표한 {name} 님에게 이해충돌이 생겼습니다. "
    "다시 투표하거나, 이해충돌을 기각하거나, 결과를 직접 정하세요.",
)
_VOTE = Phrase("Cast your ballot in “{category}”.", "“{category}” 부문에 투표하세요.")
_CLOSE = Phrase(
    "Close the voting in “{category}” once the jury has voted.",
    "심사단이 투표하면 “{category}” 부문의 투표를 마감하세요.",
)
_NEXT: dict[SessionStatus, Phrase] = {
    "PREPARING": Phrase(
        "Start the voting in “{category}”.", "“{category}” 부문의 투표를 시작하세요."
    ),
    "VOTING": _CLOSE,
    "RUNOFF": _CLOSE,
    "TIED": Phrase("Break the tie in “{category}”.", "“{category}” 부문의 동점을 가리세요."),
    "TALLIED": Phrase("Lock the result of “{category}”.", "“{category}” 부문의 결과를 잠그세요."),
}


class Roll(NamedTuple):
    attendance: dict[str, Attendance]
    quorum: int

    @property
    def present(self) -> list[str]:
        return [juror for juror, one in self.attendance.items() if one == "PRESENT"]

    def seats(self, juror: Member) -> bool:
        attendance = self.attendance.get(juror.id, "RECUSED")
        return juror.status == "active" and attendance not in ("RECUSED", "REPLACED")


class DeliberationConfig(Judged):
    type = "deliberation"
    fixed = ("jury", "mode", "top_n", "tie_break_method")
    is_ranked = True
    allows_withdrawal = False  # ballots name them

    mode: Mode = "SINGLE_WINNER_VOTE"
    top_n: Annotated[int, Field(ge=1, le=20, description="Winners in each category")] = 3
    tie_break_method: TieBreak = "RUNOFF"
    quorum_percent: Annotated[
        int, Field(ge=1, le=100, description="Of the jurors who are not excused or recused")
    ] = 51
    min_voters: Annotated[int, Field(ge=1, le=MOST_JURORS)] = 1

    def unready(self, event: Event, round: Round) -> Iterator[Phrase]:
        yield from super().unready(event, round)
        largest = max(map(len, by_category(event.entrants(round)).values()), default=0)
        if largest > _MOST_CANDIDATES or len(self.panel(event)) > MOST_JURORS:
            yield _TOO_MANY

    def opening(self, event: Event, round: Round) -> list[Write]:
        if self.sessions(event, round):
            return []
        scored = [one for one in event.before(round) if "rubric" in one.config]
        standings = kept_standings(event, scored[-1]) if scored else []
        scores = {one.entry: one.jury_score for one in standings if one.jury_score is not None}
        return [
            event.save(
                Session(
                    round=round.key,
                    category=category,
                    proceedings=Proceedings(
                        mode=self.mode,
                        top_n=self.top_n,
                        tie_break=self.tie_break_method,
                        candidates=ids,
                        scores={one: scores[one] for one in ids if one in scores},
                    ),
                )
            )
            for category, ids in by_category(event.entrants(round)).items()
        ]

    def sessions(self, event: Event, round: Round) -> list[Session]:
        found = {one.category: one for one in event.each(Session, f"session#{round.key}#")}
        return [found[one.key] for one in event.competition.categories if one.key in found]

    def roll(self, event: Event, round: Round, session: Session) -> Roll:
        """A conflict with one candidate recuses a juror: any ballot of theirs would bear on it."""
        stand_ins = [event.staff[one] for one in session.replacements.values()]
        attendance: dict[str, Attendance] = {}
        for juror in (one for one in [*self.panel(event), *stand_ins] if one.status != "removed"):
            said = session.attendance.get(juror.id, "PRESENT")
            if said == "REPLACED":
                attendance[juror.id] = said
            elif conflicts_of(event, juror, round).intersection(session.proceedings.candidates):
                attendance[juror.id] = "RECUSED"
            else:
                is_missing = said == "PRESENT" and juror.status != "active"
                attendance[juror.id] = "ABSENT" if is_missing else said
        counting = sum(one in ("PRESENT", "ABSENT") for one in attendance.values())
        return Roll(attendance, max(self.min_voters, -(-counting * self.quorum_percent // 100)))

    def late_conflict(self, event: Event, round: Round, session: Session) -> Phrase | None:
        """Why the result may not be locked: a ballot was counted that would not be taken now."""
        proceedings = session.proceedings
        if session.lock or proceedings.override:
            return None
        for juror in (event.staff[j] for poll in proceedings.polls for j in poll.ballots):
            if conflicts_of(event, juror, round).intersection(proceedings.candidates):
                return _TAINTED.fill(name=juror.name)
        return None

    def sessions_of(self, event: Event, round: Round, juror: Member) -> list[Session]:
        """Those that they sit in."""
        return [
            one
            for one in (self.sessions(event, round) if juror.status == "active" else [])
            if self.roll(event, round, one).seats(juror)
        ]

    def given_to(self, event: Event, round: Round, judge: Member) -> list[str]:
        sessions = self.sessions_of(event, round, judge)
        return [entry for one in sessions for entry in one.proceedings.candidates]

    def outcome(self, event: Event, round: Round) -> Outcome:
        outcome = Outcome([])
        for session in self.sessions(event, round):
            if session.lock is None:
                category = event.competition.category_title(session.category)
                outcome.blockers.append(_UNLOCKED.fill(category=category))
                continue
            for entry, rank in session.proceedings.ranks().items():
                outcome.standings.append(Standing(entry=entry, rank=rank))
                outcome.advancing += [entry] if rank <= self.top_n else []
        return outcome

    def tasks(self, event: Event, round: Round, member: Member) -> Iterator[Task]:
        for session in self.sessions(event, round) if member.entry is None else ():
            category, poll = event.competition.category_title(session.category), session.open_poll
            if member.part is Part.ORGANISER and session.status in _NEXT:
                step = _NEXT[session.status].fill(category=category)
                yield Task(self.late_conflict(event, round, session) or step, round=round.key)
            elif poll and member.id in {*self.roll(event, round, session).present} - {
                *poll.ballots
            }:
                yield Task(_VOTE.fill(category=category), "round", round.key, self.closes_at)
