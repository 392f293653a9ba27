"""The order of a competition's rounds, and their way from planned to open to closed."""

from collections.abc import Iterator, Mapping, Sequence

from ..backends import Caller, Refusal, Write, now
from ..language import Phrase
from ._awards import awards_of
from ._event import Event
from ._facts import check_rules
from ._records import MOST_ROUNDS, Entry, Round
from ._results import Outcome, keep_standings
from ._rounds import RoundSpec, config_of
from ._session import Session

_TOO_MANY = Phrase(
    f"A competition has {MOST_ROUNDS} rounds at most.", f"라운드는 {MOST_ROUNDS}개까지입니다."
)
_LOCKED = Phrase(
    "No round can follow a final result that is locked.",
    "최종 결과가 잠긴 뒤에는 라운드를 더할 수 없습니다.",
)
_INTAKE_FIRST = Phrase(
    "The first round is the intake, and there is only one.", "접수는 첫 라운드이며 하나뿐입니다."
)
_BEGUN_FIRST = Phrase(
    "Rounds that have opened keep their places.", "이미 열린 라운드의 순서는 바꿀 수 없습니다."
)
_IN = Phrase("“{title}”: {why}", "“{title}”: {why}")
_AWARD_NEEDS = Phrase("It draws on an evaluation round.", "심사 라운드가 필요한 특별상입니다.")
_SAME_TYPE = Phrase("A round's type cannot change.", "라운드의 종류는 바꿀 수 없습니다.")
_FIXED = Phrase(
    "{name} cannot change once the round has opened.",
    "라운드가 열린 뒤에는 {name} 값을 바꿀 수 없습니다.",
)
_KEEP = Phrase(
    "Teams may have filled in {name}, so it cannot be removed.",
    "팀이 이미 작성했을 수 있어 {name} 항목을 지울 수 없습니다.",
)
_ONLY_TITLE = Phrase(
    "Of a closed round, only the title can change.", "끝난 라운드는 제목만 바꿀 수 있습니다."
)
_CLOSE_FIRST = Phrase("“{title}” has to close first.", "먼저 “{title}” 라운드를 닫아야 합니다.")
_NOBODY = Phrase("No entry has advanced to it.", "이 라운드에 오른 참가작이 없습니다.")
_GONE_ON = Phrase("A later round has opened.", "다음 라운드가 이미 열렸습니다.")
_NO_CHOICE = Phrase(
    "There is nothing to choose in the category {key}.", "{key} 부문에는 고를 것이 없습니다."
)
_TIED = Phrase(
    "“{category}” has {tied} entries level for {places} of its places. Choose among them.",
    "“{category}” 부문의 남은 {places}자리에 {tied}개가 동점입니다. 진출작을 고르세요.",
)
_EXACTLY = Phrase(
    "Choose exactly {places} different entries of “{category}”.",
    "“{category}” 부문에서 서로 다른 참가작 {places}개를 고르세요.",
)


def add_round(event: Event, spec: RoundSpec, position: int | None = None) -> Round:
    if len(event.rounds) >= MOST_ROUNDS:
        raise Refusal(409, _TOO_MANY)
    last = event.rounds[-1].key if event.rounds else None
    if last and any(one.lock for one in event.each(Session, f"session#{last}#")):
        raise Refusal(409, _LOCKED)
    event.competition.rounds_made += 1
    round = Round(key=f"r{event.competition.rounds_made}", **spec.model_dump(mode="json"))
    event.rounds.insert(len(event.rounds) if position is None else position, event.keep(round))
    return round


def change_round(round: Round, spec: RoundSpec) -> None:
    old = config_of(round)
    if spec.type != round.type:
        raise Refusal(422, _SAME_TYPE, field="type")
    if round.status == "closed" and spec.config.model_dump() != old.model_dump():
        raise Refusal(409, _ONLY_TITLE)
    if round.status == "open":
        for name in (one for one in old.fixed if getattr(old, one) != getattr(spec.config, one)):
            raise Refusal(409, _FIXED.fill(name=name), field=f"config.{name}")
        for name in ("slots", "questions"):
            kept = {one.key for one in getattr(spec.config, name, ())}
            for lost in (one for one in getattr(old, name, ()) if one.key not in kept):
                raise Refusal(409, _KEEP.fill(name=lost.title), field=f"config.{name}")
    round.title, round.config = spec.title, spec.config.model_dump(mode="json")


def arranged(event: Event, changed: Round | None = None) -> Write:
    """After any change: refuses a programme in which something refers to what is not there."""
    rounds = event.rounds
    if [one for one in rounds if one.type == "intake"] != rounds[:1] or not rounds:
        raise Refusal(409, _INTAKE_FIRST)
    keys, begun = [one.key for one in rounds], len(event.begun)
    if keys[:begun] != event.competition.round_keys[:begun]:
        raise Refusal(409, _BEGUN_FIRST)
    for round in rounds:
        try:
            config_of(round).check(event, round)
        except Refusal as refusal:
            if round is changed:
                raise
            raise Refusal(409, _IN.fill(title=round.title, why=refusal.detail)) from None
    for award in awards_of(event):
        if award.round not in keys:
            raise Refusal(409, _IN.fill(title=award.title, why=_AWARD_NEEDS))
        check_rules(event, event.round(award.round), award.rules, "config")
    event.competition.round_keys = keys
    return event.save(event.competition)


def saved_round(event: Event, round: Round, caller: Caller) -> list[Write]:
    return [event.save(round), *config_of(round).saving(event, round, caller)]


def unready(event: Event, round: Round) -> Iterator[Phrase]:
    """Why a planned round cannot open now."""
    if waiting := [one for one in event.before(round) if one.status != "closed"]:
        yield _CLOSE_FIRST.fill(title=waiting[0].title)
    entrants = _entrants(event, round)
    if round.type != "intake" and not entrants and not waiting:
        yield _NOBODY
    yield from config_of(round).unready(event, round.model_copy(update={"entrants": entrants}))


def opened(event: Event, round: Round) -> list[Write]:
    for why in unready(event, round):
        raise Refusal(409, why)
    round.entrants, round.status, round.opened_at = _entrants(event, round), "open", now()
    return [*config_of(round).opening(event, round), event.save(round), event.listing()]


def reopened(event: Event, round: Round) -> list[Write]:
    if event.begun[-1] is not round:
        raise Refusal(409, _GONE_ON)
    round.status, round.closed_at, round.advanced, round.result_id = "open", None, [], None
    if config_of(round).allows_withdrawal:
        round.entrants = _entrants(event, round)
    return [*config_of(round).opening(event, round), event.save(round)]


def chosen(
    event: Event, outcome: Outcome, selected: Mapping[str, Sequence[str]]
) -> tuple[list[str], bool]:
    """Who advances, and whether that goes against the ranking. Settling a tie does not."""
    for key in (one for one in selected if one not in outcome.cuts):
        raise Refusal(422, _NO_CHOICE.fill(key=key[:60]), field="selected")
    advancing, is_override = [*outcome.advancing], False
    for key, cut in outcome.cuts.items():
        category, places = event.competition.category_title(key), len(cut.clear) + cut.places_left
        if key not in selected:
            if cut.tied:
                why = _TIED.fill(category=category, tied=len(cut.tied), places=cut.places_left)
                raise Refusal(409, why, field="selected")
            continue
        own = {s.entry for s in outcome.standings if event.entries[s.entry].category == key}
        if not places == len(selected[key]) == len(picked := own.intersection(selected[key])):
            raise Refusal(422, _EXACTLY.fill(places=places, category=category), field="selected")
        is_override |= not set(cut.clear) <= picked <= {*cut.clear, *cut.tied}
        advancing = [*(one for one in advancing if one not in own), *picked]
    return sorted(advancing, key=int), is_override


def closed(event: Event, round: Round, outcome: Outcome, advancing: list[str]) -> list[Write]:
    writes = config_of(round).closing(event, round)
    round.status, round.closed_at, round.advanced = "closed", now(), advancing
    keep_standings(event, round, outcome.standings)
    return [*writes, event.save(round)]


def after_staff_change(event: Event) -> list[Write]:
    round = event.open_round
    return config_of(round).after_staff_change(event, round) if round else []


def without(event: Event, entry_ids: set[str]) -> list[Write]:
    """Takes entries out of the open round, and their reviews from its judges."""
    if (round := event.open_round) is None or entry_ids.isdisjoint(round.entrants):
        return []
    round.entrants = [one for one in round.entrants if one not in entry_ids]
    return [event.save(round), *after_staff_change(event)]


def back_in(event: Event, round: Round, entries: Sequence[Entry]) -> list[Write]:
    """Into the open round, those that are due in it."""
    due = {one.id for one in entries}.intersection(_entrants(event, round))
    round.entrants = sorted(due.union(round.entrants), key=int)
    return [event.save(round), *after_staff_change(event)] if due else []


def _entrants(event: Event, round: Round) -> list[str]:
    """Those that advanced to it, and are neither withdrawn nor in a separate pool."""
    pulled = {e for one in awards_of(event) if one.mode == "SEPARATE_POOL" for e in one.pool}
    advanced = (entry for one in event.before(round)[-1:] for entry in one.advanced)
    return [e for e in advanced if e not in pulled and not event.entries[e].is_withdrawn]
