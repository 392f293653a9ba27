"""`qa-bench scenario ...`"""

import contextlib
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from qa_arena import terminal
from qa_arena.judge import BadInput
from qa_arena.language import Language, Phrase
from qa_arena.terminal import Exit, JsonFlag, LanguageOption

from .. import _scenarios as scenarios
from .._desk import opened
from .._errors import DeviceCrashed, DeviceSilent
from .._scenarios import Event, Finding, Scenario, Transition
from . import reaching
from .real_or_simulated import SimulateFlag, real_or_simulated
from .simulate import FaultOption

commands = typer.Typer(
    help="Check, compile, simulate, export and play scenarios.", no_args_is_help=True
)

_MOST_SHOWN = 100

_VALID = Phrase(
    "{file}: valid. Steps: {steps}, transitions: {transitions}.",
    "{file}: 올바릅니다. 단계 {steps}개, 전이 {transitions}개.",
)
_INVALID = Phrase("{file}: not valid.", "{file}: 올바르지 않습니다.")
_MORE = Phrase("{file}: and {count} more.", "{file}: 그 밖에 {count}건이 더 있습니다.")
_WROTE = Phrase("Wrote {path}", "{path}에 저장했습니다.")
_STOPS = Phrase("It stops at {step}.", "{step} 단계에서 멈춥니다.")
_ENDS = Phrase("It ends at {step}.", "{step} 단계에서 끝납니다.")
_REFUSED = Phrase("{step} does not take {event}.", "{step} 단계는 {event} 이벤트를 받지 않습니다.")
_CUT = Phrase(
    "It is still going after {count} moves.", "{count}번 이동한 뒤에도 끝나지 않았습니다."
)
_ELSEWHERE = Phrase(
    "It stops at {step}, not at {expected}.", "{expected} 단계가 아니라 {step} 단계에서 멈춥니다."
)
_PLAYED = Phrase(
    "{device}: {outcome}. Transitions confirmed: {confirmed} of {total}. Paths: {paths}.",
    "{device}: {outcome}. 경로 {paths}개에서 전이 {total}개 중 {confirmed}개를 확인했습니다.",
)
_NOT_UPLOADED = Phrase(
    "{device} has no upload route, so the scenario that it holds was played.",
    "{device}에 업로드 경로가 없어, 장치에 이미 있는 시나리오로 진행했습니다.",
)
_OUTCOMES = {
    "passed": Phrase("passed", "통과"),
    "failed": Phrase("failed", "실패"),
    "error": Phrase("not decided", "판정 불가"),
}

_File = Annotated[Path, typer.Argument(metavar="FILE", help="A scenario in YAML.")]
_Files = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Scenarios in YAML.")]
_Assets = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where its files are. By default, beside the scenario."),
]


@commands.command("validate")
def validate_command(
    files: _Files,
    language: LanguageOption,
    assets: _Assets = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Report all that is wrong with scenarios, line by line."""
    with _troubles_as_messages(as_json):
        checks = [(file, scenarios.check_file(file, assets)) for file in files]
    if strict:
        checks = [(f, c._replace(scenario=None) if c.findings else c) for f, c in checks]
    _report(checks, language, as_json)
    terminal.finish(Exit.PASSING if all(c.scenario for _, c in checks) else Exit.NOT_PASSING)


@commands.command("compile")
def compile_command(
    files: _Files,
    language: LanguageOption,
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="FILE|DIR", help="For several scenarios, a folder."),
    ] = None,
    assets: _Assets = None,
    as_json: JsonFlag = False,
) -> None:
    """Compile to the JSON that firmware runs. Without --out, it is printed."""
    with _troubles_as_messages(as_json):
        if not out and len(files) > 1:
            raise BadInput("Several scenarios need a folder: --out DIR.")
        contents = [scenarios.compiled(one) for one in _valid(files, assets, language, as_json)]
        if not out:
            typer.echo(contents[0], nl=False)
            return
        is_folder = len(files) > 1 or out.is_dir() or not out.suffix
        paths = _apart(files, [out / f"{f.stem}.json" for f in files] if is_folder else [out])
        for path, content in zip(paths, contents, strict=True):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    _tell_written(files, paths, language, as_json)


@commands.command("export")
def export_command(
    files: _Files,
    language: LanguageOption,
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="DIR", help="Several get a folder each in it.")
    ],
    assets: _Assets = None,
    as_json: JsonFlag = False,
) -> None:
    """Write a firmware bundle: the compiled scenario, its audio and a manifest of hashes."""
    with _troubles_as_messages(as_json):
        valid = _valid(files, assets, language, as_json)
        folders = _apart(files, [out / file.stem for file in files] if len(files) > 1 else [out])
        for file, scenario, folder in zip(files, valid, folders, strict=True):
            scenarios.export(scenario, assets or file.parent, folder)
    _tell_written(files, folders, language, as_json)


@commands.command("simulate")
def simulate_command(
    file: _File,
    language: LanguageOption,
    events: Annotated[
        list[str] | None,
        typer.Option("--event", "-e", metavar="TYPE:NAME|wait:MS", help="What happens, in order."),
    ] = None,
    start: Annotated[str, typer.Option("--from", metavar="STEP", help="Not the entry.")] = "",
    expect: Annotated[str, typer.Option(metavar="STEP", help="Fail unless it stops there.")] = "",
    max_steps: Annotated[int, typer.Option(min=1, max=10**6, help="Moves, at most.")] = 10_000,
    assets: _Assets = None,
    as_json: JsonFlag = False,
) -> None:
    """Follow events through a scenario. With none, take the shortest way to an ending."""
    with _troubles_as_messages(as_json):
        [scenario] = _valid([file], assets, language, as_json)
        if unknown := [step for step in (start, expect) if step and step not in scenario.steps]:
            raise BadInput(f"{file} has no step {unknown[0]}.")
        script = [Event.of(text) for text in events or ()]
    start = start or scenario.entry.text
    if script:
        run = scenarios.simulate(scenario, start, script, max_steps)
    else:
        moves = scenarios.shortest_game(scenario, start)
        run = scenarios.Run(moves[:max_steps], is_cut=len(moves) > max_steps)
    path = [start, *(move.target for move in run.moves)]
    step, failure = path[-1], None
    if run.refused:
        failure = _REFUSED.fill(step=step, event=run.refused)
    elif run.is_cut:
        failure = _CUT.fill(count=max_steps)
    elif expect not in ("", step):
        failure = _ELSEWHERE.fill(step=step, expected=expect)
    has_ended = step in scenario.endings
    ending = (failure or (_ENDS if has_ended else _STOPS).fill(step=step)).say(language)
    document = {
        "passed": not failure,
        "ended": has_ended,
        "path": path,
        "moves": [_move(move) for move in run.moves],
        "message": ending,
    }
    lines = [start, *(f"  {move.event} → {move.target}" for move in run.moves), ending]
    terminal.tell(document, "\n".join(lines), as_json=as_json)
    terminal.finish(Exit.NOT_PASSING if failure else Exit.PASSING)


@commands.command("play")
def play_command(
    file: _File,
    language: LanguageOption,
    simulate: SimulateFlag = False,
    faults: FaultOption = None,
    serial: reaching.SerialOption = None,
    url: reaching.UrlOption = None,
    token: reaching.TokenOption = None,
    profile: reaching.ProfileOption = None,
    config: reaching.ConfigOption = None,
    names: reaching.DeviceOption = None,
    upload: Annotated[bool, typer.Option(help="Send it to the device first.")] = True,
    timer_seconds: Annotated[
        float, typer.Option(min=0, help="Wait for timers up to this long, and send the others.")
    ] = scenarios.TIMER_SECONDS,
    assets: _Assets = None,
    as_json: JsonFlag = False,
) -> None:
    """Walk every transition on a device, and compare each step with the simulation."""
    results = []
    with _troubles_as_messages(as_json), contextlib.ExitStack() as stack:
        [scenario] = _valid([file], assets, language, as_json)
        on_the_desk = {"serial": serial, "url": url, "token": token, "profile": profile}
        configs = stack.enter_context(
            real_or_simulated(simulate, faults, config, names, **on_the_desk)
        )
        if without_url := [name for name, one in configs.items() if not one.url]:
            raise BadInput(f"A scenario is played over HTTP, and {without_url[0]} has no URL.")
        for name, device in stack.enter_context(opened(configs)).items():
            try:
                played = scenarios.play_on(
                    device, scenario, upload=upload, timer_seconds=timer_seconds, may_reset=False
                )
            except (DeviceCrashed, DeviceSilent) as trouble:
                results.append({"device": name, "outcome": "failed", "message": str(trouble)})
            else:
                results.append(_played(name, file, played, language))
    outcomes = {result["outcome"] for result in results}
    outcome = next(one for one in ("failed", "error", "passed") if one in outcomes)
    text = "\n".join(result["message"] for result in results)
    terminal.tell({"outcome": outcome, "devices": results}, text, as_json=as_json)
    codes = {"passed": Exit.PASSING, "failed": Exit.NOT_PASSING, "error": Exit.COULD_NOT_RUN}
    terminal.finish(codes[outcome])


def _played(
    name: str, file: Path, played: scenarios.Playthrough, language: Language
) -> dict[str, Any]:
    counts = {"confirmed": len(played.confirmed), "total": len(played.transitions)}
    lines = _lines(file, played.findings(), language)
    if played.lacks_upload:
        lines.insert(0, _NOT_UPLOADED.say(language, device=name))
    outcome, paths = _OUTCOMES[played.outcome], len(played.walk.paths)
    lines.append(_PLAYED.say(language, device=name, outcome=outcome, paths=paths, **counts))
    return {
        "device": name,
        "outcome": played.outcome,
        "message": "\n".join(lines),
        "uploaded": played.was_uploaded,
        "transitions": counts,
        "mismatches": [mismatch._asdict() for mismatch in played.mismatches],
        "unconfirmed": [_move(way) for way in played.unconfirmed],
        "walk": played.walk.model_dump(),
    }


@contextlib.contextmanager
def _troubles_as_messages(as_json: bool) -> Iterator[None]:
    with reaching.troubles_as_messages(as_json=as_json):
        try:
            yield
        except OSError as error:
            raise BadInput(f"{error.filename or 'A file'}: {error.strerror or error}.") from None


def _valid(
    files: Sequence[Path], assets: Path | None, language: Language, as_json: bool
) -> list[Scenario]:
    """All of them, or else the command ends with what `validate` would say."""
    checks = [(file, scenarios.check_file(file, assets)) for file in files]
    if not all(checked.scenario for _, checked in checks):
        with contextlib.redirect_stdout(sys.stdout if as_json else sys.stderr):
            _report(checks, language, as_json)
        terminal.finish(Exit.NOT_PASSING)
    for file, checked in checks:
        for line in _lines(file, checked.findings, language):
            typer.echo(terminal.printable(line), err=True)
    return [checked.scenario for _, checked in checks if checked.scenario]


def _report(
    checks: list[tuple[Path, scenarios.Checked]], language: Language, as_json: bool
) -> None:
    reports, lines = [], []
    for file, (scenario, findings) in checks:
        lines += _lines(file, findings, language)
        sizes = scenario and {
            "steps": len(scenario.steps),
            "transitions": len(scenario.transitions),
        }
        lines.append((_VALID if scenario else _INVALID).say(language, file=file, **sizes or {}))
        report: dict[str, Any] = {"file": str(file), "valid": bool(scenario)}
        for key, is_error in (("errors", True), ("warnings", False)):
            report[key] = [
                {"line": one.line, "code": one.code, "message": one.message.say(language)}
                for one in findings
                if one.is_error == is_error
            ]
        reports.append(report)
    document = {"valid": all(report["valid"] for report in reports), "files": reports}
    terminal.tell(document, "\n".join(lines), as_json=as_json)


def _lines(file: Path, findings: list[Finding], language: Language) -> list[str]:
    """Where there are too many, errors are shown before warnings."""
    shown = sorted(sorted(findings, key=lambda one: not one.is_error)[:_MOST_SHOWN])
    more = len(findings) - len(shown)
    rest = [_MORE.say(language, file=file, count=more)] if more else []
    return [*(finding.say(file, language) for finding in shown), *rest]


def _apart(sources: Sequence[Path], outputs: list[Path]) -> list[Path]:
    taken = {source.resolve() for source in sources}
    for output in outputs:
        if output.resolve() in taken:
            raise BadInput(f"{output} would be written over. Rename a scenario, or change --out.")
        taken.add(output.resolve())
    return outputs


def _tell_written(files: list[Path], paths: list[Path], language: Language, as_json: bool) -> None:
    written = [{"file": str(f), "out": str(path)} for f, path in zip(files, paths, strict=True)]
    text = "\n".join(_WROTE.say(language, path=path) for path in paths)
    terminal.tell({"valid": True, "files": written}, text, as_json=as_json)


def _move(way: Transition) -> dict[str, str]:
    return {"source": way.source, "event": way.event, "target": way.target}
