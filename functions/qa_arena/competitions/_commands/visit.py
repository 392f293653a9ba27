"""How a command reaches a server and a competition, and how it answers."""

import functools
import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Annotated, Any

import typer

from ... import terminal
from ...client import Client, Resource, ServerOption, connected, path_to
from ...judge import BadInput
from ...language import Language, Phrase
from ...terminal import JsonFlag, LanguageOption

COMPETITIONS = "/api/v1/competitions"

_Competition = Annotated[str, typer.Argument(metavar="COMPETITION", help="Its id.")]

_DONE = Phrase("Done.", "완료했습니다.")
_NO_SUCH_NAME = Phrase("{name!r} is not an id or a key.", "{name!r}: ID나 키가 아닙니다.")
_NO_ROUND = Phrase("It has no round of the type {types}.", "{types} 라운드가 없습니다.")
_WHICH_ENTRY = Phrase(
    "You are in no team here. Name an entry with --entry.",
    "이 대회에 속한 팀이 없습니다. --entry로 참가작을 지정하세요.",
)


class Visit(Resource):
    """Paths go on from the competition's, or from that of the list if the command names none."""

    def __init__(self, client: Client, id: str | None, language: Language, as_json: bool) -> None:
        self.language, self.as_json = language, as_json
        super().__init__(client, COMPETITIONS if id is None else self.path(COMPETITIONS, id))

    @cached_property
    def home(self) -> Any:
        return self.call("GET", "")

    def round_key(self, key: str | None, *types: str) -> str:
        """With no key, the latest of those types that has begun, or else the first to come."""
        if key is not None:
            return key
        if not (rounds := [one for one in self.home["rounds"] if one["type"] in types]):
            raise self.mistake(_NO_ROUND, types=", ".join(types))
        begun = [one for one in rounds if one["status"] != "planned"]
        return str((begun[-1] if begun else rounds[0])["key"])

    def round_path(self, key: str | None, *types: str) -> str:
        return self.path("/rounds", self.round_key(key, *types))

    def path(self, root: str, *names: object) -> str:
        """Dots would lead to another route: from a round's DELETE to its competition's."""
        for name in (one for one in names if not str(one).strip(".")):
            raise self.mistake(_NO_SUCH_NAME, name=name)
        return path_to(root, *names)

    def entry_path(self, entry: int | None) -> str:
        """With no number, one's own team's."""
        if not (number := entry or self.home["entry_id"]):
            raise self.mistake(_WHICH_ENTRY)
        return f"/entries/{number}"

    def say(self, phrase: Phrase, /, **values: object) -> str:
        return phrase.say(self.language, **values)

    def mistake(self, phrase: Phrase, /, **values: object) -> BadInput:
        return BadInput(self.say(phrase, **values))

    def tell(self, document: object, phrase: Phrase = _DONE, /, **values: object) -> None:
        terminal.tell(document, self.say(phrase, **values), as_json=self.as_json)

    def show(
        self,
        document: object,
        heads: Sequence[Phrase | str],
        rows: Iterable[Sequence[object]],
        *notes: str,
    ) -> None:
        """The notes go below the table, each on a line of its own."""
        if self.as_json:
            terminal.print_json(document)
            return
        terminal.print_table(heads, rows, self.language)
        if notes:
            print("", *map(one_line, notes), sep="\n")


def one_line(text: str) -> str:
    return " ".join(terminal.printable(text).split())


def visiting(action: Callable[..., None], *, names_one: bool = True) -> Callable[..., None]:
    """Makes a command of a function that takes a `Visit`, so that all have the same options."""

    def shared(
        competition: _Competition,
        *,
        language: LanguageOption,
        server: ServerOption = None,
        as_json: JsonFlag = False,
    ) -> None:
        pass

    @functools.wraps(action)
    def command(language: Language, server: str | None, as_json: bool, **own: Any) -> None:
        with connected(server, language, as_json=as_json) as client:
            action(Visit(client, own.pop("competition", None), language, as_json), **own)

    competition, *options = inspect.signature(shared).parameters.values()
    _, *own = inspect.signature(action).parameters.values()
    parameters = [*([competition] if names_one else []), *own, *options]
    # Typer reads both.
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {one.name: one.annotation for one in parameters}
    return command
