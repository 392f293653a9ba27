"""Cobertura XML and LCOV."""

import posixpath
import re
from collections.abc import Iterator

from ...language import Phrase
from .._coverage import LAST_LINE, LONGEST_PATH, MOST_FILES, Coverage, as_bits, joined_coverage
from .._report import Report
from .source import Source
from .xml_stream import DEEPEST, TOO_DEEP, XmlStream

COBERTURA_ROOT = "coverage"
LCOV_START = re.compile(r"(?:#[^\r\n]*+\s++)*+(?:TN|SF):")

_LONGEST_LCOV_LINE = 1 << 20
_ROOM_FOR_LINES = 200_000_000  # the last line numbers of all files, added up

_NO_LINES = Phrase(
    "It holds no coverage of any line, as Cobertura or LCOV write it.",
    "Cobertura나 LCOV 형식의 줄 커버리지가 하나도 없습니다.",
)
_BAD_LINE = Phrase(
    f"A line of code needs its file, a number up to {LAST_LINE:,}, and how often it ran.",
    f"코드 줄에는 파일, {LAST_LINE:,} 이하의 줄 번호, 실행 횟수가 있어야 합니다.",
)
_TOO_MUCH = Phrase(
    f"It covers over {MOST_FILES:,} files or {_ROOM_FOR_LINES:,} lines, or a name is too long.",
    f"파일 {MOST_FILES:,}개나 {_ROOM_FOR_LINES:,}줄을 넘거나, 이름이 너무 깁니다.",
)
_NOT_LCOV = Phrase(
    "This line is not LCOV, or is cut off.", "이 줄은 LCOV 형식이 아니거나 잘려 있습니다."
)
_CUT_OFF = Phrase(
    "The record of {path} has no end_of_record, so the file is cut off and none of it was taken.",
    "{path}의 end_of_record가 없습니다. 파일이 잘려 있어 아무것도 가져오지 않았습니다.",
)


class _Files:
    """Each method raises `ValueError` with a phrase."""

    def __init__(self) -> None:
        self.path: str | None = None
        self._coverage: Coverage = {}
        self._lines: dict[int, bool] = {}
        self._room = _ROOM_FOR_LINES

    def add_line(self, number: str, hits: str) -> None:
        try:
            line, has_run = int(number), float(hits) > 0
        except ValueError:
            raise ValueError(_BAD_LINE) from None
        if self.path is None or not 0 <= line <= LAST_LINE:
            raise ValueError(_BAD_LINE)
        self._lines[line] = has_run or self._lines.get(line, False)

    def end_file(self) -> None:
        if self.path is not None and (lines := self._lines):
            path, self._room = posixpath.normpath(self.path), self._room - max(lines)
            if len(path) > LONGEST_PATH or len(self._coverage) == MOST_FILES or self._room < 0:
                raise ValueError(_TOO_MUCH)
            bits = as_bits([*lines]), as_bits([line for line in lines if lines[line]])
            known = {path: self._coverage.get(path, bits)}
            self._coverage |= joined_coverage([known, {path: bits}])
        self.path, self._lines = None, {}

    def report(self, source: Source) -> Report:
        if not self._coverage:
            raise source.refusal(_NO_LINES)
        located = ({source.locate(path): bits} for path, bits in self._coverage.items())
        return Report.model_construct(coverage=joined_coverage(located))


class CoberturaReader:
    def __init__(self, stream: XmlStream) -> None:
        self._stream, self._files, self._depth = stream, _Files(), 0
        self._folders: list[str] = []

    def begin(self, tag: str, attributes: dict[str, str]) -> None:
        parser = self._stream.parser
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end

    def report(self) -> Report:
        return self._files.report(self._stream.source)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > DEEPEST:
            raise self._stream.refusal(TOO_DEEP)
        if tag == "line" and self._files.path is not None:
            try:
                self._files.add_line(attributes.get("number", ""), attributes.get("hits", ""))
            except ValueError as error:
                raise self._stream.refusal(error.args[0]) from None
        elif tag == "class":
            # Of several sources, nothing says which one a file is in.
            folder = self._folders[0].strip() if len(self._folders) == 1 else ""
            file = attributes.get("filename") or attributes.get("name", "")
            self._files.path = posixpath.join(_slashed(folder), _slashed(file))
        elif tag == "source" and len(self._folders) < 2:
            self._folders.append("")
            self._stream.parser.CharacterDataHandler = self._take_folder

    def _take_folder(self, text: str) -> None:
        self._folders[-1] = (self._folders[-1] + text)[: LONGEST_PATH + 1]

    def _end(self, tag: str) -> None:
        self._depth -= 1
        if tag == "class":
            try:
                self._files.end_file()
            except ValueError as error:
                raise self._stream.refusal(error.args[0]) from None
        elif tag == "source":
            self._stream.parser.CharacterDataHandler = None


def read_lcov(source: Source) -> Report:
    files, number = _Files(), 0
    try:
        for number, line in enumerate(_lines(source), start=1):  # noqa: B007
            kind, has_colon, rest = line.strip().partition(":")
            if kind == "DA":
                place, _, hits = rest.partition(",")
                files.add_line(place, hits.partition(",")[0])
            elif kind == "end_of_record":
                files.end_file()
            elif kind == "SF":
                _check_ended(files)
                files.path = _slashed(rest.strip())
            elif kind and not has_colon and not kind.startswith("#"):
                raise ValueError(_NOT_LCOV)
        _check_ended(files)
    except ValueError as error:
        raise source.refusal(error.args[0], number) from None
    return files.report(source)


def _check_ended(files: _Files) -> None:
    if files.path is not None:
        raise ValueError(_CUT_OFF.fill(path=files.path[:200]))


def _lines(source: Source) -> Iterator[str]:
    unfinished = ""
    for chunk in source.chunks():
        *lines, unfinished = (unfinished + chunk).splitlines(keepends=True) or [""]
        if len(unfinished) > _LONGEST_LCOV_LINE:
            raise ValueError(_TOO_MUCH)
        yield from lines
    yield unfinished


def _slashed(path: str) -> str:
    return path.replace("\\", "/")
