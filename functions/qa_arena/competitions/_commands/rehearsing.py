"""`qa-arena competition rehearse`, the one command that works on a data folder."""

import shlex
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ... import backends, terminal
from ...client import Refused, ServerTrouble
from ...language import Language, Phrase
from ...terminal import DataOption, Exit, JsonFlag, LanguageOption, print_table, printable
from .words import NAME, USERNAME, print_rounds

if TYPE_CHECKING:
    from .._rehearsal import Rehearsal

_Until = Literal[
    "intake", "filtering", "evaluation", "submission", "mentoring", "live_final", "deliberation"
]

_BROKE_OFF = Phrase("The rehearsal broke off: {why}", "리허설이 중단되었습니다: {why}")
_LOCKED = Phrase("The result is locked.", "결과가 잠겼습니다.")
_LOOK = Phrase(
    "To look around, run\n  qa-arena serve --data {data}\n"
    "and open one of the links below. It sets that account's password, and leads to\n  {link}\n",
    "둘러보려면 다음을 실행하고\n  qa-arena serve --data {data}\n"
    "아래 링크 중 하나를 여세요. 그 계정의 비밀번호를 정하면 이 주소로 이동합니다.\n  {link}\n",
)
_LATER = Phrase(
    "\nEach link works once, for two hours. For another, or for an API token:",
    "\n링크는 두 시간 동안 한 번만 쓸 수 있습니다. 새 링크나 API 토큰이 필요하면:",
)
_TICKET = Phrase("A ticket for the audience's vote: {link}", "관객 투표권: {link}")


def rehearse(
    language: LanguageOption,
    entries: Annotated[int, typer.Option(metavar="N", min=1, max=2000)] = 24,
    judges: Annotated[int, typer.Option(metavar="M", min=1, max=200)] = 6,
    until: Annotated[
        _Until | None, typer.Option(help="Stop with the first round of this type open.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Another gives other scores.")] = 0,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Play a whole event with generated entries, in a data folder."""
    from .. import _rehearsal  # it loads every route

    with backends.operated_home(data, may_create=True, as_json=as_json) as home:
        try:
            played = _rehearsal.rehearse(
                home,
                entries=entries,
                judges=judges,
                seed=seed,
                until=until,
                language=language,
                during=terminal.spinner,
            )
        except (Refused, ServerTrouble) as error:
            terminal.fail(_BROKE_OFF.say(language, why=error), Exit.COULD_NOT_RUN, as_json=as_json)
    if as_json:
        terminal.print_json(played.model_dump(mode="json"))
    else:
        _show(played, printable(shlex.quote(str(home.settings.data.expanduser()))), language)


def _show(played: "Rehearsal", data: str, language: Language) -> None:
    print_rounds([one.model_dump() for one in played.rounds], language)
    print(f"\n{_LOCKED.say(language)}\n" if played.locked else "")
    print(_LOOK.say(language, data=data, link=played.link))
    rows = [(one.name, one.username, one.link) for one in played.accounts]
    print_table((NAME, USERNAME, Phrase("Link", "링크")), rows, language)
    print(_LATER.say(language))
    print(f"  qa-arena user reset-link USERNAME --data {data}")
    print(f"  qa-arena token create --user USERNAME --data {data}")
    if played.ticket:
        print(f"\n{_TICKET.say(language, link=played.ticket)}")
