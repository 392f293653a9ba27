import itertools

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from qa_arena.bench_messages import Answer
from qa_bench._credentials import credentials_in
from qa_bench._lines import LONGEST_LINE, Exchange, LineCutter, crash_in
from qa_bench._output import Output
from qa_bench._profile import Profile, load_profile

REFERENCE, AT = load_profile("reference"), load_profile("at")
QUICKLY = settings(max_examples=80, database=None, deadline=None)
LOG = b"\x1b[0;32mI (312) wifi: connected\x1b[0m\r\n"


def answer_to(command, data, profile=REFERENCE):
    exchange = Exchange(profile, command)
    for heard in LineCutter(profile).feed(data):
        if not exchange.is_over:
            exchange.hear(heard)
    return exchange


@seed(1)
@QUICKLY
@given(
    st.lists(st.binary(max_size=6) | st.sampled_from([LOG, b"\r\n", b"> ", "힙".encode()])),
    st.lists(st.integers(0, 200)),
)
def test_the_lines_are_the_same_however_the_bytes_are_split(pieces, cuts):
    data, whole, split = b"".join(pieces), LineCutter(REFERENCE), LineCutter(REFERENCE)
    parts = [data[a:b] for a, b in itertools.pairwise([0, *sorted(cuts), None])]
    assert [heard for part in parts for heard in split.feed(part)] == whole.feed(data)
    assert split.partial == whole.partial


def test_a_log_line_at_any_place_leaves_the_answer_whole():
    data = b"> status\r\nOK step=A heap=245000\r\n"
    for place in range(len(data) - 1):
        exchange = answer_to("status", data[:place] + LOG + data[place:])
        assert (exchange.is_ok, exchange.lines) == (True, ["OK step=A heap=245000"]), place


@pytest.mark.parametrize(
    ("profile", "command", "data", "is_ok", "lines"),
    [
        (REFERENCE, "x", b"\xff\x00\xfeOK done\n", True, ["OK done"]),
        (REFERENCE, "x", b"ERR no\r\nOK late\r\n", False, ["ERR no"]),
        (REFERENCE, "OK", b"OK\r\nERR unknown\r\n", False, ["ERR unknown"]),
        (REFERENCE, "x", b"x\r\nOKAY\r\n", False, ["OKAY"]),
        (AT, "AT+GMR", b"AT+GMR\r\r\nv3\r\nWIFI GOT IP\r\n\r\nOK\r\n", True, ["v3", "OK"]),
        (AT, "AT+X", b"AT+X\r\n+CME ERROR: 3\r\n", False, ["+CME ERROR: 3"]),
        (Profile(prompt="$ "), "ls", b"ls\r\na\r\nb\r\n$ later\r\n", True, ["a", "b"]),
        (Profile(prompt="$ ", failure="^no"), "ls", b"no such\r\n$ \r\n", False, ["no such"]),
        (Profile(success="^OK", echo=True), "b", b"OK a\r\nb\r\nOK b\r\n", True, ["OK b"]),
    ],
)
def test_an_answer_is_picked_out_of_what_follows(profile, command, data, is_ok, lines):
    exchange = answer_to(command, data, profile)
    assert (exchange.is_ok, exchange.lines) == (is_ok, lines)


def test_a_line_that_never_ends_is_cut():
    cutter = LineCutter(REFERENCE)
    lines = [heard for _ in range(30) for heard in cutter.feed(b"x" * 1000)]
    assert {len(heard.text) for heard in lines} == {LONGEST_LINE}
    assert len(lines) * LONGEST_LINE + len(cutter.partial) == 30_000


@pytest.mark.parametrize(
    ("line", "crash"),
    [
        ("Guru Meditation Error: Core  0 panic'ed (LoadProhibited).", "panic"),
        ("Guru Meditation Error: Core  1 panic'ed (Interrupt wdt timeout on CPU1).", "watchdog"),
        ("E (10302) task_wdt: Task watchdog got triggered. The following tasks", "watchdog"),
        ("rst:0x7 (TG0WDT_SYS_RST),boot:0x8 (SPI_FAST_FLASH_BOOT)", "watchdog"),
        ("E BOD: Brownout detector was triggered", "brownout"),
        ("abort() was called at PC 0x42005c1b on core 0", "panic"),
        ("rst:0x1 (POWERON),boot:0x8 (SPI_FAST_FLASH_BOOT)", "reboot"),
        ("I (300) main: watchdog fed, no panic", None),
    ],
)  # fmt: skip
def test_crashes_are_known_by_their_words(line, crash):
    assert crash_in(REFERENCE, line) == crash


def read_out(output, after, most_bytes=1 << 20):
    lines, answer = [], Answer(has_more=True, cursor=after)
    while answer.has_more:
        after, answer = answer.cursor, Answer()
        output.fill(answer, after, most_bytes)
        lines += answer.lines
    return lines, answer


def test_a_flood_of_output_does_not_wash_away_a_crash():
    output = Output()
    start = output.cursor
    output.add("device", "abort() was called", "panic")
    for number in range(3000):
        output.add("device", f"line {number}")
    lines, _ = read_out(output, start, most_bytes=5000)
    assert [line.crash or line.source for line in lines[:3]] == ["panic", "bench", "device"]
    assert [line.text for line in lines[2:]] == [f"line {n}" for n in range(1000, 3000)]


@pytest.mark.parametrize("offset", [-(10**6), 10**9])
def test_a_cursor_from_another_start_of_the_bench_shows_a_gap(offset):
    output = Output()
    output.add("device", "hello")
    assert read_out(output, output.cursor + offset)[1].has_gap
    assert not read_out(output, 0)[1].has_gap


def nvs_entry(key, value):
    return (b"\x01\x21\x02\xff1234" + key.ljust(16, b"\0") + b"\xff" * 8 + value).ljust(64, b"\xff")


@pytest.mark.parametrize(
    ("content", "finding"),
    [
        (b"\0tok-123456\0", "the device's own token at 0x1"),
        (b"-----BEGIN EC PRIVATE KEY-----\n" + b"MHcC" * 16, "a private key at 0x0"),
        (b"\0AKIA" + b"QWERTY23" * 2 + b"\0", "an AWS access key at 0x1"),
        (b'{"wifi_password": "hunter2hunter2"}', "a password at 0x7"),
        (b"\0WIFI_PSK=hunter2hunter2\0", "a password at 0x6"),
        (b"mqtts://bob:hunter2@broker", "a password in an address at 0x5"),
        (b"\xff" * 64 + nvs_entry(b"sta.pswd", b"hunter2!!"), "'sta.pswd' in plain text at 0x40"),
    ],
)  # fmt: skip
def test_credentials_are_found_and_not_repeated(content, finding):
    [found] = credentials_in(content, "tok-123456")
    assert found.endswith(finding)
    assert "hunter2" not in found


def test_what_libraries_hold_is_no_credential():
    strings = [
        b"-----BEGIN RSA PRIVATE KEY-----",
        b"Authorization: Bearer %s",
        b'"password":"%s","token":"{token_value}"',
        b"password=%s&user=%s",
        b"task-watchdog-timer-initialised-on-core-zero",
        b"wrong password",
        b"token",
    ]
    assert credentials_in(nvs_entry(b"sta.pswd", b"\x9c\x01" * 16) + b"\0".join(strings)) == []
