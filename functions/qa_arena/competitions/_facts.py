"""What rules, and a model, may know of each entry."""

from collections import Counter
from collections.abc import Sequence

from ..backends import Refusal
from ..language import Phrase
from ._documents import documents_of
from ._event import Event
from ._records import Application, Round
from ._rules.eligibility import EntryRule, folded

_UNKNOWN = Phrase(
    "The rule “{title}” is about {fact}, which no earlier round has.",
    "“{title}” 규칙이 가리키는 {fact} 항목이 이전 라운드에 없습니다.",
)


def facts_of(event: Event, round: Round) -> dict[str, dict[str, str]]:
    """Of its entrants. What they hand in for later rounds has no bearing on it."""
    earlier = {one.key for one in event.before(round)}
    sizes = Counter(one.entry for one in event.teammates())
    facts = {
        entry.id: {
            **entry.model_dump(include={"title", "team", "affiliation", "category"}),
            "team_size": str(sizes[entry.id] or ""),
            "is_late": "yes" if earlier & entry.late_in else "no",
        }
        for entry in event.entrants(round)
    }
    for application in event.each(Application, "application#"):
        if known := facts.get(application.entry):
            known["summary"] = application.summary
            known |= {f"answer:{key}": answer for key, answer in application.answers.items()}
    for document in documents_of(event):
        if document.current and document.round in earlier and (known := facts.get(document.entry)):
            known[f"document:{document.slot}"] = document.current.file.name
    return facts


def check_rules(event: Event, round: Round, rules: Sequence[EntryRule], field: str) -> None:
    """A rule about a misspelt key, or a later round's, would quietly fail every entry."""
    known = {
        f"{kind}:{part['key']}"
        for earlier in event.before(round)
        for kind, name in (("answer", "questions"), ("document", "slots"))
        for part in earlier.config.get(name, [])
    }
    categories = {one.key for one in event.competition.categories}
    for rule in rules:
        unknown = [rule.fact] if ":" in rule.fact and rule.fact not in known else []
        if rule.fact == "category" and rule.test in ("is", "is_not"):
            unknown += [one for one in rule.values if folded(one) not in categories]
        if unknown:
            raise Refusal(422, _UNKNOWN.fill(title=rule.title, fact=unknown[0]), field=field)
