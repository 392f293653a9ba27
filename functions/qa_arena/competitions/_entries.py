"""An entry's form, and what it needs before it can be handed in."""

from collections.abc import Collection
from typing import Annotated

from pydantic import Field

from ..backends import Body, Refusal, Write
from ..language import Phrase
from ._documents import documents_of
from ._event import Event
from ._records import MOST_ENTRIES, Application, Entry, EntryCount, Round
from ._rounds.collecting import Collecting
from ._rounds.intake import IntakeConfig
from ._rules.forms import tidy_answers
from ._rules.scoring import Key, Title

Faults = list[tuple[str, Phrase]]  # each with its field

_FULL = Phrase(
    f"A competition has {MOST_ENTRIES:,} entries at most.",
    f"참가작은 {MOST_ENTRIES:,}개까지입니다.",
)
_CHOOSE_CATEGORY = Phrase("Choose a category: {keys}.", "부문을 고르세요: {keys}.")
_UNANSWERED = Phrase("“{title}” needs an answer.", "“{title}”에 답해야 합니다.")
_NO_DOCUMENT = Phrase("The document “{title}” is missing.", "“{title}” 서류가 없습니다.")


class EntryForm(Body):
    title: Title
    team: Title
    affiliation: Annotated[
        str, Field(max_length=200, description="A judge who shares it has a conflict")
    ] = ""
    category: Annotated[Key | None, Field(description="May be left out if there is one")] = None
    summary: Annotated[str, Field(max_length=5000)] = ""
    answers: Annotated[dict[Key, str], Field(max_length=30, description="By question")] = {}
    wants_mentor: bool = False


def tidied(event: Event, form: EntryForm) -> tuple[EntryForm, Faults]:
    keys = [one.key for one in event.competition.categories]
    category = form.category or (None if keys[1:] else keys[0])
    answers, wrong = tidy_answers(IntakeConfig.of(event.rounds[0]).questions, form.answers)
    faults = [(f"answers.{key}", why) for key, why in wrong.items()]
    if category not in keys:
        faults.insert(0, ("category", _CHOOSE_CATEGORY.fill(keys=", ".join(keys))))
    texts = {name: getattr(form, name).strip() for name in ("title", "team", "affiliation")}
    return form.model_copy(update={**texts, "category": category, "answers": answers}), faults


def refuse(faults: Faults) -> None:
    if faults:
        raise Refusal(422, faults[0][1], faults=faults)


def new_entry(event: Event, form: EntryForm) -> Entry:
    """From a form that is tidied. `saved_entry` and the count have to be committed."""
    count = event.stored(EntryCount())
    if count.count >= MOST_ENTRIES:
        raise Refusal(409, _FULL)
    count.count += 1
    entry = event.keep(Entry(id=str(count.count), title="", team="", category=""))
    event.keep(Application(entry=entry.id))
    fill_in(event, entry, form)
    return entry


def fill_in(event: Event, entry: Entry, form: EntryForm) -> None:
    application = application_of(event, entry)
    for name, value in form:
        setattr(application if name in Application.model_fields else entry, name, value)


def application_of(event: Event, entry: Entry) -> Application:
    return event.stored(Application(entry=entry.id))


def saved_entry(event: Event, entry: Entry) -> list[Write]:
    return [event.save(entry), event.save(application_of(event, entry))]


def unanswered(config: Collecting, answered: Collection[str]) -> Faults:
    return [
        (f"answers.{one.key}", _UNANSWERED.fill(title=one.title))
        for one in (config.questions if isinstance(config, IntakeConfig) else ())
        if one.is_required and one.key not in answered
    ]


def missing_in(event: Event, round: Round, config: Collecting, entry: Entry) -> Faults:
    filled = {d.slot for d in documents_of(event, entry.id) if d.round == round.key and d.current}
    return unanswered(config, application_of(event, entry).answers) + [
        (f"documents.{one.key}", _NO_DOCUMENT.fill(title=one.title))
        for one in config.slots
        if one.is_required and one.key not in filled
    ]
