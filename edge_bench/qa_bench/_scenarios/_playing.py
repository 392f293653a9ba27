"""Playing a scenario, for the command and for suites."""

import os
from pathlib import Path

from qa_arena.judge import BadInput

from .._device import Device, record_of
from .._errors import BenchFault
from ._board import Board
from ._loading import load
from ._model import Scenario
from ._player import Player
from ._verdict import Playthrough, blank_walk

TIMER_SECONDS = 5.0

_MOST_SAID = 20


def play_on(
    device: Device, scenario: Scenario, *, upload: bool, timer_seconds: float, may_reset: bool
) -> Playthrough:
    board, result = Board(device), Playthrough(scenario, blank_walk(scenario))
    record_of(device).walks.append(result.walk)  # first, so that a crash leaves the way to it
    before = board.status().step
    Player(board, result, timer_seconds).play(upload=upload)
    if result.was_uploaded and may_reset and {"serial", "reset"} <= device.tags:
        device.reset()
    else:
        board.jump(scenario.entry.text if result.was_uploaded or not before else before)
    return result


def play(
    device: Device,
    file: str | os.PathLike[str],
    *,
    upload: bool = True,
    timer_seconds: float = TIMER_SECONDS,
    assets: Path | None = None,
) -> Playthrough:
    """Walk every transition of a scenario, and fail the test where the device differs.

    After an upload the device is reset, if the bench allows that.
    """
    __tracebackhide__ = True
    try:
        scenario = load(Path(file), assets)
    except BadInput as error:
        raise BenchFault(str(error)) from None
    result = play_on(device, scenario, upload=upload, timer_seconds=timer_seconds, may_reset=True)
    if result.outcome == "passed":
        return result
    errors = [finding.say(Path(file).name) for finding in result.findings() if finding.is_error]
    trouble = AssertionError if result.outcome == "failed" else BenchFault
    raise trouble("\n".join(errors[:_MOST_SAID]))
