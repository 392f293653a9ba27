"""Scenarios on the reference firmware, and on copies of it with one bug each."""

import contextlib
import json
from pathlib import Path

import pytest

from qa_arena.language import Phrase
from qa_bench import BenchFault, compile_scenario, play
from qa_bench._config import CHECKS
from qa_bench._desk import opened
from qa_bench._device import record_of
from qa_bench._simulator import simulated
from qa_bench._simulator.faults import FAULTS, Fault
from tests.bench.scenario_files import scenario, way, written

EXAMPLE = Path(__file__).parents[2] / "examples/scenario/chest.yaml"
FIRMWARE = CHECKS.with_name("firmware")
FORK = {
    "A": [way("LEFT", "B"), way("RIGHT", "C"), way("AGAIN", "A")],
    "B": [way("ON", "A", priority=1), way("ON", "C")],
    "C": [],
}
TIMED = {"A": [way("timer:LATE", "B", after_ms=400)], "B": []}


@pytest.fixture
def board(monkeypatch):
    """Edits make a bug of the firmware's source. With no rate limit, a test need not wait."""
    with contextlib.ExitStack() as stack:

        def plug_in(*edits, **settings):
            names = [f"edit_{number}" for number in range(len(edits))]
            for name, (file, before, after) in zip(names, edits, strict=True):
                assert before in (FIRMWARE / file).read_text()
                monkeypatch.setitem(FAULTS, name, Fault("", Phrase("", ""), file, before, after))
            config = stack.enter_context(simulated(["no_rate_limit", *names])).config
            config.profile.requests_per_second = None
            configs = {"board": config.model_copy(update=settings)}
            return stack.enter_context(opened(configs))["board"]

        yield plug_in


@pytest.fixture
def saved(tmp_path):
    def save(steps):
        (tmp_path / "game.yaml").write_text(written(**steps))
        return tmp_path / "game.yaml"

    return save


def load(device, steps):
    assert device.http("scenario", json=json.loads(compile_scenario(written(**steps))))


def test_every_transition_is_walked_and_the_device_is_left_as_it_was(board, saved):
    device = board()
    before = device.http("status").json()["step"]
    play(device, saved(FORK))
    [walk] = record_of(device).walks
    moves = {(move.source, move.event, move.reached) for path in walk.paths for move in path}
    assert moves == {
        *(("A", "button:LEFT", "B"), ("A", "button:RIGHT", "C")),
        *(("A", "button:AGAIN", "A"), ("B", "button:ON", "C")),
    }
    assert (walk.entry, walk.steps, len(walk.edges)) == ("A", ["A", "B", "C"], 5)
    assert device.http("status").json()["step"] == before


@pytest.mark.parametrize(
    ("edit", "steps", "said"),
    [
        (("scenario.py", "min(matching", "max(matching"), FORK, "B on button:ON: expected C"),
        (("scenario.py", "event_type in (None, one.event_type)", "True"), FORK, "A on serial:LEFT"),
        (("scenario.py", "event_name in (None, one.event_name)", "True"), FORK, "A on button:"),
        (("api.py", "    prop.load(Scenario(fields))\n", ""), FORK, "A on upload"),
        (
            ("api.py", "prop.advance(event_type, event_name)", "return {'step': 'B'}"),
            {"A": [way("GO", "B")], "B": []},
            "A on button:GO: expected B, but the device gave A",
        ),
        (("scenario.py", "t.after_ms <= elapsed_ms", "False"), TIMED, r"A \(still, after"),
        (
            ("scenario.py", "t.after_ms <= elapsed_ms", "t.after_ms <= elapsed_ms * 1000"),
            {"A": [way("timer:LATE", "B", after_ms=1500)], "B": []},
            "gave B",
        ),
    ],
    ids=["priority", "any type", "any name", "no upload", "only says so", "no timer", "early"],
)
def test_firmware_with_a_bug_fails(board, saved, edit, steps, said):
    with pytest.raises(AssertionError, match=said):
        play(board(edit), saved(steps))


def test_any_one_transition_that_differs_on_the_device_is_found(board, saved):
    device, file = board(), saved(FORK)
    for step, index in [("A", 0), ("A", 1), ("A", 2), ("B", 1)]:
        right = FORK[step][index]
        for change in ({"event_name": "OTHER"}, {"target_step_id": "D"}):
            ways = [one | change if one is right else one for one in FORK[step]]
            held = json.loads(compile_scenario(written(**FORK)))
            held["steps"] = [
                {"id": id, "transitions": (FORK | {step: ways}).get(id, [])} for id in "ABCD"
            ]
            assert device.http("scenario", json=held)
            with pytest.raises(AssertionError, match=f"{step} on button:{right['event_name']}"):
                play(device, file, upload=False)


def test_a_timer_that_goes_the_long_way_round_is_found(board, saved):
    steps = {"A": [way("timer:LATE", "C", after_ms=500), way("GO", "B")]}
    steps |= {"B": [way("timer:NOW", "C")], "C": []}
    device = board()
    load(device, steps | {"A": [way("timer:LATE", "B", after_ms=500), way("GO", "B")]})
    with pytest.raises((AssertionError, BenchFault), match="A on timer:LATE"):
        play(device, saved(steps), upload=False)


def test_a_board_with_only_the_contracts_routes_plays_what_it_holds(board, saved):
    route = "    prop.load(Scenario(fields))\n"
    once = f'    if prop.step.id in "ABC":\n        raise Refusal("no route", 404)\n{route}'
    mute = ("api.py", '"target"))\n    return {"step": prop.step.id}', '"target"))\n    return {}')
    device = board(("api.py", route, once), mute, serial="")
    load(device, FORK)
    played = play(device, saved(FORK))
    assert (played.was_uploaded, len(played.confirmed)) == (False, 4)


def test_a_timer_is_waited_for_unless_it_is_long(board, saved):
    steps = {"A": TIMED["A"], "B": [way("timer:LATER", "C", after_ms=60_000)], "C": []}
    played = play(board(), saved(steps))
    assert [(found.line, found.is_error) for found in played.findings()] == [(4, False)]


def test_a_transition_that_could_not_be_tried_is_an_error_and_no_pass(board, saved):
    # The first timer is too long to wait for, and its event belongs to the second.
    timers = [
        way("timer:T", "B", after_ms=60_000, priority=1),
        way("timer:T", "C", after_ms=90_000),
    ]
    with pytest.raises(BenchFault, match="A on timer:T could not be confirmed"):
        play(board(), saved({"A": timers, "B": [], "C": []}))


def test_a_sound_that_ends_by_itself_is_no_mismatch(board, saved):
    ways = [way("audio_done:OVER", "B"), way("SKIP", "B")]
    steps = {"A": {"actions": ["audio play /audio/hint_01.mp3"], "transitions": ways}, "B": []}
    assert len(play(board(), saved(steps)).confirmed) == 2


def test_a_wrong_token_or_a_broken_file_is_not_the_devices_fault(board, saved):
    device = board(token=None)
    with pytest.raises(BenchFault, match="refused the token"):
        play(device, saved(FORK))
    with pytest.raises(BenchFault, match="There is no step 'Z'"):
        play(device, saved({"A": [way("GO", "Z")]}))


def test_the_example_passes_on_the_simulator_at_ten_requests_a_second():
    done = scenario(f"play {EXAMPLE} --simulate --json")
    [device] = done.json["devices"]
    assert (done.code, device["transitions"]) == (0, {"confirmed": 5, "total": 5})


def test_a_fault_exits_with_1_and_names_the_line(saved):
    file = saved({"A": [way("LEFT", "A"), way("RIGHT", "B")], "B": []})
    done = scenario(f"play {file} --simulate --fault wrong_transition --lang ko")
    assert done.code == 1
    assert f"{file}:3: 오류: A 단계의 button:RIGHT" in done.out
