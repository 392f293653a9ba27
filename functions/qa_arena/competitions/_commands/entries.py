"""Entering, importing, listing and withdrawing entries."""

from typing import Annotated

import typer

from ... import terminal
from ...language import Phrase
from ...terminal import Exit
from .arguments import EntryOption, FileArgument, Reason, given, pairs_in, sent_file
from .entry_page import show_entry
from .visit import Visit
from .words import ENTRY_HEADS, ROUND, STATUS, entry_cells, word

_HEADS = (*ENTRY_HEADS, Phrase("Handed in", "제출"), ROUND, STATUS)
_ENTERED = Phrase(
    "Entry {id} is made. It counts once you upload its documents and hand it in.",
    "{id}번 참가작을 만들었습니다. 서류를 올리고 제출해야 접수됩니다.",
)
_AT_ROW = Phrase("Row {row}: {text}", "{row}행: {text}")
_UNUSED = Phrase("These columns are not read: {names}", "읽지 않은 열: {names}")
_IMPORTED = Phrase("Imported: {count}.", "가져온 참가작: {count}개.")
_WOULD = Phrase(
    "Nothing is imported. Ready: {count}.", "가져오지 않았습니다. 준비된 행: {count}개."
)


def list_entries(
    visit: Visit,
    search: Annotated[
        str | None, typer.Option(metavar="TEXT", help="A number, title, team or affiliation.")
    ] = None,
    category: Annotated[str | None, typer.Option(metavar="KEY")] = None,
) -> None:
    """List the entries, and how far each has come."""
    items = visit.every_item("/entries", search=search, category=category, page_size=100)
    rows = (
        (
            *entry_cells(one),
            ", ".join(one["handed_in"]) or None,
            one["reached"],
            visit.say(
                word("withdrawn" if one["is_withdrawn"] else "out" if one["is_out"] else "in")
            ),
        )
        for one in items
    )
    visit.show({"items": items}, _HEADS, rows)


def entry(visit: Visit, number: EntryOption = None) -> None:
    """Show an entry, with its documents and what it lacks."""
    show_entry(visit, visit.call("GET", visit.entry_path(number)))


def enter(
    visit: Visit,
    title: Annotated[str, typer.Argument(metavar="TITLE", show_default=False)],
    team: Annotated[str, typer.Option(metavar="NAME")],
    category: Annotated[str | None, typer.Option(metavar="KEY")] = None,
    affiliation: Annotated[str, typer.Option(metavar="NAME")] = "",
    summary: Annotated[str, typer.Option(metavar="TEXT")] = "",
    answer: Annotated[
        list[str] | None, typer.Option(metavar="QUESTION=TEXT", help="Once for each.")
    ] = None,
    mentor: Annotated[bool, typer.Option("--mentor", help="The team wants one.")] = False,
) -> None:
    """Enter, as a team's first member."""
    form = given(title=title, team=team, category=category, affiliation=affiliation)
    answers = pairs_in(visit, answer, "country=Korea")
    made = visit.call(
        "POST", "/entries", form | {"summary": summary, "answers": answers, "wants_mentor": mentor}
    )
    visit.tell(made, _ENTERED, **made)


def withdraw(
    visit: Visit,
    number: EntryOption = None,
    undo: Annotated[bool, typer.Option("--undo", help="Bring it back.")] = False,
    reason: Reason = "",
) -> None:
    """Take an entry out of the competition."""
    path = f"{visit.entry_path(number)}/{'reinstatement' if undo else 'withdrawal'}"
    show_entry(visit, visit.call("POST", path, {"reason": reason}))


def import_entries(
    visit: Visit,
    file: FileArgument,
    tab: Annotated[str | None, typer.Option(metavar="NAME", help="Of a workbook.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what it would do.")] = False,
    drafts: Annotated[bool, typer.Option("--drafts", help="Teams still have to hand in.")] = False,
) -> None:
    """Make an entry of each row of a spreadsheet."""
    body = given(file=sent_file(visit, file), tab=tab, is_dry_run=dry_run, hands_in=not drafts)
    report = visit.call("POST", "/entry-imports", body)
    unused = [visit.say(_UNUSED, names=", ".join(report["unused"]))] if report["unused"] else []
    terminal.warn([*report["warnings"], *unused])
    visit.show(
        report,
        (Phrase("Row", "행"), *ENTRY_HEADS),
        ((one["row"], *entry_cells(one)) for one in report["entries"]),
        *(visit.say(_AT_ROW, **one) for one in (*report["skipped"], *report["faults"])),
        visit.say(_IMPORTED if report["is_imported"] else _WOULD, count=len(report["entries"])),
    )
    if report["faults"]:
        terminal.finish(Exit.BAD_INPUT)
