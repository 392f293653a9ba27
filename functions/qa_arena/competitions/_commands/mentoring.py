"""Mentors, and their workspaces."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from ... import terminal
from ...language import Phrase
from .arguments import EntryOption, Reason, RoundOption, pairs_in, sent_file
from .documents import fetched, write_file
from .visit import Visit
from .words import ENTRY_HEADS, USERNAME, entry_cells

_Post = Annotated[str, typer.Argument(metavar="POST", help="An id from `mentoring show`.")]

_PAIR_HEADS = (*ENTRY_HEADS, Phrase("Mentor", "멘토"))
_POST_HEADS = (
    "ID",
    Phrase("Time", "시각"),
    USERNAME,
    Phrase("On", "대상"),
    Phrase("File", "파일"),
    Phrase("Text", "내용"),
)


def list_workspaces(visit: Visit, round: RoundOption = None) -> None:
    """List your workspaces, or as an organiser every team and its mentor."""
    _show_pairs(visit, visit.call("GET", f"{visit.round_path(round, 'mentoring')}/workspaces"))


def pair(
    visit: Visit,
    pairs: Annotated[
        list[str] | None, typer.Argument(metavar="[ENTRY=MEMBER]...", help="ENTRY= takes one away.")
    ] = None,
    round: RoundOption = None,
) -> None:
    """Give teams their mentors. With no pairs, those that wait are spread evenly."""
    mentors = {entry: mentor or None for entry, mentor in pairs_in(visit, pairs, "3=ID").items()}
    body = {"mentors": mentors, "spreads": not mentors}
    _show_pairs(visit, visit.call("POST", f"{visit.round_path(round, 'mentoring')}/mentors", body))


def wish(
    visit: Visit, undo: Annotated[bool, typer.Option("--undo")] = False, number: EntryOption = None
) -> None:
    """Ask for a mentor."""
    visit.tell(
        visit.call("PUT", f"{visit.entry_path(number)}/mentor-wish", {"wants_mentor": not undo})
    )


def show(visit: Visit, number: EntryOption = None, round: RoundOption = None) -> None:
    """Show a workspace's messages, files and comments."""
    workspace = visit.call("GET", _workspace(visit, number, round))
    _show_posts(visit, workspace, workspace["posts"])


def post(
    visit: Visit,
    text: Annotated[str, typer.Argument(show_default=False)] = "",
    file: Annotated[Path | None, typer.Option(metavar="PATH")] = None,
    on: Annotated[str | None, typer.Option(metavar="POST", help="A file, or a comment.")] = None,
    number: EntryOption = None,
    round: RoundOption = None,
) -> None:
    """Send a message, share a file, or comment."""
    path = f"{_workspace(visit, number, round)}/posts"
    made = visit.call(
        "POST", path, {"text": text, "file": file and sent_file(visit, file), "reply_to": on}
    )
    _show_posts(visit, made, [made])


def download(
    visit: Visit,
    post: _Post,
    into: Annotated[Path, typer.Argument(metavar="FILE", show_default=False)],
    number: EntryOption = None,
    round: RoundOption = None,
) -> None:
    """Save a shared file."""
    path = visit.path(_workspace(visit, number, round), "posts", post, "file")
    write_file(visit, into, fetched(visit, path))
    visit.tell({"file": str(into)})


def promote(
    visit: Visit,
    post: _Post,
    slot: Annotated[str, typer.Argument(metavar="SLOT", show_default=False)],
    number: EntryOption = None,
    round: RoundOption = None,
    reason: Reason = "",
) -> None:
    """Make a shared file the entry's document in a slot."""
    path = visit.path(_workspace(visit, number, round), "posts", post, "promotion")
    visit.tell(visit.call("POST", path, {"slot": slot, "reason": reason}))


def _workspace(visit: Visit, number: int | None, round: str | None) -> str:
    entry = visit.entry_path(number).removeprefix("/entries")
    return f"{visit.round_path(round, 'mentoring')}/workspaces{entry}"


def _show_pairs(visit: Visit, found: Any) -> None:
    rows = (
        (*entry_cells(one["entry"]), one["mentor"] and one["mentor"]["name"])
        for one in found["items"]
    )
    visit.show(found, _PAIR_HEADS, rows)


def _show_posts(visit: Visit, document: object, posts: Iterable[Any]) -> None:
    rows = (
        (
            one["id"],
            terminal.local_time(one["at"]),
            one["author"],
            one["reply_to"],
            one["file"] and one["file"]["name"],
            one["text"],
        )
        for one in posts
    )
    visit.show(document, _POST_HEADS, rows)
