"""`qa-arena bench enroll`, `revoke` and `list`."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from ...client import ServerOption, path_to
from ...judge import BadInput
from ...language import Language, Phrase
from ...projects import ProjectOption
from ...terminal import JsonFlag, LanguageOption, print_json, print_table, tell
from .reaching import benches_of, read_file

_Name = Annotated[str, typer.Argument(metavar="NAME", show_default=False)]
_REQUEST = re.compile(rb"-----BEGIN (NEW )?CERTIFICATE REQUEST-----[\s\w+/=]+-----END [A-Z ]+-----")

_ENROLLED = Phrase(
    "Enrolled {name}. With {file} beside its bench.toml, start it: qa-bench run",
    "{name}을(를) 등록했습니다. {file}을(를) bench.toml 옆에 두고 시작하세요: qa-bench run",
)
_REVOKED = Phrase("Revoked {name}.", "{name}을(를) 폐기했습니다.")
_NONE = Phrase(
    "The project has no bench. Begin with: qa-bench init",
    "이 프로젝트에는 벤치가 없습니다. qa-bench init으로 시작하세요.",
)
_HEADS = (
    Phrase("Bench", "벤치"),
    Phrase("Device", "장치"),
    Phrase("State", "상태"),
    Phrase("Tags", "태그"),
    Phrase("Suites", "스위트"),
)
_OFFLINE, _FREE = Phrase("offline", "오프라인"), Phrase("free", "사용 가능")
_HELD = {
    "run": Phrase("run of {by}", "{by}의 실행"),
    "console": Phrase("{by}'s console", "{by}의 콘솔"),
}
_WAITING = Phrase("Waiting: {count}", "대기 중: {count}")


def enroll(
    name: _Name,
    project: ProjectOption,
    language: LanguageOption,
    csr: Annotated[Path, typer.Option(metavar="FILE", help="From `qa-bench init`.")] = Path(
        "bench.csr"
    ),
    out: Annotated[Path, typer.Option(metavar="FILE", help="For the identity.")] = Path(
        "bench-identity.json"
    ),
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give a bench its identity. Its key never leaves it."""
    with benches_of(project, server, language, as_json) as remote:
        content = read_file(csr, 100_000, "too large for a certificate request")
        # Only the request is sent, whatever else the file holds. UTF-16 has zeros between letters.
        if not (request := _REQUEST.search(content.replace(b"\0", b""))):
            raise BadInput(f"{csr} holds no certificate request in PEM. `qa-bench init` makes one.")
        if out.exists():
            raise BadInput(f"{out} exists. Remove it, or name another file with --out.")
        if not (out.parent.is_dir() and os.access(out.parent, os.W_OK)):
            raise BadInput(f"{out} cannot be written.")
        remote.create_if_missing()
        identity = remote.call("POST", "/benches", {"name": name, "csr": request[0].decode()})
        out.write_text(json.dumps(identity, indent=2) + "\n")
    tell(identity, _ENROLLED.say(language, name=name, file=out), as_json=as_json)


def revoke(
    name: _Name,
    project: ProjectOption,
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """End a bench's identity, for good."""
    with benches_of(project, server, language, as_json) as remote:
        answer = remote.call("DELETE", path_to("/benches", name))
    tell(answer, _REVOKED.say(language, name=name), as_json=as_json)


def list_devices(
    project: ProjectOption,
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List the benches and their devices."""
    with benches_of(project, server, language, as_json) as remote:
        listed = remote.call("GET", "/benches")
    if as_json:
        print_json(listed)
    elif not listed["items"]:
        print(_NONE.say(language))
    else:
        rows = [row for bench in listed["items"] for row in _rows(bench, language)]
        print_table(_HEADS, rows, language)
        if listed["waiting"]:
            print(_WAITING.say(language, count=len(listed["waiting"])))


def _rows(bench: dict[str, Any], language: Language) -> Iterator[list[object]]:
    for device in bench["devices"] or [{"name": None, "tags": [], "trouble": "", "held_by": None}]:
        if not bench["is_online"]:
            state = _OFFLINE.say(language)
        elif holder := device["held_by"]:
            state = _HELD[holder["kind"]].say(language, by=holder["by"] or "?")
        else:
            state = device["trouble"] or _FREE.say(language)
        lists = (", ".join(names) or None for names in (device["tags"], bench["suites"]))
        yield [bench["name"], device["name"], state, *lists]
