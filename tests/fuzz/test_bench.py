"""Scenarios, a bench's settings, its serial lines and its messages."""

import json
import zlib
from pathlib import Path

import pytest
from pydantic import ValidationError

import qa_bench
from qa_arena import bench_messages as messages
from qa_arena.judge import BadInput
from qa_bench._config import read_config
from qa_bench._lines import LONGEST_LINE, Exchange, LineCutter, crash_in
from qa_bench._profile import load_profile
from qa_bench._scenarios import compiled
from qa_bench._scenarios._loading import check
from qa_bench.firmware import inputs, scenario, web

from .damage import damaged, reshaped

_PACKAGE = Path(qa_bench.__file__).parent
_EXAMPLES = Path(__file__).parents[2] / "examples/scenario"
_ID = "0" * 32


def test_a_scenario_is_refused_or_compiles_to_what_the_firmware_reads(fuzz):
    def read(content):
        checked = check(content, _EXAMPLES)
        for finding in checked.findings:
            finding.say("file").encode()
        if checked.scenario:
            built = compiled(checked.scenario)
            assert [*scenario.Scenario(inputs.json_object(built)).steps] == [
                *checked.scenario.steps
            ]
            if again := check(built, _EXAMPLES).scenario:
                assert compiled(again) == built

    files = [_EXAMPLES / "chest.yaml", _PACKAGE / "checks/scenario.yaml"]
    words = ["- ", ": ", "&a ", "*a", "<<: ", "!!map ", "---\n", "timer", "final", "%YAML 1.1\n"]
    fuzz.files(read, map(Path.read_bytes, files), words=words, rounds=150)


_BENCH = """\
spool = "~/spool"
[devices.one]
serial = "loop://"
baud = 115200
url = "http://127.0.0.1:8080"
profile = "reference"
tags = ["a"]
[suites.smoke]
path = "tests"
minutes = 1.5
"""


@pytest.mark.filterwarnings("ignore::FutureWarning")  # of `re`, about some patterns
@pytest.mark.parametrize("kind", ["bench", "profile"])
def test_a_file_of_settings(fuzz, tmp_path, kind):
    def read(content):
        (file := tmp_path / "file.toml").write_bytes(content)
        return read_config(file) if kind == "bench" else load_profile(str(file))

    profiles = [file.read_bytes() for file in sorted(_PACKAGE.glob("profiles/*.toml"))]
    words = ["a.", "~nobody-at-all", "(", "(?P<", "{99999999999}", "(?i)", "[[", "1979-05-27"]
    fuzz.files(read, [_BENCH] if kind == "bench" else profiles, BadInput, words, rounds=150)


_SERIAL = [
    b"> status\r\nOK step=A heap=1\r\n> ",
    b"> led\r\nER\x1b[0;32mI (12) wifi: up\x1b[0m\r\nR usage\r\n> \xed\x95\x9c\r\r\n",
    b"AT\r\r\nGuru Meditation Error: Core 0\r\nrst:0xc (SW_CPU_RESET)\r\nready\r\nOK\r\n",
]


@pytest.mark.parametrize("name", ["reference", "at"])
def test_serial_lines_are_the_same_however_the_bytes_are_split(fuzz, name):
    profile = load_profile(name)

    def heard(pieces):
        cutter = LineCutter(profile)
        return [*(line for piece in pieces for line in cutter.feed(piece)), cutter.flush()]

    def read(data):
        size = fuzz.chance.randint(1, 9) * (1 + len(data) // 300)
        lines, exchange = heard([data]), Exchange(profile, "status")
        assert heard(data[at : at + size] for at in range(0, len(data), size)) == lines
        for line in lines:
            assert len(line.text) <= 2 * LONGEST_LINE
            messages.Line(number=1, at=0, source="device", text=line.text).model_dump_json()
            exchange.hear(line)
        if b"Guru Meditation Error" in data:
            assert any(crash_in(profile, line.text) for line in lines)

    words = ["\r", "\r\n", "> ", "\x1b[", "I (1) a: ", "OK", "rst:0x", "x" * (LONGEST_LINE - 9)]
    fuzz.files(read, _SERIAL, words=words, rounds=100)


def test_a_request_to_the_firmware(fuzz):
    head = b"POST /api/led?a=1 HTTP/1.1\r\nHost: a\r\nContent-Length: 12"
    fuzz.files(web.Request, [head], inputs.Refusal)
    built = compiled(check((_EXAMPLES / "chest.yaml").read_bytes(), _EXAMPLES).scenario)
    fuzz.run(
        lambda body: scenario.Scenario(inputs.json_object(body)),
        lambda chance: json.dumps(reshaped(chance, json.loads(built))).encode(),
        inputs.Refusal,
        rounds=100,
    )


def test_a_message_is_refused_or_can_be_passed_on(fuzz):
    device = messages.DeviceState(name="a", profile="p", tags=["t"], allow=["http"])
    line = messages.Line(number=1, at=1.5, source="device", text="OK")
    samples = [
        messages.Heartbeat(boot=_ID, number=1, version="1", devices=[device], suites=[], runs=[]),
        messages.Answered(id=_ID, answer=messages.Answer(lines=[line])),
        messages.ResultPart(run=_ID, sha256=_ID * 2, index=0, count=1, data=b"\0\xff"),
        messages.StartRun(run=_ID, deadline=1, suite="s", devices=["a"]),
        messages.Chunk(run=_ID, index=0, data=b"abc"),
    ]

    def make(chance):
        text = chance.choice(samples).model_dump_json().encode()
        is_whole = chance.random() < 0.5
        return json.dumps(reshaped(chance, json.loads(text))) if is_whole else damaged(chance, text)

    for way in (messages.UP, messages.DOWN):

        def read(content, way=way):
            try:
                message = way.validate_json(content)
            except ValidationError:
                return
            assert way.validate_json(message.model_dump_json()) == message

        fuzz.run(read, make)


def test_a_spoilt_result_is_never_another_result(fuzz):
    result = messages.RunResult(cases=[messages.CaseResult(name="a", outcome="failed")])

    def read(content):
        assert messages.RunResult.unpacked(content) == result

    fuzz.files(read, [result.packed()], (ValueError, OSError, EOFError, zlib.error))
