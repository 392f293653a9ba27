"""Uploading, handing in and downloading an entry's documents."""

import base64
import hashlib
import re
from pathlib import Path, PurePosixPath
from typing import Annotated

import typer

from ...client import ServerTrouble
from ...language import Phrase
from ...terminal import writing
from .arguments import EntryOption, FileArgument, Reason, RoundOption, sent_file
from .entry_page import show_entry
from .visit import Visit

_COLLECTING = ("intake", "submission")

_WHICH_SLOT = Phrase("Choose one with --slot: {keys}.", "--slot으로 서류 칸을 고르세요: {keys}.")
_NO_SLOTS = Phrase("That round takes no documents.", "서류를 받는 라운드가 아닙니다.")
_DAMAGED = Phrase(
    "{file} arrived damaged. Try again.", "{file} 파일이 손상됐습니다. 다시 받으세요."
)
_HEADS = (Phrase("File", "파일"), Phrase("Uploaded as", "올린 이름"))


def upload(
    visit: Visit,
    file: FileArgument,
    slot: Annotated[str | None, typer.Option(metavar="KEY", help="If there are several.")] = None,
    number: EntryOption = None,
    round: RoundOption = None,
    reason: Reason = "",
) -> None:
    """Put a file in one of an entry's slots."""
    entry, key = visit.entry_path(number), visit.round_key(round, *_COLLECTING)
    path = visit.path(f"{entry}/documents", key, slot or _only_slot(visit, key))
    show_entry(visit, visit.call("PUT", path, {"file": sent_file(visit, file), "reason": reason}))


def _only_slot(visit: Visit, round_key: str) -> str:
    rounds = (one for one in visit.home["rounds"] if one["key"] == round_key)
    keys: list[str] = [slot["key"] for one in rounds for slot in one["config"].get("slots", [])]
    if len(keys) != 1:
        raise visit.mistake(_WHICH_SLOT if keys else _NO_SLOTS, keys=", ".join(keys))
    return keys[0]


def hand_in(
    visit: Visit, number: EntryOption = None, round: RoundOption = None, reason: Reason = ""
) -> None:
    """Hand an entry in, once it has its documents."""
    path = visit.path(f"{visit.entry_path(number)}/hand-ins", visit.round_key(round, *_COLLECTING))
    show_entry(visit, visit.call("POST", path, {"reason": reason}))


def download(
    visit: Visit,
    number: EntryOption = None,
    out: Annotated[Path, typer.Option(metavar="DIR")] = Path(),
) -> None:
    """Save an entry's documents. Each is named ENTRY-ROUND-SLOT."""
    page, items = visit.call("GET", entry := visit.entry_path(number)), []
    for round in page["documents"]:
        for slot in (one for one in round["slots"] if one["current"]):
            file = slot["current"]["file"]
            # A team chose the file's name, so no more than its ending is used.
            name = (
                f"{page['id']}-{round['round']}-{slot['key']}{PurePosixPath(file['name']).suffix}"
            )
            place = out / re.sub(r"[^a-z0-9._-]", "_", name.lower())
            write_file(visit, place, fetched(visit, visit.path(entry, "files", file["id"])))
            items.append(file | {"round": round["round"], "slot": slot["key"], "file": str(place)})
    visit.show({"items": items}, _HEADS, ((one["file"], one["name"]) for one in items))


def fetched(visit: Visit, path: str) -> bytes:
    file = visit.call("GET", path)
    rest = (visit.call("GET", path, part=number) for number in range(1, file["parts"]))
    content = b"".join(base64.b64decode(one["base64"]) for one in (file, *rest))
    if hashlib.sha256(content).hexdigest() != file["sha256"]:
        raise ServerTrouble(visit.say(_DAMAGED, file=file["name"]))
    return content


def write_file(visit: Visit, file: Path, content: bytes) -> None:
    with writing(file, visit.language):
        file.write_bytes(content)
