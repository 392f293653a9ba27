"""`qa-arena sheet export`."""

from pathlib import Path
from typing import Annotated

import typer

from ... import terminal
from ...backends import operated_home
from ...judge import BadInput
from ...language import Language, Phrase
from ...terminal import DataOption, JsonFlag, LanguageOption
from . import options
from .plan import plans_of
from .reading import ColumnOption, FileArgument, Loaded, TabOption, load

_WROTE = Phrase("Wrote {files}.", "{files}을(를) 만들었습니다.")
_NOT_RUN = Phrase(
    "This sheet has not been run as it now is. Run it, or give --results.",
    "지금 내용의 시트를 실행한 적이 없습니다. 먼저 실행하거나 --results를 지정하세요.",
)
_NOT_OURS = Phrase(
    "{file} is there already, and is not an export.",
    "{file}이(가) 이미 있으며 내보낸 파일이 아닙니다.",
)


def export_command(
    file: FileArgument,
    *,
    playwright: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the plans as pytest files.")
    ] = None,
    workbook: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a copy with the last run's verdicts.")
    ] = None,
    results: options.ResultsOption = None,
    accounts: options.AccountsOption = None,
    vocabulary: options.VocabularyOption = None,
    columns: ColumnOption = None,
    tabs: TabOption = None,
    data: DataOption = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """Write the plans as Playwright tests, or the verdicts into a copy of the workbook."""
    from .._reports.script import as_pytest_files

    with terminal.bad_input_as_message(as_json=as_json):
        if not (playwright or workbook):
            raise BadInput("Give --playwright DIR, --workbook FILE, or both.")
        loaded, contents = load(file, columns, tabs, language), dict[Path, bytes]()
        if playwright:
            words = options.vocabulary_in(options.vocabulary_file(loaded.path, vocabulary))
            planned, has_accounts = (
                plans_of(loaded, words, data, as_json),
                bool(options.accounts_in(accounts)),
            )
            for name, text in as_pytest_files(
                planned, words.sign_in_page, has_accounts=has_accounts
            ).items():
                contents[target := playwright / name] = text.encode()
                if target.is_file() and not target.read_bytes().startswith(contents[target][:40]):
                    raise BadInput(_NOT_OURS.say(language, file=target))
        if workbook:
            content, suffix = _with_verdicts(loaded, results, data, language, as_json)
            contents[workbook.with_suffix(suffix)] = content
        for target, content in contents.items():
            options.write(target, content, but_not=loaded.path)
    names = [*map(str, contents)]
    terminal.tell({"files": names}, _WROTE.say(language, files=", ".join(names)), as_json=as_json)


def _with_verdicts(
    loaded: Loaded, results: Path | None, data: Path | None, language: Language, as_json: bool
) -> tuple[bytes, str]:
    from .._kept_runs import KeptRuns, read_run
    from .._workbook import with_verdicts
    from .carrying_out import identity_of

    if results is None:
        with operated_home(data, as_json=as_json) as home:
            results = next(iter(KeptRuns(home, identity_of(loaded)).newest_first()), None)
    # A case that has changed since has no verdict.
    current = {(case.id, case.hash) for case in loaded.sheet.cases}
    verdicts = {
        one.id: (str(one.verdict), one.explanation.say(language))
        for one in (read_run(results).results if results else [])
        if (one.id, one.hash) in current
    }
    if not verdicts:
        raise BadInput(_NOT_RUN.say(language))
    return with_verdicts(loaded.content, loaded.sheet.name, loaded.sheet, verdicts)
