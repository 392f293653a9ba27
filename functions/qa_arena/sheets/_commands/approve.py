"""`qa-arena sheet approve`."""

from pathlib import Path
from typing import Annotated

import typer

from ... import audit, terminal
from ...judge import BadInput
from ...language import Phrase
from ...projects import Place
from ...terminal import DataOption, JsonFlag, LanguageOption
from .reading import ColumnOption, FileArgument, TabOption, load

_NOT_RUN = Phrase(
    "No run has {id} as it is now written.", "지금 내용의 {id}을(를) 실행한 적이 없습니다."
)
_APPROVED = Phrase(
    "{id} passes from now on, while it ends on this screen: {picture}",
    "이제 {id}은(는) 이 화면으로 끝나는 한 통과합니다: {picture}",
)


def approve_command(
    file: FileArgument,
    case_id: Annotated[str, typer.Argument(metavar="ID", show_default=False)],
    *,
    columns: ColumnOption = None,
    tabs: TabOption = None,
    data: DataOption = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """Make a held case's last screen its baseline. Look at the screenshot first."""
    from .._baselines import Baselines
    from .._kept_runs import KeptRuns, read_run
    from .carrying_out import identity_of

    with Place(None, data, language, as_json).home() as home:
        loaded = load(file, columns, tabs, language)
        wanted = {(case.id, case.hash) for case in loaded.sheet.cases if case.id == case_id}
        runs = map(read_run, KeptRuns(home, identity_of(loaded)).newest_first())
        found = ((run, one) for run in runs for one in run.results if (one.id, one.hash) in wanted)
        run, result = next(found, (None, None))
        if not (run and result):
            raise BadInput(_NOT_RUN.say(language, id=case_id))
        picture = result.evidence.screenshot
        content = Path(picture).read_bytes() if picture and Path(picture).is_file() else b""
        Baselines(home, run.url).approve(result, content, audit.OPERATOR)
    document = {"id": case_id, "url": run.url, "screenshot": picture}
    terminal.tell(document, _APPROVED.say(language, id=case_id, picture=picture), as_json=as_json)
