"""A judge's own marks, in an evaluation or a live final."""

from typing import Annotated

from pydantic import BaseModel, Field

from ...backends import Body, Refusal, now
from ...language import Phrase
from .._event import NO_SUCH_ENTRY
from .._records import Entry, Member, Round
from .._results import shown
from .._reviews import Marking, Scorecard, scorecards_in
from .._rounds.base import check_timing
from .._rounds.judged import LONGEST_FEEDBACK, Scored
from .._rules.scoring import Key, score_of
from .access import JUDGE, ROUND, Routes, check_status
from .views import EntryName

_NOT_SEATED = Phrase(
    "You are not on this round's jury, or have not confirmed yet.",
    "이 라운드의 심사단이 아니거나 아직 참여를 확인하지 않았습니다.",
)


class ScorecardView(BaseModel):
    entry: EntryName
    submitted: Marking | None
    draft: Annotated[Marking | None, Field(description="What was submitted counts all the same")]
    score: Annotated[float | None, Field(description="Of what was submitted, out of 100")]
    why_shut: Annotated[str | None, Field(description="Why it cannot be submitted now")]


class Scorecards(BaseModel):
    judge: Annotated[str, Field(description="The caller, on this round's jury")]
    items: list[ScorecardView]


class NewMarking(Body):
    marks: Annotated[
        dict[Key, Annotated[int, Field(strict=True)]],
        Field(max_length=50, description="By criterion"),
    ] = {}
    feedback: Annotated[str, Field(max_length=LONGEST_FEEDBACK)] = ""
    is_draft: bool = False


def add_routes(routes: Routes) -> None:
    def judge_in(config: Scored) -> Member:
        if judge := next(filter(config.seats, routes.members), None):
            return judge
        raise Refusal(403, _NOT_SEATED)

    def view(round: Round, config: Scored, entry: Entry, card: Scorecard | None) -> ScorecardView:
        submitted, why_shut = card.submitted if card else None, None
        try:
            check_status(round, "open")
            config.check_scoring(routes.event, round, entry.id, now())
        except Refusal as refusal:
            why_shut = refusal.detail.say(routes.api.language)
        return ScorecardView(
            entry=EntryName.of(entry),
            submitted=submitted,
            draft=card.draft if card else None,
            score=shown(score_of(config.rubric, submitted.marks)) if submitted else None,
            why_shut=why_shut,
        )

    @routes.on("GET", f"{ROUND}/scorecards", JUDGE)
    def list_scorecards(competition: str, round_key: str) -> Scorecards:
        """The entries that one has to score, with one's own marks"""
        event, (round, config) = routes.event, routes.round(round_key, Scored)
        judge = judge_in(config)
        cards = {one.entry: one for one in scorecards_in(event, round, judge.id)}
        own = config.given_to(event, round, judge)
        return Scorecards(
            judge=judge.id,
            items=[view(round, config, event.entry(one), cards.get(one)) for one in own],
        )

    @routes.on("PUT", f"{ROUND}/scorecards/<entry_id>", JUDGE)
    def put_scorecard(
        competition: str, round_key: str, entry_id: str, body: NewMarking
    ) -> ScorecardView:
        """Save a draft, or submit. What is submitted can be replaced until the window closes"""
        event, (round, config) = routes.event, routes.round(round_key, Scored, "open")
        judge = judge_in(config)
        if entry_id not in config.given_to(event, round, judge):
            raise Refusal(404, NO_SUCH_ENTRY)
        if body.is_draft:
            check_timing(config, routes.arrival)
        else:
            config.check_scoring(event, round, entry_id, routes.arrival)
        if faults := config.faults_in(body.marks, body.feedback, is_draft=body.is_draft):
            raise Refusal(422, faults[0][1], faults=faults)
        card = event.stored(Scorecard(round=round.key, judge=judge.id, entry=entry_id))
        marking = Marking(marks=body.marks, feedback=body.feedback, at=routes.arrival)
        if body.is_draft:
            card.draft = marking
            routes.home.store.commit(event.aside([event.save(card)]))
        else:
            card.submitted, card.draft = marking, None
            # Without the marks: those who read the log must not see them early.
            new = card.model_dump(include={"round", "judge", "entry"})
            routes.contribute(event.save(card), *routes.audit("score.submit", new=new))
        return view(round, config, event.entry(entry_id), card)
