"""`qa-arena problem ...`."""

import shlex
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from .. import terminal
from ..judge import BadInput
from ..language import Language, Phrase
from ..terminal import Exit, JsonFlag, LanguageOption, printable
from ._bank import bundled_problems, find_problem, open_judge
from ._check import Check, check_problem
from ._folder import create_problem
from ._paths import learning_paths
from ._problem import Problem
from ._transfer import export_problem, import_problems

commands = typer.Typer(help="List, read, write, check and move problems.", no_args_is_help=True)

_COLUMNS = (
    Phrase("Problem", "문제"),
    Phrase("Title", "제목"),
    Phrase("Level", "난이도"),
    Phrase("Bugs", "버그"),
    Phrase("Skills", "영역"),
)
_WIDE = 80  # columns that the whole table needs
_LEVELS = {
    "Easy": Phrase("Easy", "쉬움"),
    "Medium": Phrase("Medium", "보통"),
    "Hard": Phrase("Hard", "어려움"),
}
_MARKED = {
    "device": Phrase("{title} (device)", "{title} (장치)"),
    "web": Phrase("{title} (web)", "{title} (웹)"),
}
_NO_APP = Phrase(
    "--app is for a web problem, and does not go with --template.",
    "--app은 웹 문제에만 쓰며 --template과 함께 쓸 수 없습니다.",
)
_CREATED = Phrase(
    "Made {folder}. Rewrite its files, then run:\n  qa-arena problem check {folder}",
    "{folder} 폴더를 만들었습니다. 파일을 고친 뒤 실행하세요:\n  qa-arena problem check {folder}",
)
_START = Phrase("To start: qa-arena problem show {slug}", "시작하기: qa-arena problem show {slug}")
_FAIR = Phrase(
    "fair: reference {reference}, template {template}",
    "통과: 모범 {reference}점, 템플릿 {template}점",
)
_NOT_FAIR = Phrase("not fair", "통과하지 못함")

_Name = Annotated[
    str, typer.Argument(metavar="SLUG|DIR", help="A bundled problem, or a problem's folder.")
]


@commands.command("list")
def list_problems(language: LanguageOption, as_json: JsonFlag = False) -> None:
    """List the bundled problems."""
    problems = bundled_problems()
    if as_json:
        terminal.print_json([_summary(problem, language) for problem in problems])
        return
    from rich.table import Table

    console = terminal.console()
    shown = len(_COLUMNS) if console.width >= _WIDE else 3
    table = Table(*(column.say(language) for column in _COLUMNS[:shown]), box=None, pad_edge=False)
    for column in (table.columns[0], *table.columns[2:4]):
        column.no_wrap = True
    for problem in problems:
        mark = _MARKED.get(problem.kind)
        title = mark.fill(title=problem.title) if mark else problem.title
        names = (problem.slug, title.say(language))
        level, bugs = _LEVELS[problem.difficulty].say(language), str(len(problem.bugs))
        table.add_row(*(*names, level, bugs, ", ".join(problem.skills))[:shown])
    console.print(table)


@commands.command("paths")
def list_paths(language: LanguageOption, as_json: JsonFlag = False) -> None:
    """List the learning paths, each with its problems in order."""
    problems = {problem.slug: problem for problem in bundled_problems()}
    if as_json:
        paths = [
            {
                "id": path.id,
                "title": path.title.say(language),
                "summary": path.summary.say(language),
                "problems": [_summary(problems[slug], language) for slug in path.slugs],
            }
            for path in learning_paths()
        ]
        terminal.print_json(paths)
        return
    from rich.table import Table

    console = terminal.console()
    for path in learning_paths():
        console.print(path.title.say(language), style="bold")
        console.print(path.summary.say(language))
        steps = Table.grid(padding=(0, 2))
        steps.add_column(no_wrap=True, min_width=max(map(len, problems)) + len("  1. "))
        steps.add_column(no_wrap=True, min_width=len("Medium"))
        steps.add_column(overflow="fold")
        for number, slug in enumerate(path.slugs, start=1):
            level, title = _LEVELS[problems[slug].difficulty], problems[slug].title
            steps.add_row(f"  {number}. {slug}", level.say(language), title.say(language))
        console.print(steps)
        console.print()
    console.print(_START.say(language, slug=learning_paths()[0].slugs[0]))


def _summary(problem: Problem, language: Language) -> dict[str, Any]:
    return {
        "slug": problem.slug,
        "title": problem.title.say(language),
        "kind": problem.kind,
        "difficulty": problem.difficulty,
        "skills": problem.skills,
        "tags": problem.tags,
        "bugs": len(problem.bugs),
    }


@commands.command("show")
def show_problem(
    name: _Name,
    language: LanguageOption,
    template: Annotated[
        bool, typer.Option("--template", help="Print the suite to start from instead.")
    ] = False,
    app: Annotated[
        bool, typer.Option("--app", help="Print a web problem's page instead, to try it.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Show what a problem's code is meant to do."""
    with terminal.bad_input_as_message(as_json=as_json):
        problem = find_problem(name)
        if app and (template or not problem.is_web):
            raise BadInput(_NO_APP.say(language))
    description = problem.description.say(language)
    if as_json:
        texts = {"description": description, "template": problem.template}
        texts |= {"app": problem.golden} if problem.is_web else {}
        terminal.print_json(_summary(problem, language) | texts)
    elif template or app:
        # Redirected to a file, it has to stay the same program.
        text = problem.golden if app else problem.template
        print(printable(text) if sys.stdout.isatty() else text, end="")
    else:
        from rich.markdown import Markdown

        page = f"# {problem.title.say(language)}\n\n{description}"
        terminal.console().print(Markdown(printable(page), hyperlinks=False))


@commands.command("new")
def new_problem(
    folder: Annotated[
        Path, typer.Argument(help="The folder to make. Its name is the slug.", show_default=False)
    ],
    language: LanguageOption,
    web: Annotated[
        bool, typer.Option("--web", help="A page to write cases for, instead of Python.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Start a problem from a small one that works."""
    with terminal.bad_input_as_message(as_json=as_json):
        create_problem(folder, is_web=web)
    if as_json:
        terminal.print_json({"slug": folder.name, "folder": str(folder)})
    else:
        print(printable(_CREATED.say(language, folder=shlex.quote(str(folder)))))


@commands.command("check")
def check_problems(
    *,
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SLUG|DIR]...", help="By default, every bundled problem."),
    ] = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """Prove that problems are fair."""
    checks = []
    with terminal.bad_input_as_message(as_json=as_json), open_judge() as judge:
        problems = list(map(find_problem, names)) if names else bundled_problems()
        terminal.warn(judge.warnings(problem.folder for problem in problems if problem.folder))
        for problem in problems:
            checks.append(check := check_problem(problem, judge, language))
            if check.error:
                terminal.fail(check.error, Exit.COULD_NOT_RUN, as_json=as_json)
            if not as_json:
                _show(check, language)
    is_fair = all(check.is_fair for check in checks)
    if as_json:
        reports = [{"fair": check.is_fair, **asdict(check)} for check in checks]
        terminal.print_json({"fair": is_fair, "problems": reports})
    terminal.finish(Exit.PASSING if is_fair else Exit.NOT_PASSING)


commands.command("import")(import_problems)
commands.command("export")(export_problem)


def _show(check: Check, language: Language) -> None:
    from rich.text import Text

    scores = {"reference": check.reference_score, "template": check.template_score}
    verdict, colour = (_FAIR, "green") if check.is_fair else (_NOT_FAIR, "red")
    console = terminal.console()
    slug = printable(check.slug).ljust(22)
    console.print(Text.assemble((slug, "bold"), " ", (verdict.say(language, **scores), colour)))
    for fault in check.faults:
        terminal.print_indented(console, Text(printable(fault)), 2)
