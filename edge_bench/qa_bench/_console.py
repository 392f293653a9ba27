"""The conversation on a device's serial line: commands, their answers, crashes and restarts."""

import re
import time
from collections import deque
from typing import get_args

from qa_arena.bench_messages import Answer, Crash

from ._config import DeviceConfig
from ._errors import BenchFault, DeviceSilent
from ._lines import LONGEST_LINE, Exchange, Heard, LineCutter, crash_in
from ._output import READY_AGAIN, Output
from ._port import Port

_REST_OF_A_LINE_SECONDS = 0.1
_LATE_SECONDS = 0.5
_QUIET_SECONDS = 0.25
# What a crash prints takes less. Later than this, the same words are another crash.
_ONE_CRASH_SECONDS = 5.0
_MOST_OWED = 1000


class Console:
    """All its state is guarded by the output's condition."""

    def __init__(self, config: DeviceConfig, output: Output) -> None:
        self._profile, self._output, self._changed = config.profile, output, output.changed
        self._cutter = LineCutter(config.profile)
        self._owed = deque[Exchange](maxlen=_MOST_OWED)  # commands that it has yet to answer
        self._typed = ""  # written, and not yet ended
        # What the ROM may next give as its reason to start. A board may just have been plugged in.
        self._excuses: tuple[Crash, ...] = ("reboot",)
        self._crashed_at = -_ONE_CRASH_SECONDS
        self._is_known_to_run = False
        self.is_starting = False
        self.port = Port(config, self._take, self._lost)

    def expect_restart(self) -> None:
        with self._changed:
            self.is_starting, self._is_known_to_run, self._excuses = True, False, ("reboot",)

    def runs(self) -> None:
        """It has shown itself to be up, so a restart from here on is a crash."""
        with self._changed:
            was_starting, self.is_starting, self._is_known_to_run = self.is_starting, False, True
            self._excuses = ()
            if was_starting:
                self._owed.clear()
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

    def commands_in(self, text: str) -> list[str]:
        """The lines that writing this would end."""
        *ended, _ = re.split(r"[\r\n]", self._typed + text)
        return [line.strip() for line in ended if line.strip()]

    def write(self, text: str) -> None:
        with self._changed:
            self._end_the_half_line()
            self._output.add("sent", text.rstrip("\r\n"))
            self._owed += [Exchange(self._profile, line) for line in self.commands_in(text)]
            self._typed = re.split(r"[\r\n]", self._typed + text)[-1][-LONGEST_LINE:]
        self.port.write(text.encode())

    def send(self, text: str, timeout: float, *, is_logged: bool = True) -> Answer:
        exchange = Exchange(self._profile, text)
        with self._changed:
            self._end_the_half_line()
            if is_logged:
                self._output.add("sent", text)
            self._owed.clear()
            self._owed.append(exchange)
            self._typed = ""
        started = time.monotonic()
        self.port.write((text + self._profile.line_end).encode())
        self._wait_for_answers(timeout)
        if not exchange.is_over:
            if self.port.trouble:
                raise BenchFault(self.port.trouble)
            raise DeviceSilent(f"did not answer {text!r} in {timeout:g} s")
        if exchange.is_too_long:
            raise BenchFault(f"The answer to {text!r} is too long. Read it with `expect`.")
        reply = [self._output.without_secret(line) for line in exchange.lines]
        return Answer(reply=reply, is_ok=exchange.is_ok, seconds=time.monotonic() - started)

    def get_in_step(self, timeout: float) -> None:
        """An answer that is still owed must not pass for the next command's.

        A device answers in order, and may have dropped a command. So it is sent a harmless one.
        What it has not answered a whole timeout after its last answer, it never will.
        """
        if self._wait_for_answers(min(timeout, _LATE_SECONDS)):
            return
        harmless = self._profile.commands.get("status")
        with self._changed:
            if harmless:
                self._end_the_half_line()
                self._owed.append(Exchange(self._profile, harmless))
            at_first = len(self._owed)
        if harmless:
            self.port.write((harmless + self._profile.line_end).encode())
        with self._changed:
            while self._owed and self._wait_for_answers(timeout, left=len(self._owed) - 1):
                pass
            if harmless and len(self._owed) >= at_first:
                raise DeviceSilent("has not answered since an earlier command")

    def _wait_for_answers(self, seconds: float, left: int = 0) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: len(self._owed) <= left, seconds)

    def _end_the_half_line(self) -> None:
        """What it said before must not run on into what it says next."""
        self._changed.wait_for(lambda: not self._cutter.is_mid_line, _REST_OF_A_LINE_SECONDS)
        if (stale := self._cutter.flush()).text:
            self._hear(stale)
        self._output.set_partial("")

    def _take(self, data: bytes) -> None:
        with self._changed:
            for heard in self._cutter.feed(data):
                self._hear(heard)
            partial, prompt = self._cutter.partial, self._profile.prompt
            if self._owed and prompt and partial == prompt:
                self._owed[0].hear_prompt()
                if self._drop_if_answered() and self._owed:
                    self._cutter.flush()  # one prompt ends one answer
            self._output.set_partial(partial)

    def _hear(self, heard: Heard) -> None:
        is_ready = bool(self._profile.ready and self._profile.ready.search(heard.text))
        is_the_roms = bool(self._profile.crashes.reboot.search(heard.text))
        crash = self._crash_in(heard.text, is_ready, is_the_roms)
        if heard.text:
            self._output.add("device", heard.text, crash)
        if crash:
            self._crashed_at = time.monotonic()
            self._owed.clear()
            self.expect_restart()
            self._excuses = () if is_the_roms else get_args(Crash)  # it will tell of it again
        if is_ready:
            self.runs()
        elif self._owed:
            self._owed[0].hear(heard)
            self._drop_if_answered()

    def _drop_if_answered(self) -> bool:
        if is_over := self._owed[0].is_over:
            self._owed.popleft()
        return is_over

    def _crash_in(self, line: str, is_ready: bool, is_the_roms: bool) -> Crash | None:
        crash = crash_in(self._profile, line)
        if is_the_roms:
            excuses, self._excuses = self._excuses, ()
            if crash in excuses:
                return None
        if time.monotonic() - self._crashed_at < _ONE_CRASH_SECONDS:
            return None
        # Over the chip's own USB, the ROM's words may be gone before the port is back.
        return crash or ("reboot" if is_ready and self._is_known_to_run else None)

    def _lost(self, trouble: str) -> None:
        with self._changed:
            if (last := self._cutter.flush()).text:
                self._hear(last)
            self._owed.clear()
            if self.is_starting:  # the chip's own USB goes away at each restart
                self._output.add("bench", trouble)
            else:
                self._is_known_to_run, self._excuses = False, ("reboot",)
                self._output.add_gap(trouble)
