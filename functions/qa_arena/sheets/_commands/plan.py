"""`qa-arena sheet plan`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ... import terminal
from ...backends import operated_home
from ...language import Language, Phrase
from ...terminal import DataOption, Exit, JsonFlag, LanguageOption
from . import options
from .reading import ColumnOption, FileArgument, Loaded, TabOption, load

if TYPE_CHECKING:
    from .._case import Case
    from .._plan import Plan
    from .._vocabulary import Vocabulary

_SECTIONS = {"precondition": "preconditions", "step": "steps", "expected": "results"}
_HEADS = (
    Phrase("Cases", "케이스"),
    Phrase("Frees", "풀리는 수"),
    Phrase("Under", "항목"),
    Phrase("Phrase", "문구"),
)
_TOTALS = Phrase(
    "{ready} of {all} cases are planned, {blocked} have "
    "phrases that were not read, and {person} need a person.",
    "케이스 {all}개 중 {ready}개 계획 완료, {blocked}개는 "
    "읽지 못한 문구가 있고, {person}개는 사람이 필요합니다.",
)
_PERSON = Phrase("For a person: {id}: {why}", "사람 확인: {id}: {why}")
_HOW = Phrase("Say what these mean in {file}.", "{file}에 이 문구들의 뜻을 적으세요.")
_UNREAD = Phrase("(not read)", "(읽지 못함)")


def plan_command(
    file: FileArgument,
    *,
    vocabulary: options.VocabularyOption = None,
    show: Annotated[bool, typer.Option("--show", help="Print each case's plan.")] = False,
    columns: ColumnOption = None,
    tabs: TabOption = None,
    data: DataOption = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """List the phrases that cannot be read, those that hold up the most cases first."""
    from .._blockers import blockers_in
    from .._secrets import Secrets

    with terminal.bad_input_as_message(as_json=as_json):
        loaded = load(file, columns, tabs, language)
        named = options.vocabulary_file(loaded.path, vocabulary)
        planned = plans_of(loaded, options.vocabulary_in(named), data, as_json)
    terminal.warn(loaded.sheet.warnings)
    hide = Secrets(one for _, plan in planned for one in plan.passwords).hidden_in
    blockers = [
        one._replace(phrase=hide(one.phrase))
        for one in blockers_in({case.id: plan for case, plan in planned})
    ]
    cases = [_document(case, plan, language, hide) for case, plan in planned]
    if as_json:
        terminal.print_json({"cases": cases, "unread": [one._asdict() for one in blockers]})
    else:
        if show:
            print(
                terminal.printable(
                    "\n".join(line for case in cases for line in _lines(case, language))
                )
            )
        if blockers:
            rows = [(len(b.cases), b.frees, _SECTIONS[b.source], b.phrase) for b in blockers]
            terminal.print_table(_HEADS, rows, language)
            beside = loaded.path.with_suffix(".vocabulary.yaml") if loaded.path else "--vocabulary"
            print(_HOW.say(language, file=named or beside), end="\n\n")
        _sum_up(cases, language)
    terminal.finish(Exit.PASSING)


def plans_of(
    loaded: Loaded, vocabulary: "Vocabulary", data: Path | None, as_json: bool
) -> list[tuple["Case", "Plan"]]:
    """With what a model planned in earlier runs. It asks none."""
    from .._advice import Adviser
    from .._counsel import StoredCounsel
    from .._planner import Planner

    planner = Planner(vocabulary, loaded.sheet.cases)
    planned = [(case, planner.plan(case)) for case in loaded.sheet.cases]
    if unfinished := [(case, plan) for case, plan in planned if plan.unread]:
        with operated_home(data, may_create=True, as_json=as_json) as home:
            counsel = StoredCounsel.of_file(home, loaded.sheet.name, vocabulary)
            for case, plan in unfinished:
                Adviser(counsel, planner, case, plan).fill_in(plan)
    return planned


def _document(
    case: "Case", plan: "Plan", language: Language, hide: Callable[[str], str]
) -> dict[str, Any]:
    parts = [
        {
            "source": part.source,
            "text": hide(part.text),
            "by": None if part.moves is None else part.by,
            "needs_a_person": part.needs_a_person,
            "obstacle": part.obstacle and part.obstacle.say(language),
            "moves": [
                {"do": move.model_dump()["do"], "said": hide(move.said().say(language))}
                for move in part.moves or ()
            ],
        }
        for part in plan.parts
    ]
    return {
        "id": case.id,
        "title": hide(case.title),
        "triage": plan.triage,
        "is_planned": not plan.unread and bool(plan.checks),
        "account": plan.account,
        "parts": parts,
    }


def _lines(case: dict[str, Any], language: Language) -> list[str]:
    lines = [f"{case['id']} {case['title']}"]
    for part in case["parts"]:
        meaning = (
            "; ".join(move["said"] for move in part["moves"])
            if part["by"]
            else part["obstacle"] or _UNREAD.say(language)
        )
        lines.append(
            f"  {part['text']}" + (f"  →  {meaning}" if meaning not in ("", part["text"]) else "")
        )
    return [*lines, ""]


def _sum_up(cases: list[dict[str, Any]], language: Language) -> None:
    people = [case for case in cases if case["triage"] == "person"]
    for case in people:
        why = next(part["text"] for part in case["parts"] if part["needs_a_person"])
        print(terminal.printable(_PERSON.say(language, id=case["id"], why=why)))
    for case in cases:
        if obstacle := next(filter(None, (part["obstacle"] for part in case["parts"])), None):
            print(terminal.printable(f"{case['id']}: {obstacle}"))
    ready, person = sum(case["is_planned"] for case in cases), len(people)
    print(
        _TOTALS.say(
            language,
            ready=ready,
            all=len(cases),
            blocked=len(cases) - ready - person,
            person=person,
        )
    )
