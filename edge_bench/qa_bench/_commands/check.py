"""`qa-bench check`: the bundled checks, on a device at hand or on the simulator."""

import contextlib
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from qa_arena import terminal
from qa_arena.bench_messages import CaseResult, Outcome, RunResult
from qa_arena.judge import BadInput
from qa_arena.language import Language, Phrase

from .._config import DeviceConfig, SuiteConfig
from .._desk import run_on_desk
from .._simulator import simulated
from . import reaching
from .simulate import FaultOption, MicroPythonOption

_WORST_FIRST: dict[Outcome, Phrase] = {
    "failed": Phrase("FAILED", "실패"),
    "error": Phrase("ERROR", "오류"),
    "skipped": Phrase("not run", "실행 안 됨"),
    "passed": Phrase("passed", "통과"),
}
_EXITS = {"passed": terminal.Exit.PASSING, "failed": terminal.Exit.NOT_PASSING}
_HEADS = (
    Phrase("Check", "검사"),
    Phrase("Priority", "우선순위"),
    Phrase("Outcome", "결과"),
    Phrase("Notes", "비고"),
)
_CHECKING = Phrase("Checking", "검사 중")
_TOTALS = Phrase(
    "{passed} passed, {failed} failed, {error} in error, {skipped} not run.",
    "통과 {passed}, 실패 {failed}, 오류 {error}, 실행 안 됨 {skipped}.",
)
_NOT_FLASHED = Phrase(
    "{file} was not flashed, so the checks met the firmware that was on the device. See E2E-01.",
    "{file}을(를) 플래시하지 않아 장치에 있던 펌웨어를 검사했습니다. E2E-01을 확인하세요.",
)
_NOTHING_RAN = Phrase("No check could be run.", "실행할 수 있는 검사가 없습니다.")

_FLASHING, _SCANNING = "E2E-01", "SEC-10"
_LARGEST_IMAGE = 15 << 20
_LONGEST_ENDURANCE = 24 * 60
_SPARE_MINUTES = 180


class _Row(NamedTuple):
    id: str
    outcome: Outcome
    priority: str | None
    message: str
    seconds: float
    measurements: dict[str, dict[str, float | str]]
    detail: str
    log: str


def check_command(
    *,
    simulate: Annotated[bool, typer.Option("--simulate", help="Check the simulator.")] = False,
    faults: FaultOption = None,
    micropython: MicroPythonOption = None,
    serial: reaching.SerialOption = None,
    url: reaching.UrlOption = None,
    token: reaching.TokenOption = None,
    profile: reaching.ProfileOption = None,
    config: reaching.ConfigOption = None,
    names: reaching.DeviceOption = None,
    tags: Annotated[
        list[str] | None,
        typer.Option("--tag", metavar="TAG", help="Hardware that it has: audio, radio."),
    ] = None,
    firmware: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Flash, update with and scan this image.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Such as SEC-01. Repeatable.")
    ] = None,
    endurance: Annotated[
        float | None, typer.Option(metavar="MINUTES", help="90 for a whole endurance run.")
    ] = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report too.")] = None,
    as_json: terminal.JsonFlag = False,
    language: terminal.LanguageOption,
) -> None:
    """Run the bundled checks on a device, with no service."""
    with reaching.troubles_as_messages(as_json=as_json), contextlib.ExitStack() as stack:
        image, image_bytes = firmware, _size_of(firmware) if firmware else 0
        if simulate:
            if serial or url or config or names or tags:
                raise BadInput("With --simulate, name no other device and no tags.")
            simulation = stack.enter_context(
                simulated(faults or (), profile or "reference", micropython, image_bytes)
            )
            devices, image = {"simulated": simulation.config}, firmware or simulation.image
        elif faults or micropython:
            raise BadInput("--fault and --micropython go with --simulate.")
        elif config and (tags or profile):
            raise BadInput(f"Tags and profiles come from {config}.")
        elif not (serial or url or config):
            raise BadInput("Give --simulate, --config, or --serial, --url or both.")
        else:
            allowed = ["console", "http", "reset", *(["flash"] if firmware else [])]
            on_the_desk = {"serial": serial, "url": url, "token": token, "profile": profile}
            devices = reaching.chosen_devices(
                config, names, **on_the_desk, tags=tags, allow=allowed
            )
            if len(devices) > 1 and not names:
                raise BadInput(f"Choose one with --device: {', '.join(devices)}.")
        must_flash = bool(firmware) and {id.upper() for id in only or ()} != {_SCANNING}
        only = [*only, _FLASHING] if only and must_flash else only
        suite = _suite(only or (), junit, _set_endurance([*devices.values()], endurance))
        with terminal.spinner(_CHECKING.say(language)):
            result = run_on_desk(devices, suite, image)
        if unknown := re.search(r"No test has the id .*", result.fault):
            raise BadInput(unknown[0])
    rows = _by_id(result.cases)
    if must_flash and any((row.id, row.outcome) == (_FLASHING, "skipped") for row in rows):
        result.fault = result.fault or _NOT_FLASHED.say(language, file=firmware)
    if as_json:
        results = [row._asdict() for row in rows]
        terminal.print_json({"outcome": result.outcome, "fault": result.fault, "results": results})
    else:
        _print(rows, result, language)
    terminal.finish(_EXITS.get(result.outcome, terminal.Exit.COULD_NOT_RUN))


def _size_of(image: Path) -> int:
    if not (image.is_file() and 0 < (size := image.stat().st_size) <= _LARGEST_IMAGE):
        raise BadInput(f"{image} should be a file of 15 MB at most, and not empty.")
    return size


def _set_endurance(devices: Sequence[DeviceConfig], minutes: float | None) -> float:
    """The longest that the run may then take."""
    if minutes is None:
        is_set = any("endurance_minutes" in device.variables for device in devices)
        return _SPARE_MINUTES + (_LONGEST_ENDURANCE if is_set else 0)
    if not 0 < minutes <= _LONGEST_ENDURANCE:
        raise BadInput(f"--endurance should be over 0 and {_LONGEST_ENDURANCE} at most.")
    for device in devices:
        device.variables["endurance_minutes"] = str(minutes)
    return _SPARE_MINUTES + minutes


def _suite(only: Sequence[str], junit: Path | None, minutes: float) -> SuiteConfig:
    arguments = [f"--bench-only={id}" for id in only]
    if junit:
        with terminal.writing(junit):
            junit.write_bytes(b"")  # or else an earlier run's report could pass for this one's
        arguments.append(f"--junitxml={junit.absolute()}")
    return SuiteConfig(arguments=arguments, minutes=minutes)


def _by_id(cases: Sequence[CaseResult]) -> list[_Row]:
    grouped = defaultdict[str, list[CaseResult]](list)
    for case in cases:
        for id in case.ids or [case.name]:
            grouped[id].append(case)
    return [_row(id, grouped[id]) for id in sorted(grouped)]


def _row(id: str, cases: Sequence[CaseResult]) -> _Row:
    worst = min(cases, key=lambda case: [*_WORST_FIRST].index(case.outcome))
    return _Row(
        id,
        worst.outcome,
        worst.priority,
        worst.message,
        round(sum(case.seconds for case in cases), 3),
        {s.name: {"value": s.value, "unit": s.unit} for case in cases for s in case.samples},
        worst.detail,
        worst.log if worst.outcome in ("failed", "error") else "",
    )


def _print(rows: Sequence[_Row], result: RunResult, language: Language) -> None:
    cells = [(r.id, r.priority, _WORST_FIRST[r.outcome].say(language), _notes(r)) for r in rows]
    terminal.print_table(_HEADS, cells, language)
    # One crash often fails several checks with the same words.
    for log, row in {row.log: row for row in rows if row.log}.items():
        last = [f"  {line[:200]}" for line in log.splitlines()[-12:]]
        print(terminal.printable("\n".join([f"\n{row.id}", *last])))
    counts = Counter(row.outcome for row in rows)
    print("\n" + _TOTALS.say(language, **{outcome: counts[outcome] for outcome in _WORST_FIRST}))
    if result.fault or counts.keys() <= {"skipped"}:
        print(terminal.printable(result.fault or _NOTHING_RAN.say(language)))


def _notes(row: _Row) -> str:
    figures = row.measurements.items()
    return row.message[:200] or ", ".join(
        f"{name} {round(float(one['value']), 1):.12g} {one['unit']}" for name, one in figures
    )
