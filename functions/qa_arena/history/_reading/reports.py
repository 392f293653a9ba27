"""Tells a file's kind from its content, and reads all the files of one upload."""

import re
from collections.abc import Iterable

from pydantic import ValidationError

from ...backends import Refusal
from ...language import Phrase
from .._coverage import MOST_FILES
from .._measurements import MOST_MEASUREMENTS
from .._report import MOST_RESULTS, Report, joined
from .coverage import COBERTURA_ROOT, LCOV_START, CoberturaReader, read_lcov
from .junit import ROOTS, JunitReader
from .source import Source
from .xml_stream import XmlStream

_PACKED_START = '{"format":'
_ROOT = re.compile(r"\A(?:<[?!][^>]*>|\s)*<([\w:.-]+)[\s/>]")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)

_EMPTY = Phrase("It is empty.", "빈 파일입니다.")
_NO_CASES = Phrase("It holds no test case.", "테스트 케이스가 하나도 없습니다.")
_UNKNOWN = Phrase(
    "This is not JUnit XML, Cobertura XML or LCOV.", "JUnit XML, Cobertura XML, LCOV가 아닙니다."
)
_OTHER_XML = Phrase(
    "This is not JUnit XML or Cobertura XML: it begins with <{tag}>, not <testsuites>.",
    "JUnit XML이나 Cobertura XML이 아닙니다. <testsuites>가 아니라 <{tag}>로 시작합니다.",
)
_BADLY_PACKED = Phrase(
    "This is not a report as this version of qa-arena packs it.",
    "이 버전의 qa-arena가 묶은 보고서가 아닙니다.",
)
_TOO_MUCH = Phrase(
    f"A run has {MOST_RESULTS:,} results, {MOST_MEASUREMENTS:,} measurements "
    f"and the coverage of {MOST_FILES:,} files at most.",
    f"실행 하나에는 결과 {MOST_RESULTS:,}개, 측정값 {MOST_MEASUREMENTS:,}개, "
    f"파일 {MOST_FILES:,}개의 커버리지까지 담을 수 있습니다.",
)


def read_reports(sources: Iterable[Source]) -> Report:
    """All of them, or none. A file that comes twice counts once."""
    reports, empty, size = dict[str, Report](), list[Refusal](), 0
    for source in sources:
        report = _read(source)
        if not (report.names or report.coverage or report.mutation or report.measurements):
            empty.append(source.refusal(_NO_CASES))
        elif reports.setdefault(source.digest, report) is report:
            size += len(report.names)
        if size > MOST_RESULTS:
            raise Refusal(422, _TOO_MUCH, field="files")
    whole = joined(reports.values())
    if empty and not whole.names:
        raise empty[0]
    # Surefire and Gradle write an empty report for a class that only holds others.
    whole.warnings = [*whole.warnings, *(refusal.detail for refusal in empty)]
    return within_limits(whole)


def within_limits(report: Report) -> Report:
    if (
        len(report.names) > MOST_RESULTS
        or len(report.measurements) > MOST_MEASUREMENTS
        or len(report.coverage) > MOST_FILES
        or len(report.mutation) > 100
    ):
        raise Refusal(422, _TOO_MUCH, field="files")
    return report


def is_something_else(source: Source) -> bool:
    """XML that is plainly of another kind. A report that is damaged is not."""
    root = _ROOT.search(_COMMENT.sub("", source.beginning))
    return root is not None and root[1] not in (*ROOTS, COBERTURA_ROOT)


def _read(source: Source) -> Report:
    beginning = source.beginning
    if beginning.startswith(_PACKED_START):
        return _unpack(source)
    if LCOV_START.match(beginning):
        report = read_lcov(source)
    elif beginning.startswith("<"):
        report = _read_xml(XmlStream(source))
    else:
        raise source.refusal(_UNKNOWN if beginning else _EMPTY)
    report.digests = [source.digest]
    return report


def _read_xml(stream: XmlStream) -> Report:
    readers: list[JunitReader | CoberturaReader] = []

    def choose_reader(tag: str, attributes: dict[str, str]) -> None:
        if tag not in (*ROOTS, COBERTURA_ROOT):
            raise stream.source.refusal(_OTHER_XML.fill(tag=tag[:50]))
        readers.append(JunitReader(stream) if tag in ROOTS else CoberturaReader(stream))
        readers[0].begin(tag, attributes)

    stream.parser.StartElementHandler = choose_reader
    stream.run()
    return readers[0].report()


def _unpack(source: Source) -> Report:
    try:
        report = Report.model_validate_json("".join(source.chunks()))
    except ValidationError:
        raise source.refusal(_BADLY_PACKED) from None
    report.digests = report.digests or [source.digest]
    return report
