"""`qa-arena sheet demo`."""

import sys
import threading
from pathlib import Path
from typing import Annotated

import typer

from ... import terminal
from ...backends import operated_home
from ...judge import BadInput
from ...language import Phrase
from ...terminal import DataOption, Exit, JsonFlag, LanguageOption
from . import options
from .reading import load

_FOLDER = Path(__file__).parents[1] / "_demo"
_INTRODUCTION = Phrase(
    "Six cases on a small shop. One expects the wrong thing, "
    "and one names a button by an old label.\n{sheet}\n",
    "작은 쇼핑몰에서 케이스 여섯 개를 실행합니다. 하나는 기대 "
    "결과가 틀렸고, 하나는 버튼의 옛 이름을 씁니다.\n{sheet}\n",
)
_SERVING = Phrase(
    "{app} is at {url} until Ctrl-C. Its bugs: {bugs}. Try:",
    "Ctrl-C를 누를 때까지 {app} 앱이 {url}에서 실행됩니다. 버그: {bugs}. 다음을 실행해 보세요:",
)


def demo_command(
    *,
    serve: Annotated[
        str | None, typer.Option(metavar="shop|desk", help="Only serve that app, for your sheets.")
    ] = None,
    bugs: Annotated[
        list[str] | None, typer.Option("--bug", metavar="NAME", help="Switch it on. Repeatable.")
    ] = None,
    headed: options.HeadedFlag = False,
    data: DataOption = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """Run a bundled sheet on a bundled app."""
    from .._demo import APPS, serving
    from .._measuring import scored, tally
    from .carrying_out import Order

    app = serve or "shop"
    with terminal.bad_input_as_message(as_json=as_json):
        if app not in APPS:
            raise BadInput(f"There is no app {app}. There are: {', '.join(APPS)}.")
        if unknown := [bug for bug in bugs or () if bug not in APPS[app]]:
            raise BadInput(f"{app} has no bug {unknown[0]}. It has: {', '.join(APPS[app])}.")
    sheet, accounts = (
        _FOLDER / app / ("cases.csv" if serve else "demo.csv"),
        _FOLDER / app / "accounts.yaml",
    )
    with serving(app, bugs or ()) as url:
        if serve:
            words = _SERVING.say(language, app=app, url=url, bugs=", ".join(APPS[app]))
            line = f"qa-arena sheet run {sheet} --url {url} --accounts {accounts}"
            terminal.tell(
                {"url": url, "sheet": str(sheet), "accounts": str(accounts)},
                f"{words}\n{line}",
                as_json=as_json,
            )
            sys.stdout.flush()
            threading.Event().wait()
        if not as_json:
            print(_INTRODUCTION.say(language, sheet=sheet))
        loaded = load(str(sheet), None, None, language)
        with operated_home(data, may_create=True, as_json=as_json) as home:
            run = Order(
                loaded, url, language, accounts, is_headed=headed, as_json=as_json
            ).carry_out(home)
    if as_json:
        terminal.print_json(run.document(language))
    # It has done its job if no verdict is at odds with the one that the sheet records.
    counts = tally(scored(loaded.sheet.cases, run.results))
    is_at_odds = counts["false_pass"] or counts["false_fail"]
    terminal.finish(
        Exit.COULD_NOT_RUN if counts["error"] else Exit.NOT_PASSING if is_at_odds else Exit.PASSING
    )
