"""JUnit XML, as tools really write it."""

import re

from ...language import Phrase
from .._marks import ERROR, FAILED, FAILING, HELD, PASSED, RETRIED, SKIPPED, TROUBLED
from .._measurements import MOST_MEASUREMENTS, Measurement
from .._report import LONGEST_DETAIL, LONGEST_MESSAGE, MOST_RESULTS, Counts, Note, Report
from .._reruns import ERROR_OF_A_SUITE
from .junit_cases import Cases, Suite, millis_of
from .xml_stream import DEEPEST, TOO_DEEP, XmlStream

ROOTS = ("testsuites", "testsuite")

_VERDICTS = {"error": ERROR, "failure": FAILED, "skipped": SKIPPED}
_EARLIER_TRIES = {"flakyFailure", "flakyError", "rerunFailure", "rerunError"}
# Of several verdicts on one case, the later one in here stands.
_RANKS = PASSED + RETRIED + SKIPPED + HELD + FAILED + ERROR
# Some tools give the verdict in `status` or `result` alone.
_STATUSES = {
    **dict.fromkeys(["fail", "failed", "failure", "timeout", "timedout"], FAILED),
    **dict.fromkeys(["error", "errored", "broken", "crashed", "aborted", "interrupted"], ERROR),
    **dict.fromkeys(["skip", "skipped", "disabled", "notrun", "suppressed", "ignored"], SKIPPED),
    **dict.fromkeys(["pending", "untested", "cancelled", "canceled"], SKIPPED),
    **dict.fromkeys(["held", "needs_review"], HELD),
}
_ID_PROPERTIES = {"matrix", "matrix_id", "test_id", "test_key", "id", "marker", "markers", "tag"}
_MEASURE = "measure:"
_COLOURS = re.compile(r"(?:#x1B)?\[\d{1,3}(?:;\d{1,3})*m")
# Past this, failures keep their messages and lose their traces.
_ROOM_FOR_DETAILS = 20_000_000

_CASES_LOST = Phrase(
    "It holds no test case, though its header counts {tests}.",
    "머리글에는 테스트가 {tests}개라고 적혀 있지만 테스트 케이스가 하나도 없습니다.",
)
_TOO_MANY = Phrase(
    f"It has over {MOST_RESULTS:,} test cases.", f"테스트 케이스가 {MOST_RESULTS:,}개를 넘습니다."
)
_NESTED_CASE = Phrase(
    "A test case begins inside another.", "테스트 케이스 안에서 다른 테스트 케이스가 시작됩니다."
)
_BAD_MEASUREMENT = Phrase(
    "The measurement {name} is not a figure like 12.5 ms, or there are too many.",
    "측정값 {name}이(가) 12.5 ms 같은 수치가 아니거나, 측정값이 너무 많습니다.",
)
_HEADER_DISAGREES = Phrase(
    "{file}: its header counts failures that no test case has. The gate takes that for an error.",
    "{file}: 머리글에는 실패가 있지만 실패한 케이스는 없습니다. 게이트는 이를 오류로 봅니다.",
)


class JunitReader:
    """`_start` and `_end` run for every element of a large file, so a plain pass does little."""

    def __init__(self, stream: XmlStream) -> None:
        self._stream, self._parser = stream, stream.parser
        self._cases, self._measurements = Cases(), list[Measurement]()
        self._suites, self._depth = [Suite()], 0
        self._claimed_tests = 0
        self._claims_failures: Suite | None = None
        self._case: dict[str, str] | None = None
        self._mark = PASSED
        self._note: Note | None = None
        self._text: str | None = None
        self._room = _ROOM_FOR_DETAILS
        self._is_suites_own = False

    def begin(self, tag: str, attributes: dict[str, str]) -> None:
        self._parser.StartElementHandler, self._parser.EndElementHandler = self._start, self._end
        self._start(tag, attributes)

    def report(self) -> Report:
        source, cases = self._stream.source, self._cases
        if not cases.as_written and self._claimed_tests:
            raise source.refusal(_CASES_LOST.fill(tests=self._claimed_tests))
        counts, tries = Counts.of("".join(cases.as_written)), cases.tries_written_as_passes
        if self._claimed_tests == len(cases.as_written) - tries:
            counts.passed -= tries  # pytest did not count them either
        warnings = []
        is_explained = not set(TROUBLED + HELD).isdisjoint(cases.as_written)
        if self._claims_failures and cases.as_written and not is_explained:
            warnings.append(_HEADER_DISAGREES.fill(file=source.name))
            note = Note("The report's header counts failures that no test case has.")
            cases.add(self._claims_failures, {"name": ERROR_OF_A_SUITE}, ERROR, 0, note)
        report = cases.report()
        report.counts, report.measurements, report.warnings = counts, self._measurements, warnings
        return report

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if tag == "testcase":
            if self._case is not None:
                raise self._stream.refusal(_NESTED_CASE)
            self._case, self._mark, self._note = attributes, PASSED, None
        elif self._depth > DEEPEST:
            raise self._stream.refusal(TOO_DEEP)
        elif tag in _VERDICTS:
            if self._case is None:  # the suite's own, such as a failure to load it
                self._case, self._mark, self._note = {"name": f"({tag})"}, PASSED, None
                self._is_suites_own = True
            is_held = tag != "error" and _STATUSES.get(attributes.get("type", "")) == HELD
            self._take_verdict(HELD if is_held else _VERDICTS[tag], attributes)
        elif tag in _EARLIER_TRIES and self._case is not None:
            self._take_verdict(RETRIED, attributes)
            self._noted().failed_tries += 1
        elif tag == "property":
            self._take_property(attributes.get("name", ""), attributes.get("value", ""))
        elif tag in ROOTS:
            self._suites.append(self._suites[-1].inner(tag, attributes))
            self._claimed_tests = max(self._claimed_tests, _whole(attributes, "tests"))
            if _whole(attributes, "failures") or _whole(attributes, "errors"):
                self._claims_failures = Suite(self._suites[-1].name)
        elif tag != "stackTrace":
            self._end_text()

    def _end(self, tag: str) -> None:
        self._depth -= 1
        if self._text is not None:
            self._end_text()
        if tag == "testcase" or (self._is_suites_own and tag in _VERDICTS):
            case, self._case, self._is_suites_own = self._case or {}, None, False
            if "status" in case or "result" in case:
                for status in (case.get("status", ""), case.get("result", "")):
                    stated = _STATUSES.get(status.lower(), PASSED)
                    self._mark = max(self._mark, stated, key=_RANKS.index)
            if self._note and self._mark in FAILING:
                self._note.failed_tries += 1
            millis = millis_of(case.get("time", "0"))
            if self._cases.add(self._suites[-1], case, self._mark, millis, self._note):
                raise self._stream.refusal(_TOO_MANY)
        elif tag in ROOTS:
            self._suites.pop()

    def _noted(self) -> Note:
        self._note = self._note or Note()
        return self._note

    def _take_verdict(self, mark: str, attributes: dict[str, str]) -> None:
        if _RANKS.index(mark) > _RANKS.index(self._mark):
            self._mark, note = mark, self._noted()
            message, kind = attributes.get("message", "").strip(), attributes.get("type", "")
            if kind and message and mark not in (SKIPPED, HELD) and kind not in message:
                message = f"{kind}: {message}"
            note.message, note.detail = _tidy(message, LONGEST_MESSAGE), ""
            self._text = ""
            self._parser.CharacterDataHandler = self._take_text

    def _take_text(self, text: str) -> None:
        if self._text is not None:
            whole = self._text + text
            is_long = len(whole) > 2 * LONGEST_DETAIL
            self._text = whole[:LONGEST_DETAIL] + whole[-LONGEST_DETAIL:] if is_long else whole

    def _end_text(self) -> None:
        if self._text is None:
            return
        self._parser.CharacterDataHandler = None
        text, note, self._text = _tidy(self._text, LONGEST_DETAIL), self._noted(), None
        note.message = note.message or _tidy(text.partition("\n")[0], LONGEST_MESSAGE)
        if self._room > 0:
            note.detail = text
            self._room -= len(text)

    def _take_property(self, name: str, value: str) -> None:
        if name.startswith(_MEASURE):
            measurement = Measurement.read(name.removeprefix(_MEASURE), value)
            if measurement is None or len(self._measurements) == MOST_MEASUREMENTS:
                raise self._stream.refusal(_BAD_MEASUREMENT.fill(name=name[:120]))
            self._measurements.append(measurement)
        elif self._case is not None and name.lower().replace("-", "_") in _ID_PROPERTIES:
            ids = self._noted().matrix_ids
            ids += [one[:100] for one in value[:5000].replace(",", " ").split()][: 100 - len(ids)]


def _whole(attributes: dict[str, str], name: str) -> int:
    text = attributes.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def _tidy(text: str, longest: int) -> str:
    """Of a long trace the two ends say most."""
    if len(text := _COLOURS.sub("", text).strip()) <= longest:
        return text
    return f"{text[: longest // 2]}\n…\n{text[3 - longest // 2 :]}"
