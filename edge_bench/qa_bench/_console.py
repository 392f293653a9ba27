"""The conversation on a device's serial line: commands, their answers, crashes and restarts."""

import time

from qa_arena.bench_messages import Answer, Crash

from ._config import DeviceConfig
from ._errors import BenchFault, DeviceSilent
from ._lines import Exchange, Heard, LineCutter, crash_in
from ._output import READY_AGAIN, Output
from ._port import Port

_REST_OF_A_LINE_SECONDS = 0.1
_LATE_SECONDS = 0.5
_QUIET_SECONDS = 0.25
# What a crash prints takes less. Later than this, the same words are another crash.
_ONE_CRASH_SECONDS = 5.0


class Console:
    """All its state is guarded by the output's condition."""

    def __init__(self, config: DeviceConfig, output: Output) -> None:
        self._profile, self._output, self._changed = config.profile, output, output.changed
        self._cutter = LineCutter(config.profile)
        self._exchange: Exchange | None = None  # the command that it has yet to answer
        self._crashed_at = -_ONE_CRASH_SECONDS
        self._is_known_to_run = False
        self.is_starting = False
        self.port = Port(config, self._take, self._lost)

    def expect_restart(self) -> None:
        with self._changed:
            self.is_starting, self._is_known_to_run = True, False

    def runs(self) -> None:
        """It has shown itself to be up, so a restart from here on is a crash."""
        with self._changed:
            was_starting, self.is_starting, self._is_known_to_run = self.is_starting, False, True
            if was_starting:
                self._exchange = None
                self._crashed_at = -_ONE_CRASH_SECONDS
                self._output.add("bench", READY_AGAIN)

    def wait_for_start(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self.is_starting, seconds)

    def wait_for_quiet(self) -> None:
        """Answers to earlier tries may still be on their way."""
        deadline, cursor = time.monotonic() + 5 * _QUIET_SECONDS, 0
        while cursor != self._output.cursor and time.monotonic() < deadline:
            cursor = self._output.cursor
            time.sleep(_QUIET_SECONDS)

    def write(self, text: str) -> None:
        self._output.add("sent", text.rstrip("\r\n"))
        self.port.write(text.encode())

    def send(self, text: str, timeout: float, *, is_logged: bool = True) -> Answer:
        exchange = Exchange(self._profile, text)
        with self._changed:
            self._changed.wait_for(lambda: not self._cutter.is_mid_line, _REST_OF_A_LINE_SECONDS)
            if (stale := self._cutter.flush()).text:
                self._hear(stale)
            self._output.set_partial("")
            if is_logged:
                self._output.add("sent", text)
            self._exchange = exchange
        started = time.monotonic()
        self.port.write((text + self._profile.line_end).encode())
        with self._changed:
            self._changed.wait_for(lambda: self._exchange is not exchange, timeout)
        if not exchange.is_over:
            if self.port.trouble:
                raise BenchFault(self.port.trouble)
            raise DeviceSilent(f"did not answer {text!r} in {timeout:g} s")
        if exchange.is_too_long:
            raise BenchFault(f"The answer to {text!r} is too long. Read it with `expect`.")
        reply = [self._output.without_secret(line) for line in exchange.lines]
        return Answer(reply=reply, is_ok=exchange.is_ok, seconds=time.monotonic() - started)

    def get_in_step(self, timeout: float) -> None:
        """After a command went unanswered, its late answer must not pass for the next one's.

        A device answers in order. So once it has answered a harmless command and then fallen
        quiet, it owes nothing more.
        """
        with self._changed:
            if self._changed.wait_for(lambda: self._exchange is None, min(timeout, _LATE_SECONDS)):
                return
        if harmless := self._profile.commands.get("status"):
            try:
                self.send(harmless, timeout, is_logged=False)
            except DeviceSilent:
                raise DeviceSilent("has not answered since an earlier command") from None
            self.wait_for_quiet()
        else:
            with self._changed:
                self._changed.wait_for(lambda: self._exchange is None, timeout)

    def _take(self, data: bytes) -> None:
        with self._changed:
            for heard in self._cutter.feed(data):
                self._hear(heard)
            partial, prompt = self._cutter.partial, self._profile.prompt
            if self._exchange and prompt and partial == prompt:
                self._exchange.hear_prompt()
                if self._exchange.is_over:
                    self._exchange = None
            self._output.set_partial(partial)

    def _hear(self, heard: Heard) -> None:
        is_ready = bool(self._profile.ready and self._profile.ready.search(heard.text))
        crash = self._crash_in(heard.text, is_ready)
        if heard.text:
            self._output.add("device", heard.text, crash)
        if crash:
            self._crashed_at = time.monotonic()
            self._exchange = None
            self.expect_restart()
        if is_ready:
            self.runs()
        elif self._exchange:
            self._exchange.hear(heard)
            if self._exchange.is_over:
                self._exchange = None

    def _crash_in(self, line: str, is_ready: bool) -> Crash | None:
        if not self._is_known_to_run and self._profile.crashes.reboot.search(line):
            return None  # it was asked for, or has been told of, or the board was just plugged in
        if time.monotonic() - self._crashed_at < _ONE_CRASH_SECONDS:
            return None
        # Over the chip's own USB, the ROM's words may be gone before the port is back.
        has_restarted = is_ready and self._is_known_to_run
        return crash_in(self._profile, line) or ("reboot" if has_restarted else None)

    def _lost(self, trouble: str) -> None:
        with self._changed:
            if (last := self._cutter.flush()).text:
                self._hear(last)
            self._exchange = None
            if self.is_starting:  # the chip's own USB goes away at each restart
                self._output.add("bench", trouble)
            else:
                self._is_known_to_run = False
                self._output.add_gap(trouble)
