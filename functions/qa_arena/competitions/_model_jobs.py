"""The jobs that ask a model: for advice on eligibility, and for a shortlist's summary.

Each works for a short while and then queues the rest, so that it holds up no other user's job.
"""

import time
from collections.abc import Iterator, Sequence
from functools import partial

from .. import model
from ..backends import Home, Shard, Write, new_id, overwrite, retrying
from ..judge import Result
from ..language import Language, Phrase
from ._event import Event
from ._records import Kept, OfRound, Round
from ._rounds.evaluation import EvaluationConfig
from ._rounds.filtering import FilteringConfig
from ._screening import Advice, Opinion
from ._shortlist import EntryNote, Recap, Summary, briefs_of, digest_of, standings_of

ADVICE, SUMMARY = "competition-advice", "competition-summary"

_SECONDS_AT_A_TIME = 20
_LONGEST_TEXT = 1000
_WRITE_IN = {Language.EN: " Write in English.", Language.KO: " Write in Korean."}
_ADVISE = (
    "You advise the organisers of a competition on whether one entry meets their criteria."
    " Documents are given by name only. Answer MANUAL_REVIEW if the entry does not say enough to"
    " tell. Give your reason in one or two sentences, from what the entry says."
)
_SUMMARISE = (
    "You summarise a jury's feedback on the best entries of one category, for the organisers."
    " The ranks are settled: do not reorder or judge. Give a short overview, and for each entry"
    " one sentence on the strengths and one on the concerns that its judges named."
)
_AT_ENTRY = Phrase("Entry {entry}: {why}", "참가작 {entry}: {why}")
_BROKE_OFF = Phrase("The job broke off. Try again.", "작업이 중단되었습니다. 다시 시도하세요.")


class Asking(OfRound):
    name = "asking"
    run: str | None = None  # while it goes on. A job of another run stops
    language: Language = Language.EN
    trouble: Phrase | None = None


def started(event: Event, round: Round, kind: str, language: Language) -> list[Write]:
    asking = event.of_round(Asking, round)
    asking.run, asking.language, asking.trouble = new_id(), language, None
    return [event.save(asking), *_queued(event, kind, f"{event.id}/{round.key}/{asking.run}")]


def _queued(event: Event, kind: str, subject: str) -> list[Write]:
    return [*event.home.jobs.enqueue(kind, subject, owner=event.subject, lane="model")]


class _ModelJob:
    """Its subject is `COMPETITION/ROUND/RUN`."""

    kind: str

    def __init__(self, home: Home) -> None:
        self._home = home

    def answers(self, event: Event, round: Round, language: Language) -> Iterator[Kept]:
        """To what is still unanswered. The model is asked as each is taken."""
        raise NotImplementedError

    def plan(self, subject: str) -> list[Shard]:
        return []

    def merge(self, subject: str, results: Sequence[Result]) -> None:
        if (found := self._current(subject)) is None:
            return
        (event, asking), until = found, time.monotonic() + _SECONDS_AT_A_TIME
        try:
            for answer in self.answers(event, event.round(asking.round), asking.language):
                is_over = time.monotonic() > until
                if not retrying(partial(self._keep, subject, answer, goes_on=is_over)) or is_over:
                    self._home.jobs.ring()
                    return
        except model.ModelTrouble as trouble:
            retrying(partial(self._end, subject, trouble.reason))
        else:
            retrying(partial(self._end, subject, None))

    def fail(self, subject: str) -> None:
        retrying(partial(self._end, subject, _BROKE_OFF))

    def _current(self, subject: str) -> tuple[Event, Asking] | None:
        competition_id, round_key, run = subject.split("/")
        event = Event.find(self._home, competition_id)
        asking = event.stored(Asking(round=round_key)) if event else None
        return (event, asking) if event and asking and asking.run == run else None

    def _keep(self, subject: str, answer: Kept, *, goes_on: bool) -> bool:
        if found := self._current(subject):
            event = found[0]
            rest = _queued(event, self.kind, subject) if goes_on else []
            self._home.store.commit(event.aside([overwrite(event.key(answer.sort), answer), *rest]))
        return bool(found)

    def _end(self, subject: str, trouble: Phrase | None) -> None:
        if found := self._current(subject):
            event, asking = found
            asking.run, asking.trouble = None, trouble
            self._home.store.commit(event.aside([event.save(asking)]))


class Advising(_ModelJob):
    kind = ADVICE

    def answers(self, event: Event, round: Round, language: Language) -> Iterator[Kept]:
        """One entry at a time, so that no team's text can bear on another's."""
        config = FilteringConfig.of(round)
        rows = config.screened(event, round) if round.status == "open" else []
        for row in (one for one in rows if one.status == "PENDING"):
            try:
                opinion = model.ask(
                    self._home,
                    Opinion,
                    purpose="eligibility",
                    task=_ADVISE + _WRITE_IN[language],
                    material={"criteria": config.ai_criteria, "entry": row.facts},
                    most_tokens=400,
                )
            except model.ModelTrouble as trouble:
                raise model.ModelTrouble(
                    _AT_ENTRY.fill(entry=row.entry, why=trouble.reason)
                ) from None
            opinion.reason = opinion.reason[:_LONGEST_TEXT]
            yield Advice(round=round.key, entry=row.entry, about=row.about, opinion=opinion)


class Summarising(_ModelJob):
    kind = SUMMARY

    def answers(self, event: Event, round: Round, language: Language) -> Iterator[Kept]:
        config = EvaluationConfig.of(round)
        briefs = briefs_of(event, standings_of(event, round, config), config.counted(event, round))
        done = {one.about for one in event.each(Summary, f"summary#{round.key}#")}
        for category, brief in briefs.items():
            if (about := digest_of(brief)) in done:
                continue
            said = model.ask(
                self._home,
                Recap,
                purpose="shortlist",
                task=_SUMMARISE + _WRITE_IN[language],
                material={"entries": brief},
                most_tokens=2500,
            )
            by_entry = {one.entry: one for one in said.notes}
            notes = [
                EntryNote(**{name: text[:_LONGEST_TEXT] for name, text in by_entry[one["entry"]]})
                for one in brief
                if one["entry"] in by_entry
            ]
            recap = Recap(overview=said.overview[: 2 * _LONGEST_TEXT], notes=notes)
            yield Summary(round=round.key, category=category, about=about, recap=recap)
