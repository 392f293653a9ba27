"""One entry, on a terminal."""

from collections.abc import Iterator
from typing import Any

from ...language import Phrase
from .visit import Visit, one_line
from .words import ROUND, word

_HEADS = (
    ROUND,
    Phrase("Slot", "서류 칸"),
    Phrase("File", "파일"),
    Phrase("Bytes", "바이트"),
    Phrase("Handed in", "제출"),
)


def show_entry(visit: Visit, page: Any) -> None:
    if not visit.as_json:
        facts = [page["title"], page["team"], page["category"], page["affiliation"]]
        facts += [visit.say(word("withdrawn"))] * page["is_withdrawn"]
        answers = (f"{question}: {answer}" for question, answer in page["answers"].items())
        lines = [f"#{page['id']} {' / '.join(filter(None, facts))}", page["summary"], *answers]
        print(*map(one_line, filter(None, lines)), "", sep="\n")
    visit.show(page, _HEADS, _documents(visit, page), *_notes(visit, page))


def _documents(visit: Visit, page: Any) -> Iterator[tuple[object, ...]]:
    for round in page["documents"]:
        timing = round["handed_in"] and visit.say(word(round["handed_in"]["timing"]))
        for slot in round["slots"]:
            file = slot["current"]["file"] if slot["current"] else {}
            yield round["round"], slot["key"], file.get("name"), file.get("size"), timing


def _notes(visit: Visit, page: Any) -> Iterator[str]:
    for step in page["progress"]:
        yield " ".join([f"{step['title']}: {visit.say(word(step['state']))}.", *step["why_not"]])
    for round in page["reviews"]:
        for review in round["reviews"]:
            parts = (review[name] for name in ("judge", "score", "feedback"))
            yield f"{round['title']}: {' / '.join(str(p) for p in parts if p not in (None, ''))}"
    for round in page["documents"]:
        yield from round["missing"]
