"""A device as a test sees it, wherever it is plugged in."""

import contextlib
import json as jsonlib
import re
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import httpx

from qa_arena import bench_messages as messages
from qa_arena.bench_messages import Action, Answer, Call, Crash, Line, Sample, Walk

from ._errors import BenchFault, DeviceCrashed, DeviceSilent
from ._output import READY_AGAIN

Perform = Callable[[Call], Answer]

_KEPT_LINES = 5000
_SHOWN_LINES = 40
_BACKTRACE_SECONDS = 0.2
_SIGNS = {"device": "", "sent": "→ ", "event": "⚡ ", "bench": "# "}
_GAP = "Some of its output was missed: the port was lost, or the bench restarted."
_FIELD = re.compile(r"(?<!\S)([\w.-]+)=(\S*)")


@dataclass(frozen=True)
class Reply:
    """A command's answer, without its echo, the prompt or log lines."""

    ok: bool
    lines: list[str]
    seconds: float

    def __str__(self) -> str:
        return "\n".join(self.lines)

    def __bool__(self) -> bool:
        return self.ok  # or else `assert device.command(...)` could never fail

    def __contains__(self, text: str) -> bool:
        return text in str(self)

    def __getitem__(self, name: str) -> str:
        if name not in self.fields:
            raise KeyError(f"{name} is not in {str(self)!r}")
        return self.fields[name]

    @property
    def fields(self) -> dict[str, str]:
        """Each `name=value` in it."""
        return dict(_FIELD.findall(str(self)))


class Response:
    def __init__(self, response: messages.Response, seconds: float) -> None:
        self.status_code, self.statuses = response.statuses[-1], response.statuses
        self.headers, self.seconds = httpx.Headers(response.headers, encoding="utf-8"), seconds
        self._response = response

    def __repr__(self) -> str:
        return f"<Response {self.status_code} {self._response.body[:200]!r}>"

    def __bool__(self) -> bool:
        return 200 <= self.status_code < 300

    @property
    def content(self) -> bytes:
        if self._response.is_cut:
            raise BenchFault("The body is too large to be carried. Run this test on the bench.")
        return self._response.body

    @property
    def text(self) -> str:
        return self.content.decode(errors="replace")

    def json(self) -> Any:
        return jsonlib.loads(self.content)


class Device:
    """Every call raises `DeviceCrashed` if the device has crashed since the one before."""

    def __init__(self, name: str, perform: Perform) -> None:
        self.name, self._perform = name, perform
        self._cursor: int | None = None
        self._partial = self._matched_partial = ""
        self._lines = deque[Line](maxlen=_KEPT_LINES)
        self._unread = deque[Line](maxlen=_KEPT_LINES)
        self._echoes: list[str] = []  # of what was last sent, and has yet to come back
        self._awaited_crashes: list[Line] | None = None
        self._has_told_of_a_fault = False
        self._record = Record()

    def __repr__(self) -> str:
        return f"<Device {self.name}>"

    @cached_property
    def _description(self) -> messages.Description:
        answer = self._perform(Call(device=self.name, action=messages.Describe()))
        if answer.description is None:
            raise BenchFault(f"{self.name}: {answer.fault}")
        return answer.description

    @property
    def tags(self) -> frozenset[str]:
        return frozenset(self._description.tags)

    @property
    def commands(self) -> Mapping[str, str]:
        return self._description.commands

    @property
    def routes(self) -> Mapping[str, str]:
        return self._description.routes

    @property
    def variables(self) -> Mapping[str, str]:
        """What the bench's owner wrote down about it, for suites to read."""
        return self._description.variables

    @property
    def log(self) -> str:
        """Its output in this test, so far."""
        return _as_text(self._lines)

    def command(self, text: str, /, *, timeout: float = 5, **values: object) -> Reply:
        """Send a line, or the profile's command of that name with `values` filled in."""
        template = self.commands.get(text, text)
        if values or text in self.commands:
            text = template.format(**values)
        answer = self._do(messages.Send(text=text, timeout=timeout))
        return Reply(answer.is_ok, answer.reply, answer.seconds)

    def write(self, text: str) -> None:
        """Send text as it is, and wait for nothing."""
        self._do(messages.Write(text=text))

    def expect(self, pattern: str | re.Pattern[str], timeout: float = 5) -> re.Match[str]:
        """Wait for a line or an event, among what came since the last call that did something.

        Each line is matched once at most, so an earlier line never stands in for a later one.
        """
        wanted, deadline = re.compile(pattern), time.monotonic() + timeout
        is_over = False
        while True:
            while self._unread:
                line = self._unread.popleft()
                was_matched, self._matched_partial = self._matched_partial, ""
                if found := wanted.search(line.text.removeprefix(was_matched)):
                    return found
            partial = self._partial
            news = "" if self._is_an_echo(partial) else partial.removeprefix(self._matched_partial)
            if news and (found := wanted.search(news)):
                # The rest of the line may yet change what matched: `heap=24` of `heap=245000`.
                if self._listen(0.1) == (0, partial):
                    self._matched_partial = partial
                    return found
                continue
            if is_over:
                raise DeviceSilent(self._with_log(f"did not say {wanted.pattern!r} in {timeout} s"))
            is_over = (left := deadline - time.monotonic()) <= 0
            self._listen(min(max(left, 0), 10))

    def http(
        self,
        method: str,
        path: str | None = None,
        *,
        json: object = None,
        content: str | bytes = b"",
        headers: Mapping[str, str] | None = None,
        token: str | bool | None = True,
        pad_to: int = 0,
        times: int = 1,
        timeout: float = 5,
    ) -> Response:
        """`http("GET", "/api/status")`, or a route of the profile: `http("status")`.

        `token` is the device's own, none, or another. The path is sent as it is written.
        """
        if path is None:
            method, path = self._route(method)
        body = content if json is None else jsonlib.dumps(json, separators=(",", ":"))
        kind = {"Content-Type": "application/json"} if body or pad_to else {}
        request = {
            "method": method.upper(),
            "path": path,
            "headers": _with_token(kind, headers, token),
            "body": body.encode() if isinstance(body, str) else body,
            "authorize": token is True,
            "pad_to": pad_to,
            "times": times,
            "timeout": timeout,
        }
        return _response(self._do(messages.Request.model_validate(request)))

    def subscribe(
        self,
        path: str,
        *,
        headers: Mapping[str, str] | None = None,
        token: str | bool | None = True,
        timeout: float = 5,
    ) -> Response:
        """Open a WebSocket, which gives the status 101. `expect` then sees its messages too."""
        action = messages.Subscribe(
            path=path,
            headers=_with_token({}, headers, token),
            authorize=token is True,
            timeout=timeout,
        )
        return _response(self._do(action))

    def reset(self) -> None:
        """Restart it, and wait until it is ready."""
        self._do(messages.Restart())

    def flash(self) -> None:
        """Write the run's image through esptool, and wait until the device is ready."""
        self._do(messages.Flash())

    def update(self) -> None:
        """Send the run's image over the air, and wait until the device is ready."""
        self._do(messages.Update())

    def credentials_in(self, place: Literal["image", "flash"]) -> list[str]:
        """What looks like a credential in the run's image or in the device's flash, never whole."""
        return self._do(messages.Scan(of=place)).findings

    def measure(self, name: str, value: float, unit: str = "") -> float:
        """Record a figure for history and its budgets. Several of one name make a plot."""
        sample = Sample(device=self.name, name=name, value=value, unit=unit, at=time.time())
        self._record.samples.append(sample)
        return value

    def wait(self, seconds: float) -> None:
        """Let time pass, and still hear of a crash at once."""
        deadline = time.monotonic() + seconds
        self._listen(0)
        while (left := deadline - time.monotonic()) > 0:
            self._listen(min(left, 10))

    @contextlib.contextmanager
    def expect_crash(self, kind: Crash, timeout: float = 30) -> Iterator[None]:
        """The block brings such a crash about. Silence within it is no failure."""
        crashes = self._awaited_crashes = []
        try:
            with contextlib.suppress(DeviceSilent):
                yield
            deadline = time.monotonic() + timeout
            # Up to the restart, since what a crash prints on its way there may look like another.
            while not any(map(_is_ready_again, crashes)):
                if (left := deadline - time.monotonic()) <= 0:
                    break
                self._listen(min(left, 10))
        finally:
            self._awaited_crashes = None
        if kind not in {line.crash for line in crashes}:
            raise DeviceSilent(self._with_log(f"had no {kind} in {timeout} s"))

    def _route(self, name: str) -> tuple[str, str]:
        if name not in self.routes:
            raise ValueError(f"Give a method and a path, or a route of: {', '.join(self.routes)}")
        method, _, path = self.routes[name].partition(" ")
        return method, path

    def _listen(self, seconds: float) -> tuple[int, str]:
        """How many lines came, and the half line after them."""
        answer = self._do(messages.Listen(timeout=seconds, partial=self._partial))
        return len(answer.lines), self._partial

    def _do(self, action: Action) -> Answer:
        try:
            answer, lines = self._call(action)
            self._record.is_touched = True
            if any(line.crash for line in lines) and self._awaited_crashes is None:
                self._crashed(next(line for line in lines if line.crash))
            if answer.fault:
                raise BenchFault(f"{self.name}: {answer.fault}")
        except (BenchFault, DeviceCrashed) as trouble:
            self._record.troubles.append(trouble)
            raise
        if answer.silence:
            raise DeviceSilent(self._with_log(answer.silence))
        return answer

    def _call(self, action: Action) -> tuple[Answer, list[Line]]:
        answer = latest = self._perform(Call(device=self.name, action=action, after=self._cursor))
        lines, has_gap = [*answer.lines], answer.has_gap
        while latest.has_more:
            latest = self._perform(
                Call(device=self.name, action=messages.Listen(), after=latest.cursor)
            )
            lines += latest.lines
            has_gap |= latest.has_gap or bool(latest.fault)
        # A half line outlasts a request, unlike a command, and is then no news.
        stale = self._partial if isinstance(action, messages.Request | messages.Subscribe) else ""
        if latest.cursor:  # an answer of the service's own has none
            self._cursor, self._partial = latest.cursor, latest.partial
        for line in lines:
            stale = "" if line.source == "device" else stale
            self._take(line, stale)
        if has_gap and not (answer.fault or self._has_told_of_a_fault):
            answer.fault = _GAP
        self._has_told_of_a_fault = bool(answer.fault)
        return answer, lines

    def _take(self, line: Line, stale: str) -> None:
        self._lines.append(line)
        if line.source == "sent":
            self._unread.clear()
            self._matched_partial = stale
            self._echoes = [one.strip() for one in line.text.splitlines() if one.strip()]
        elif line.source == "device" and line.text.strip() in self._echoes:
            self._echoes.remove(line.text.strip())
        elif line.source != "bench":
            self._unread.append(line)
        crashes = self._awaited_crashes
        if crashes is not None and (line.crash or (crashes and _is_ready_again(line))):
            crashes.append(line)

    def _is_an_echo(self, partial: str) -> bool:
        return partial.rstrip().endswith(tuple(self._echoes))

    def _crashed(self, line: Line) -> None:
        time.sleep(_BACKTRACE_SECONDS)
        with contextlib.suppress(BenchFault):
            self._call(messages.Listen())
        raise DeviceCrashed(self._with_log(f"crashed ({line.crash}): {line.text}"))

    def _with_log(self, what: str) -> str:
        return f"{self.name} {what}\n{_as_text([*self._lines][-_SHOWN_LINES:])}".rstrip()


class Record:
    """What one test left with a device, for the plugin."""

    def __init__(self) -> None:
        self.samples: list[Sample] = []
        self.walks: list[Walk] = []
        self.troubles: list[BenchFault | DeviceCrashed] = []
        self.is_touched = False

    def take_troubles(self) -> list[BenchFault | DeviceCrashed]:
        troubles, self.troubles = self.troubles, []
        return troubles


def record_of(device: Device) -> Record:
    return device._record


def begin_anew(device: Device) -> None:
    """For the next test, which must not be satisfied by what an earlier one made it say."""
    device._record = Record()
    device._lines.clear()
    hear_out(device, 0)
    device._unread.clear()
    device._matched_partial = device._partial


def hear_out(device: Device, seconds: float) -> None:
    """A crash or a fault goes into its record. To be listened to in this way is not to be used."""
    was_touched = device._record.is_touched
    with contextlib.suppress(BenchFault, DeviceCrashed):
        device.wait(seconds)
    device._record.is_touched = was_touched


def _with_token(
    defaults: dict[str, str], headers: Mapping[str, str] | None, token: str | bool | None
) -> dict[str, str]:
    other = {"Authorization": f"Bearer {token}".rstrip()} if isinstance(token, str) else {}
    return {name.lower(): value for name, value in {**defaults, **other, **(headers or {})}.items()}


def _is_ready_again(line: Line) -> bool:
    return (line.source, line.text) == ("bench", READY_AGAIN)


def _response(answer: Answer) -> Response:
    assert answer.response
    return Response(answer.response, answer.seconds)


def _as_text(lines: Iterable[Line]) -> str:
    return "\n".join(_SIGNS[line.source] + line.text for line in lines)
