"""`list`, `create`, `show`, `settings` and `delete`."""

from typing import Annotated, Any, Literal

import typer

from ... import terminal
from ...language import Phrase
from .arguments import FieldsOption, fields_in, given, pairs_in
from .visit import Visit, one_line
from .words import ROUND, STATUS, TITLE, print_rounds, word

_SETTINGS = ("title", "description_md", "is_listed", "categories", "policy", "juries")

_HEADS = ("ID", TITLE, STATUS, ROUND, Phrase("You", "내 역할"))
_CATEGORIES = Phrase("Categories: {keys}", "부문: {keys}")
_JURIES = Phrase("Juries: {keys}", "심사단: {keys}")
_NEXT = Phrase("What to do next:", "다음에 할 일:")
_CAN_ENTER = Phrase(
    "You can enter, with `competition enter`.", "`competition enter`로 참가할 수 있습니다."
)
_FOR_GOOD = Phrase(
    "This deletes “{title}” with its entries and results, for good. To go on, add --yes.",
    "“{title}” 대회를 참가작·결과와 함께 영구히 삭제합니다. 계속하려면 --yes를 붙이세요.",
)


def list_all(
    visit: Visit,
    mine: Annotated[bool, typer.Option("--mine", help="Only those you have a part in.")] = False,
) -> None:
    """List the competitions that you can see."""
    items = visit.every_item("", scope="mine" if mine else "all", page_size=100)
    rows = (
        (
            one["id"],
            one["title"],
            visit.say(word(one["status"])),
            one["open_round"],
            ", ".join(visit.say(word(part)) for part in one["parts"]),
        )
        for one in items
    )
    visit.show({"items": items}, _HEADS, rows)


def create(
    visit: Visit,
    title: Annotated[str, typer.Argument(metavar="TITLE", show_default=False)],
    template: Literal["juried", "testing", "blank"] = "juried",
    category: Annotated[
        list[str] | None, typer.Option(metavar="KEY=TITLE", help="Once for each.")
    ] = None,
) -> None:
    """Start one from a template, as its organiser."""
    pairs = pairs_in(visit, category, "startup=Startups").items()
    categories = [{"key": key, "title": name} for key, name in pairs] or None
    body = given(title=title, template=template, categories=categories)
    _show(visit, visit.call("POST", "", body))


def show(visit: Visit) -> None:
    """Show its rounds, and what you should do next."""
    _show(visit, visit.home)


def settings(visit: Visit, file: FieldsOption = None) -> None:
    """Print its settings as JSON, or change those that a file has."""
    changes, home = fields_in(visit, file), visit.home
    if changes:
        home = visit.call("PUT", "", {name: home[name] for name in _SETTINGS} | changes)
    terminal.print_json({name: home[name] for name in _SETTINGS})


def delete(
    visit: Visit, yes: Annotated[bool, typer.Option("--yes", help="It cannot be undone.")] = False
) -> None:
    """Delete it, with its entries, documents and results."""
    if not yes:
        raise visit.mistake(_FOR_GOOD, title=visit.home["title"])
    visit.tell(visit.call("DELETE", ""))


def _show(visit: Visit, home: Any) -> None:
    if visit.as_json:
        terminal.print_json(home)
        return
    print(f"{one_line(home['title'])}  ({home['id']})  {visit.say(word(home['status']))}")
    for phrase, parts in ((_CATEGORIES, home["categories"]), (_JURIES, home["juries"])):
        if parts:
            print(visit.say(phrase, keys=", ".join(one["key"] for one in parts)))
    print()
    print_rounds(home["rounds"], visit.language)
    tasks = [
        one["text"] + (f" ({terminal.local_time(one['due_at'])})" if one["due_at"] else "")
        for one in home["tasks"]
    ]
    if tasks := tasks + [visit.say(_CAN_ENTER)] * home["can_enter"]:
        print("", visit.say(_NEXT), *(f"- {one_line(one)}" for one in tasks), sep="\n")
