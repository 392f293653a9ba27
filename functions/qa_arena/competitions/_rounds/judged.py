"""What rounds with a jury share, and those among them that have a rubric."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Annotated

from pydantic import Field

from ...backends import Refusal
from ...language import Phrase
from .._event import Event
from .._records import Entry, Member, Round
from .._reviews import Counted, Scorecard, scorecards_in
from .._rules.scoring import Key, Rubric, Score, plain_rubric, score_of
from .._rules.windows import Window
from .base import RoundConfig, Sight, check_timing

LONGEST_FEEDBACK = 10_000

NO_SUCH_JURY = Phrase("There is no such jury.", "그런 심사단이 없습니다.")
_NO_SUCH_SOURCE = Phrase(
    "{key} is not an earlier round with documents.", "{key}: 서류를 받는 이전 라운드가 아닙니다."
)
_NO_JURY = Phrase("Choose its jury.", "심사단을 고르세요.")
_NO_JUDGES = Phrase("Invite judges to “{jury}”.", "“{jury}”에 심사위원을 초대하세요.")
_NO_SUCH_CRITERION = Phrase("The rubric has no such criterion.", "채점표에 없는 항목입니다.")
_OUT_OF_RANGE = Phrase(
    "“{title}” takes a mark from 0 to {top}.", "“{title}”의 점수는 0부터 {top}까지입니다."
)
_UNMARKED = Phrase("“{title}” has no mark.", "“{title}”의 점수가 없습니다.")
_TOO_SHORT = Phrase(
    "Write feedback of {least} or more characters.", "피드백을 {least}자 이상 쓰세요."
)


class Judged(RoundConfig, Window):
    jury: Key | None = None
    documents_from: Annotated[
        list[Key] | None, Field(max_length=20, description="Rounds. With null, every earlier one")
    ] = None
    show_prior_jury_data: bool = False

    def check(self, event: Event, round: Round) -> None:
        if self.jury and not event.competition.jury(self.jury):
            raise Refusal(422, NO_SUCH_JURY, field="config.jury")
        sources = {one.key for one in event.before(round) if "slots" in one.config}
        if unknown := set(self.documents_from or ()) - sources:
            why = _NO_SUCH_SOURCE.fill(key=min(unknown))
            raise Refusal(422, why, field="config.documents_from")

    def unready(self, event: Event, round: Round) -> Iterator[Phrase]:
        if (jury := event.competition.jury(self.jury)) is None:
            yield _NO_JURY
        elif not event.judges(jury.key):
            yield _NO_JUDGES.fill(jury=jury.title)

    def panel(self, event: Event) -> list[Member]:
        return event.judges(self.jury) if self.jury else []

    def seats(self, member: Member) -> bool:
        return member.status == "active" and self.jury is not None and member.jury == self.jury

    def given_to(self, event: Event, round: Round, judge: Member) -> list[str]:
        """The entries that are this judge's to look at."""
        raise NotImplementedError

    def sight(self, event: Event, round: Round) -> Sight:
        earlier = frozenset(one.key for one in event.before(round))
        chosen = earlier if self.documents_from is None else frozenset(self.documents_from)
        return Sight(chosen, earlier if self.show_prior_jury_data else frozenset())

    def shows(self, event: Event, round: Round, member: Member, entry: Entry) -> Sight | None:
        is_theirs = member.jury and entry.id in self.given_to(event, round, member)
        return self.sight(event, round) if is_theirs else None


class Scored(Judged):
    is_ranked = True

    rubric: Rubric = Field(default_factory=plain_rubric)
    require_feedback: bool = False
    feedback_min_length: Annotated[int, Field(ge=0, le=LONGEST_FEEDBACK)] = 0
    shares_feedback: Annotated[
        bool, Field(description="Teams read it, with no names or marks, once the round has closed")
    ] = False

    def expected(self, event: Event, round: Round) -> Mapping[str, list[str]]:
        """By judge, the entries whose reviews count."""
        raise NotImplementedError

    def check_scoring(self, event: Event, round: Round, entry_id: str, moment: datetime) -> None:
        check_timing(self, moment)

    def counted(self, event: Event, round: Round, entry_id: str | None = None) -> list[Counted]:
        pairs = {(j, e) for j, entries in self.expected(event, round).items() for e in entries}
        cards = (
            scorecards_in(event, round)
            if entry_id is None
            else (
                event.stored(Scorecard(round=round.key, judge=judge, entry=entry))
                for judge, entry in sorted(pairs)
                if entry == entry_id
            )
        )
        return [
            Counted(one.entry, one.judge, one.submitted)
            for one in cards
            if one.submitted and (one.judge, one.entry) in pairs
        ]

    def scores(self, reviews: list[Counted]) -> list[Score]:
        return [Score(r.entry, r.judge, score_of(self.rubric, r.marking.marks)) for r in reviews]

    def faults_in(
        self, marks: Mapping[str, int], feedback: str, *, is_draft: bool
    ) -> list[tuple[str, Phrase]]:
        known = {one.key for one in self.rubric}
        faults = [(f"marks.{key}", _NO_SUCH_CRITERION) for key in marks if key not in known]
        for one in self.rubric:
            if one.key not in marks:
                faults += (
                    [] if is_draft else [(f"marks.{one.key}", _UNMARKED.fill(title=one.title))]
                )
            elif not 0 <= marks[one.key] <= one.top_mark:
                why = _OUT_OF_RANGE.fill(title=one.title, top=one.top_mark)
                faults.append((f"marks.{one.key}", why))
        least = max(self.feedback_min_length, 1) if self.require_feedback else 0
        if not is_draft and len(feedback.strip()) < least:
            faults.append(("feedback", _TOO_SHORT.fill(least=least)))
        return faults
