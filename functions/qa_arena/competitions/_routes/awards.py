"""Special awards: their pools, their judges' picks, and their winners."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from ... import accounts
from ...backends import Body, Reason, Refusal, Write, new_id
from ...language import Phrase
from .. import _awards as awards
from .. import _programme as programme
from .._awards import MOST_AWARDS, Award, AwardStatus, AwardTerms
from .._event import NO_SUCH_ENTRY
from .._facts import check_rules
from .._records import MOST_ENTRIES, EntryId, Member
from .._rounds.evaluation import EvaluationConfig
from .._rules.scoring import check_size
from .access import JUDGE, ORGANISER, Routes
from .views import EntryName, Explained, listed, names_of, need_reason

_AWARD = "/awards/<award_id>"
_OPEN_TO_CHANGE = {"title", "description", "judges"}  # once its pool is confirmed

_NO_SUCH_AWARD = Phrase("There is no such award.", "그런 특별상이 없습니다.")
_TOO_MANY = Phrase(
    f"A competition has {MOST_AWARDS} awards at most.", f"특별상은 {MOST_AWARDS}개까지입니다."
)
_IS: dict[AwardStatus, Phrase] = {
    "draft": Phrase("Its pool is not confirmed yet.", "후보가 아직 확정되지 않았습니다."),
    "judging": Phrase("Its pool is confirmed.", "후보가 이미 확정되었습니다."),
    "tied": Phrase("Its picks have been counted.", "이미 개표했습니다."),
    "decided": Phrase("It has been decided.", "이미 수상작이 정해졌습니다."),
}
_EMPTY = Phrase("No entry is in its pool.", "후보가 하나도 없습니다.")
_STALE = Phrase("Its pool has changed. Look at it again.", "후보가 바뀌었습니다. 다시 확인하세요.")
_NO_PICKS = Phrase(
    "No judge has picked. Wait, or name the winner with a reason.",
    "아직 고른 심사위원이 없습니다. 기다리거나 이유와 함께 수상작을 지정하세요.",
)
_NOT_LEVEL = Phrase(
    "The winner has to be one of those with the most picks.",
    "가장 많은 표를 받은 후보 중에서 골라야 합니다.",
)
_COUNT_FIRST = Phrase("Count the judges' picks first.", "먼저 심사위원의 표를 개표하세요.")


class NewAward(AwardTerms):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        check_size(self)
        return self


class AwardView(BaseModel):
    id: str
    title: str
    description: str
    status: AwardStatus
    terms: Annotated[AwardTerms | None, Field(description="For organisers")]
    pool: Annotated[list[EntryName], Field(description="For a judge, what they may pick")]
    picks_made: int
    own_pick: str | None
    can_pick: bool
    decides_alone: bool
    votes: Annotated[dict[str, int], Field(description="By entry, once they are counted")]
    winner: str | None


class AwardViews(BaseModel):
    items: list[AwardView]


class PoolConfirmation(Body):
    entries: Annotated[
        Annotated[list[EntryId], Field(max_length=MOST_ENTRIES)] | None,
        Field(description="The pool as it was shown. If it has changed, this is refused"),
    ] = None


class AwardPick(Body):
    entry: EntryId


class AwardDecision(Body):
    winner: Annotated[EntryId | None, Field(description="After a tie, or if nobody picked")] = None
    reason: Reason = ""


def add_routes(routes: Routes) -> None:
    def award_of(award_id: str, *allowed: AwardStatus) -> Award:
        award = routes.event.get(Award, f"award#{award_id}")
        if award is None or not (routes.is_organiser or judge_of(award)):
            raise Refusal(404, _NO_SUCH_AWARD)
        if allowed and award.status not in allowed:
            raise Refusal(409, _IS[award.status])
        return award

    def judge_of(award: Award) -> Member | None:
        return next((one for one in routes.members if one.id in award.judges), None)

    def view(award: Award) -> AwardView:
        event, judge = routes.event, judge_of(award)
        choices = awards.choices_of(event, award, judge) if judge else []
        is_counted = award.status in ("tied", "decided")
        return AwardView(
            **award.model_dump(include={"id", "title", "description", "status", "winner"}),
            terms=AwardTerms(**vars(award)) if routes.is_organiser else None,
            pool=names_of(event, awards.pool_of(event, award) if routes.is_organiser else choices),
            picks_made=len(award.picks if is_counted else awards.valid_picks(event, award)),
            own_pick=award.picks.get(judge.id) if judge else None,
            can_pick=award.status == "judging" and bool(choices),
            decides_alone=len(award.judges) == 1,
            votes={e: n for e, n in awards.votes_in(award).items() if n} if is_counted else {},
        )

    def decided(award: Award, *writes: Write) -> AwardView:
        routes.decide(routes.event.save(award), *writes)
        return view(award)

    def check(terms: AwardTerms, kept_judges: list[str]) -> None:
        event = routes.event
        check_rules(event, event.round(terms.round), terms.rules, "rules")
        for entry_id in {*terms.added, *terms.left_out}.difference(event.entries):
            event.entry(entry_id)
        judges = [event.member(one, JUDGE) for one in terms.judges if one not in kept_judges]
        people = {
            (one.user_id or one.id): one.id
            for one in [*judges, *(event.staff[j] for j in terms.judges if j in kept_judges)]
        }
        terms.judges = sorted(people.values())  # one person on two juries has one pick

    @routes.on("GET", "/awards", ORGANISER, JUDGE)
    def list_awards(competition: str) -> AwardViews:
        """All of them, or those that one judges"""
        every = awards.awards_of(routes.event)
        return AwardViews(
            items=[view(one) for one in every if routes.is_organiser or judge_of(one)]
        )

    @routes.on("POST", "/awards", ORGANISER, status=201, creates=True)
    def create_award(competition: str, body: NewAward) -> AwardView:
        """Add a special award"""
        event = routes.event
        if len(awards.awards_of(event)) >= MOST_AWARDS:
            raise Refusal(409, _TOO_MANY)
        routes.round(body.round, EvaluationConfig, "planned", "open")
        check(body, [])
        award = Award(id=new_id(), **vars(body))
        record = routes.audit("award.create", new={"award": award.id, "mode": award.mode})
        return routes.api.create(event.decision([event.save(award), *record]), view(award))

    @routes.on("PUT", _AWARD, ORGANISER)
    def change_award(competition: str, award_id: str, body: NewAward) -> AwardView:
        """Replace its terms. Once its pool is confirmed, only its texts and its judges change"""
        award = award_of(award_id, "draft", "judging")
        changed = {name for name, value in body if getattr(award, name) != value}
        if award.status != "draft" and changed - _OPEN_TO_CHANGE:
            raise Refusal(409, _IS[award.status])
        if "round" in changed:
            routes.round(body.round, EvaluationConfig, "planned", "open")
        check(body, award.judges)
        for name, value in body:
            setattr(award, name, value)
        new = {
            "award": award.id,
            "changed": listed(sorted(changed)),
            "judges": listed(award.judges),
        }
        return decided(award, *routes.audit("award.change", new={**new}))

    @routes.on("DELETE", _AWARD, ORGANISER)
    def delete_award(competition: str, award_id: str) -> accounts.Done:
        """Remove one whose pool is not confirmed, or has all withdrawn"""
        award = award_of(award_id)
        if award.status != "draft" and awards.pool_of(routes.event, award):
            raise Refusal(409, _IS[award.status])
        routes.decide(
            routes.event.delete(award), *routes.audit("award.delete", old={"award": award.id})
        )
        return accounts.Done()

    @routes.on("POST", f"{_AWARD}/confirmation", ORGANISER)
    def confirm_award_pool(competition: str, award_id: str, body: PoolConfirmation) -> AwardView:
        """Confirm its pool, while its round is open. A separate pool leaves the competition"""
        event, award = routes.event, award_of(award_id, "draft")
        routes.round(award.round, EvaluationConfig, "open")
        if not (pool := awards.pool_of(event, award)):
            raise Refusal(409, _EMPTY)
        if body.entries is not None and set(body.entries) != set(pool):
            raise Refusal(409, _STALE, field="entries")
        award.pool, award.status, new = (
            pool,
            "judging",
            {"award": award.id, "entries": listed(pool)},
        )
        if award.mode == "STAY_IN_MAIN":
            return decided(award, *routes.audit("award.confirm", new={**new}))
        return decided(
            award,
            *programme.without(event, set(pool)),
            *routes.audit("award.pull-out", new={**new}),
        )

    @routes.on("PUT", f"{_AWARD}/pick", JUDGE)
    def pick_award_winner(competition: str, award_id: str, body: AwardPick) -> AwardView:
        """Pick an entry. An award's only judge decides it by this"""
        event, award = routes.event, award_of(award_id, "judging")
        if not (
            (judge := judge_of(award)) and body.entry in awards.choices_of(event, award, judge)
        ):
            raise Refusal(404, NO_SUCH_ENTRY)
        award.picks[judge.id], new = body.entry, {"award": award.id, "judge": judge.id}
        if award.judges == [judge.id]:
            award.picks, award.status, award.winner = {judge.id: body.entry}, "decided", body.entry
            return decided(award, *routes.audit("award.decide", new={**new, "winner": body.entry}))
        routes.contribute(event.save(award), *routes.audit("award.pick", new={**new}))
        return view(award)

    @routes.on("POST", f"{_AWARD}/decision", ORGANISER)
    def decide_award(competition: str, award_id: str, body: AwardDecision) -> AwardView:
        """Count its picks. After a tie, call it again with the winner and a reason"""
        event, award = routes.event, award_of(award_id, "judging", "tied")
        if award.status == "judging":
            award.picks = awards.valid_picks(event, award)
            if bool(award.picks) == bool(body.winner):
                raise Refusal(409, _COUNT_FIRST if award.picks else _NO_PICKS)
        leaders = awards.leaders_of(award)
        if body.winner or award.status == "tied":
            if body.winner not in leaders or body.winner not in awards.pool_of(event, award):
                raise Refusal(422, _NOT_LEVEL, field="winner")
            need_reason(body.reason)
        award.winner = body.winner or (None if leaders[1:] else leaders[0])
        award.status = "decided" if award.winner else "tied"
        new = {"award": award.id, "winner": award.winner}
        return decided(award, *routes.audit("award.decide", new={**new}, reason=body.reason))

    @routes.on("POST", f"{_AWARD}/reopening", ORGANISER)
    def reopen_award(competition: str, award_id: str, body: Explained) -> AwardView:
        """Go back one step: from a decision to judging, or from there to an unconfirmed pool"""
        event, award, writes = routes.event, award_of(award_id, "judging", "tied", "decided"), []
        old = {"award": award.id, "status": award.status, "winner": award.winner}
        if award.status != "judging":
            award.status, award.winner = "judging", None
        else:
            round, _ = routes.round(award.round, EvaluationConfig, "open")
            pool, award.status, award.pool, award.picks = award.pool, "draft", [], {}
            writes = programme.back_in(event, round, [event.entries[one] for one in pool])
        return decided(
            award, *writes, *routes.audit("award.reopen", old={**old}, reason=body.reason)
        )
