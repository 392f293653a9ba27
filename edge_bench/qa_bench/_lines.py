"""From the bytes of a serial line to lines, answers and crashes. No I/O."""

import codecs
import re
from typing import NamedTuple, get_args

from qa_arena.bench_messages import Crash

from ._profile import Profile

LONGEST_LINE = 4100  # the longest command fits, after a prompt
_MOST_REPLY_LINES = 1000

_LINE_END = re.compile(r"\r+\n?|\n")
_COLOURS_AND_CONTROLS = re.compile(r"\x1b\[[0-?]{0,32}[ -/]?[@-~]|[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_BAD_BYTE = "\ufffd"


class Heard(NamedTuple):
    text: str
    follows_a_prompt: bool = False
    is_log: bool = False


class LineCutter:
    """However the bytes are split up on their way, the lines are the same."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._unended, self._is_after_a_return = "", False
        self._interrupted = ""  # the start of a line that a log line cut into

    @property
    def partial(self) -> str:
        return _clean(self._interrupted + self._unended)[-LONGEST_LINE:]

    @property
    def is_mid_line(self) -> bool:
        return bool(self._heard(self.partial).text)

    def feed(self, data: bytes) -> list[Heard]:
        text = self._unended + self._decode(data)
        if not text:
            return []
        *ended, self._unended = _LINE_END.split("\r" + text if self._is_after_a_return else text)
        del ended[: self._is_after_a_return]  # the line end that was begun last time
        self._is_after_a_return = text.endswith("\r")
        whole = (len(self._unended) - 1) // LONGEST_LINE * LONGEST_LINE
        if whole > 0:
            ended.append(self._unended[:whole])
            self._unended = self._unended[whole:]
        pieces = (
            line[start : start + LONGEST_LINE]
            for line in ended
            for start in range(0, len(line) or 1, LONGEST_LINE)
        )
        return [heard for piece in pieces if (heard := self._line(_clean(piece)))]

    def flush(self) -> Heard:
        heard = self._heard(self.partial)
        self._unended = self._interrupted = ""
        return heard

    def _line(self, text: str) -> Heard | None:
        if self._profile.log and (log := self._profile.log.search(text)):
            self._interrupted = (self._interrupted + text[: log.start()])[-LONGEST_LINE:]
            return Heard(text[log.start() :].rstrip(), is_log=True)
        text, self._interrupted = self._interrupted + text, ""
        heard = self._heard(text)
        return heard if heard.text or heard.follows_a_prompt else None

    def _heard(self, text: str) -> Heard:
        prompt, rest = self._profile.prompt, text.lstrip(_BAD_BYTE)
        follows_a_prompt = bool(prompt) and rest.startswith(prompt)
        while prompt and rest.startswith(prompt):
            rest = rest.removeprefix(prompt).lstrip(_BAD_BYTE)
        is_log = bool(self._profile.log and self._profile.log.search(rest))
        return Heard(rest.rstrip(), follows_a_prompt, is_log)


def _clean(text: str) -> str:
    return _COLOURS_AND_CONTROLS.sub("", text)


def crash_in(profile: Profile, line: str) -> Crash | None:
    kinds: tuple[Crash, ...] = get_args(Crash)
    return next((kind for kind in kinds if getattr(profile.crashes, kind).search(line)), None)


class Exchange:
    """One command's answer, picked out of all that the device says after it."""

    def __init__(self, profile: Profile, command: str) -> None:
        self._profile, self._command = profile, command.strip()
        self.lines: list[str] = []
        self.was_echoed = self.is_over = self.is_too_long = self._has_failed = False

    @property
    def is_ok(self) -> bool:
        return self.is_over and not self._has_failed

    def hear(self, heard: Heard) -> None:
        if heard.is_log:
            return
        if heard.text.strip() == self._command and not self.was_echoed:
            self.was_echoed = True
            self.lines.clear()  # what came before the echo is no answer to it
            return
        if heard.follows_a_prompt:
            self.hear_prompt()
        if self.is_over or not heard.text or self._awaits_the_echo:
            return
        self.is_too_long |= len(self.lines) >= _MOST_REPLY_LINES
        if not self.is_too_long:
            self.lines.append(heard.text)
        success, failure = self._profile.success, self._profile.failure
        self._has_failed |= bool(failure and failure.search(heard.text))
        self.is_over = bool(success and (self._has_failed or success.search(heard.text)))

    def hear_prompt(self) -> None:
        if not (self._profile.success or self._awaits_the_echo):
            self.is_over = True

    @property
    def _awaits_the_echo(self) -> bool:
        return self._profile.echo and bool(self._command) and not self.was_echoed
