"""JUnit XML, coverage and test matrices."""

import random
from xml.etree import ElementTree

import pytest

from qa_arena.backends import Refusal
from qa_arena.history._coverage import lines_of
from qa_arena.history._marks import HELD, TROUBLED
from qa_arena.history._matrix import Matrix
from qa_arena.history._measurements import read_budget
from qa_arena.history._reading import source
from qa_arena.history._reading.matrix import read_matrix
from qa_arena.history._report import Report
from tests.history import junit
from tests.history import test_matrix_files as matrices
from tests.history.reading import read

_XML_WORDS = [
    *("testsuites", "testsuite", "testcase", "failure", "error", "skipped", "flakyFailure"),
    *("<failure/>", "<error>a</error>", "<testcase/>", "<testsuite/>", "<a>", "</testcase>"),
    *('<property name="measure:a" value="1 ms"/>', ' status="failed"', ' tests="9"', "pytest"),
    *("<![CDATA[", "]]>", "<!--", "-->", "<?", "<!DOCTYPE a [<!ENTITY x 'y'>]>", "#", "[1;"),
    *("utf-16", "utf-7", "euc-kr", "idna", "hex", "punycode", "iso2022_jp", "undefined", "hz"),
    *("<class/>", '<line number="3" hits="0"/>', "<source/>", "\x1b$(", "+2AA-"),
]
_JUNIT = [
    junit.report(a="P", b="F", c="X", d="E", e="S", f="H", g="R"),
    junit.suite(junit.case("a"), junit.case("a"), junit.case("b", "F"), name="pytest"),
    """<testsuites tests="2" failures="1" id=""><testsuite name="a.spec.ts" hostname="chromium">
<testcase name="한글" time="1,5" status="run"><properties><property name="matrix" value="U-1"/>
<property name="measure:heap" value="245 KB"/></properties><system-out>x</system-out></testcase>
<testcase name="b" file="b.py"><failure type="E" message="m">trace</failure></testcase>
</testsuite></testsuites>""",
]
_COBERTURA = """<?xml version="1.0" encoding="utf-8"?><coverage><sources><source>/src</source>
</sources><packages><package><classes><class name="a" filename="a.py"><lines>
<line number="1" hits="2"/>
<line number="2" hits="0"/>
</lines></class></classes></package></packages></coverage>"""
_LCOV = (
    "# made\nTN:\nSF:a.ts\nFN:1,f\nDA:1,2\nDA:2,0\nend_of_record\nSF:b\nDA:7,1,x\nend_of_record\n"
)


def _kept(content):
    """What is read has to come back from the store, too."""
    report = read(content)
    again = Report.unpacked(report.packed())
    assert (again.names, again.marks) == (report.names, report.marks)
    assert len(set(report.names)) == len(report.marks) == len(report.millis)
    lines = lines_of(report.coverage)
    assert lines.covered <= lines.total
    return report


def test_a_failure_that_another_parser_sees_is_never_lost(fuzz):
    def check(content):
        report = _kept(content)
        try:
            root = ElementTree.fromstring(content)
        except (ElementTree.ParseError, LookupError, ValueError):
            return
        if any(one.tag in ("failure", "error") for one in root.iter()):
            assert set(report.marks) & set(TROUBLED + HELD)

    one_failure = junit.report(a="P", b="F", c="S")
    fuzz.files(check, [*_JUNIT, one_failure], Refusal, _XML_WORDS, rounds=600)


def test_a_report_is_the_same_wherever_its_chunks_end(fuzz, monkeypatch):
    def check(seed):
        chance = random.Random(seed)
        marks = {f"시험{n}&": chance.choice("PFXESHR") for n in range(chance.randint(1, 30))}
        text = junit.suite(*(junit.case(*one, message="\x1b[31m값") for one in marks.items()))
        monkeypatch.setattr(source, "_CHUNK", chance.randint(64, 200))
        report = read(text.encode(chance.choice(["utf-8", "utf-8-sig", "utf-16", "utf-32"])))
        assert report.names == [f"suite::{name}" for name in marks]
        assert report.marks == "".join(marks.values()).replace("X", "F")
        with pytest.raises(Refusal):
            read(text[: chance.randrange(len(text))])

    fuzz.run(check, lambda chance: chance.random(), rounds=30)


def test_coverage(fuzz):
    words = [*_XML_WORDS, "SF:", "DA:", "end_of_record", "1000000", "# "]
    fuzz.files(_kept, [_COBERTURA, _LCOV], Refusal, words, rounds=400)


def test_a_packed_report(fuzz):
    samples = [read(one).model_dump_json() for one in (*_JUNIT, _LCOV)]
    fuzz.files(_kept, samples, Refusal)


@pytest.mark.parametrize(
    ("name", "sample"),
    [("m.csv", matrices.CSV), ("m.yaml", matrices.YAML), ("m.md", matrices.MARKDOWN)],
    ids=["csv", "yaml", "markdown"],
)
def test_a_matrix(fuzz, name, sample):
    def check(content):
        matrix = read_matrix([(name, content)])
        assert Matrix.unpacked(matrix.packed()) == matrix

    words = ["ID", "Priority", "P0", "Target", "*web", "&web ", "<<: ", "- ", "!!", "|---|", "> "]
    fuzz.files(check, [sample], Refusal, words, rounds=100)


def test_a_budget(fuzz):
    samples = ["heap > 200 KB", "boot <= 2.5 s"]
    fuzz.files(lambda text: read_budget(text.decode(errors="replace")[:500]), samples)
