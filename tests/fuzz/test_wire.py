"""The judge's wire format: frames, the values in them, and what the supervisor reads."""

import contextlib
import json
import random
import struct

import pytest

from qa_arena.judge import Bug, Options, Suite, Target
from qa_arena.judge._bridge import sharing
from qa_arena.judge._bridge.frames import Closed, Frame, Malformed, Reassembler, dump, load
from qa_arena.judge._engine.logs import Log
from tests.judge.bridge.conftest import GaveUp
from tests.judge.bridge.test_malformed_frames import Safe
from tests.judge.bridge.test_values import arbitrary, shape

from .damage import damaged, reshaped

_SECRET = "not for the suite"
_WORDS = [
    *("ref", "new", "object", "error", "remade", "class", "module", "named", "method", "member"),
    *("record", "key", "copy", "traceback", "sealed", "return", "raise", "get", "set", "call"),
    *("lookup", "special", "dir", "_secret", "__dict__", "tuple", "dict", "list", ["ref", 1]),
]


class Tape:
    def __init__(self, frames=()):
        self.frames, self.sent = [*frames], []

    def receive(self):
        if not self.frames:
            raise Closed
        return self.frames.pop(0)

    def send(self, frame):
        self.sent.append(Frame.parse(frame.pack()[4:]))


class Thing:
    def __init__(self, value):
        self.value = value


@pytest.fixture(autouse=True)
def quick_sweeps(monkeypatch):
    monkeypatch.setattr(sharing, "collect", lambda: 0)


@pytest.fixture
def asked(make_peer):
    """The frame in which a suite sends a value."""

    def ask(value):
        with contextlib.suppress(GaveUp):
            make_peer(tape := Tape(), is_suite=True).request("echo", 0, "", [value])
        return tape.sent[0]

    return ask


@pytest.fixture
def answers(make_peer):
    """What a target says to a frame, and why it then stops."""

    def answer(frame, operation=lambda value: value):
        target, safe = make_peer(tape := Tape([frame]), is_suite=False), Safe()
        target.operations["echo"], safe._secret = lambda _, __, value: operation(value), _SECRET
        target.handles.export(safe)
        with pytest.raises(GaveUp) as end:
            target.serve_forever()
        assert vars(safe)["_secret"] == _SECRET
        return tape.sent, end.value.__cause__

    return answer


def _value(chance):
    error = KeyError(arbitrary(chance, [], 1))
    error.__cause__ = OSError(2, "gone")
    return chance.choice([arbitrary(chance, [], 2), (Thing(1), error, Thing), [Thing(1).__init__]])


def _spoilt(chance, frame):
    if chance.random() < 0.2:
        at = chance.randrange(3)
        return frame._replace(**{frame._fields[at]: damaged(chance, frame[at]).replace(b"\n", b"")})
    sections = [load(section) for section in frame[:4]]
    at = chance.choice([0, 0, 1, 1, 2, 3])
    sections[at] = reshaped(chance, sections[at], _WORDS)
    return Frame(*map(dump, sections))


def test_any_value_arrives_as_it_was_sent(fuzz, asked, answers):
    def check(seed):
        value, arrived = arbitrary(random.Random(seed), []), []
        answers(asked(value), arrived.append)
        assert [*map(shape, arrived)] == [shape(value)]

    fuzz.run(check, lambda chance: chance.random(), rounds=100)


def test_a_target_answers_a_spoilt_request_or_stops_and_keeps_its_secret(fuzz, asked, answers):
    direct = [Frame(dump([kind, [], 1, "open", {}]), b"", b"", b"") for kind in ("get", "lookup")]

    def check(frame):
        sent, ending = answers(frame)
        assert isinstance(ending, Closed) if sent else isinstance(ending, Exception)
        assert not isinstance(ending, MemoryError)
        assert _SECRET.encode() not in b"".join(one.pack() for one in sent)

    def make(chance):
        return _spoilt(chance, chance.choice([*direct, *[asked(_value(chance))] * 6]))

    fuzz.run(check, make, rounds=300)


def test_a_suite_takes_a_spoilt_answer_or_stops(fuzz, make_peer, asked, answers):
    def check(frame):
        suite = make_peer(Tape([frame]), is_suite=True)
        # Whatever an answer says is raised is raised, so only a hang is a fault here.
        with contextlib.suppress(GaveUp, Exception):
            suite.request("echo", 0, "", [0])

    def make(chance):
        (frame,), _ = answers(asked(0), lambda _: _value(chance))
        return _spoilt(chance, frame)

    fuzz.run(check, make, rounds=150)


def test_a_section_with_anything_after_its_value_is_refused():
    with pytest.raises(ValueError, match="one value"):
        load(b'["return",[1]]["return",[2]]')


def test_a_stream_gives_the_frames_that_its_lengths_say_however_it_is_cut(fuzz, asked):
    sound = b"".join(asked(value).pack() for value in (1, ["a\nb"], {"k": (1.5, None)}))

    def check(stream):
        wanted, rest = [], stream
        while len(rest) >= 4 and len(rest) >= (end := 4 + struct.unpack_from("!I", rest)[0]):
            wanted, rest = [*wanted, rest[4:end]], rest[end:]
        log, reassembler, taken = Log(stream), Reassembler(), []
        assert [*map(log.raw, range(log.end))] == wanted
        size = fuzz.chance.choice([1, 3, 50]) * (1 + len(stream) // 1000)
        try:
            for start in range(0, len(stream), size):
                reassembler.feed(stream[start : start + size])
                taken += iter(reassembler.take, None)
        except Malformed:
            wanted = wanted[: len(taken)]
        assert taken == [*map(Frame.parse, wanted)]

    fuzz.files(check, [sound])


_GOLDEN = "def fee(total):\n    return 0 if total >= 50 else 3\n"
_SCRIBBLER = """
import os, stat
from target import fee

def test():
    assert fee(10) == 3
    for descriptor in range(3, 64):
        try:
            if stat.{is_wanted}(os.fstat(descriptor).st_mode):
                os.write(descriptor, {data!r})
        except OSError:
            pass
    fee(10)
"""
_EVENTS = [
    ["test", "test_suite.py::other", 2, True, 1],
    ["result", "failed", {"cause": "no", "file": "test_suite.py", "line": 1, "source": ""}],
    ["result", "passed", None],
    ["broken", {"cause": "no", "line": 1}],
    ["collected", 1],
    ["done"],
]


def test_a_suite_that_writes_to_the_judge_itself_wins_nothing(fuzz, judge):
    """The bug is in a branch that the suite never asks about."""
    bugs = [Bug.from_source("late", _GOLDEN, _GOLDEN.replace(">=", ">"))]

    def make(chance):
        if chance.random() < 0.5:
            events = [chance.choice(_EVENTS) for _ in range(chance.randint(1, 4))]
            lines = (json.dumps(one).encode() + b"\n" for one in _listed(reshaped(chance, events)))
            return "S_ISFIFO", b"".join(lines)
        body = chance.choice([["get", [], 1, "fee", {}], ["import", [], 0, "target", {}]])
        return "S_ISSOCK", _spoilt(chance, Frame(dump(body), b"", b"", b"")).pack()

    def check(given):
        suite = Suite.from_source(_SCRIBBLER.format(is_wanted=given[0], data=given[1]))
        result = judge.grade(suite, Target(_GOLDEN), bugs, Options(jobs=1, time_limit=1))
        assert result.status != "ERROR", result.message
        assert result.score <= 30

    fuzz.run(check, make, rounds=4)


def _listed(value):
    return value if isinstance(value, list) else [value]
