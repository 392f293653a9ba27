import codecs
import io
import weakref

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from qa_arena.history._reading import junit_cases, source, xml_stream
from qa_arena.history._reading.reports import read_reports
from qa_arena.history._reading.source import Source
from qa_arena.history._report import Report

from . import junit
from .reading import marks, read, why_not

QUICKLY = settings(max_examples=40, database=None, deadline=None)
TOOLS = {
    "surefire": (
        """<testsuite name="shop.CartTest" tests="4">
        <testcase classname="shop.CartTest" name="adds" time="1,234.5"/>
        <testcase classname="shop.CartTest" name="pays">
          <flakyFailure message="slow" type="Timeout"><stackTrace>at pay</stackTrace>
          </flakyFailure><flakyError message="gone"/></testcase>
        <testcase classname="shop.CartTest" name="ships">
          <failure message="no"/><rerunFailure message="no"/></testcase>
        <testcase classname="shop.CartTest" name="bills"><error/><rerunError/></testcase>
        </testsuite>""",
        {
            f"shop.CartTest::{n}": m
            for n, m in zip(["adds", "pays", "ships", "bills"], "PRFE", strict=True)
        },
        (2, 1, 1, 0),
    ),
    "gradle repeats a failed case": (
        """<testsuite name="CartTest">
        <testcase classname="CartTest" name="pays()"><failure/></testcase>
        <testcase classname="CartTest" name="pays()"/></testsuite>""",
        {"CartTest::pays()": "M"},
        (1, 1, 0, 0),
    ),
    "pytest writes a failed try with no verdict": (
        """<testsuites><testsuite name="pytest" tests="2"><testcase classname="t" name="a"/>
        <testcase classname="t" name="a"/><testcase classname="t" name="b"/>
        <testcase classname="t" name="b"><failure/></testcase></testsuite></testsuites>""",
        {"t::a": "R", "t::b": "F"},
        (1, 1, 0, 0),
    ),
    "pytest writes a failed teardown apart": (
        """<testsuite name="pytest"><testcase classname="t" name="a"><failure/></testcase>
        <testcase classname="t" name="a"><error/></testcase></testsuite>""",
        {"t::a": "E"},
        (0, 1, 1, 0),
    ),
    "pytest was interrupted, or could not collect": (
        """<testsuites name="pytest tests"><testsuite name="ours" tests="1"><testcase time="0.1"/>
        <testcase classname="" name="t.test_a"><error/></testcase></testsuite></testsuites>""",
        {"ours::(interrupted)": "E", "t.test_a::(error)": "E"},
        (0, 0, 2, 0),
    ),
    "two reports of pytest in one file": (
        """<testsuites><testsuite name="pytest"><testcase classname="t" name="a"/></testsuite>
        <testsuite name="pytest"><testcase classname="t" name="a"/></testsuite></testsuites>""",
        {"t::a": "P"},
        (2, 0, 0, 0),
    ),
    "mocha has namesakes": (
        """<testsuite name="Mocha Tests">
        <testcase classname="cart" name="adds"><failure/></testcase>
        <testcase classname="cart" name="adds"/><testcase classname="cart" name="adds (2)"/>
        </testsuite>""",
        {"cart::adds": "F", "cart::adds (2)": "P", "cart::adds (2) (2)": "P"},
        (2, 1, 0, 0),
    ),
    "jest": (
        """<testsuites name="jest tests"><testsuite name="cart.test.js">
        <testcase classname="" name="adds"/><testcase classname="cart pays" name="cart pays"/>
        </testsuite></testsuites>""",
        {"cart.test.js::adds": "P", "cart pays": "P"},
        (2, 0, 0, 0),
    ),
    "playwright": (
        """<testsuites id="" name=""><testsuite name="a.spec.ts" hostname="webkit">
        <testcase classname="a.spec.ts" name="opens"><failure/></testcase></testsuite>
        <testsuite name="a.spec.ts" hostname="firefox">
        <testcase classname="a.spec.ts" name="opens"/></testsuite></testsuites>""",
        {"a.spec.ts::opens [webkit]": "F", "a.spec.ts::opens [firefox]": "P"},
        (1, 1, 0, 0),
    ),
    "phpunit": (
        """<testsuites><testsuite name=""><testsuite name="CartTest"><testsuite name="adds">
        <testcase name="adds with data set #0" classname="CartTest"><warning/></testcase>
        </testsuite><testcase name="pays"/></testsuite></testsuite></testsuites>""",
        {"CartTest::adds with data set #0": "P", "CartTest::pays": "P"},
        (2, 0, 0, 0),
    ),
    "bazel and googletest": (
        """<testsuites><testsuite name="//a:t">
        <testcase name="//a:t" status="run"><error/></testcase>
        <testcase name="off" status="notrun" result="suppressed"/></testsuite></testsuites>""",
        {"//a:t": "E", "//a:t::off": "S"},
        (0, 0, 1, 1),
    ),
    "platformio": (
        """<testsuites><testsuite name="native:led"><testcase name="on" status="PASSED"/>
        <testcase name="off" status="ERRORED"/><testcase name="dim" status="FAILED"/>
        </testsuite></testsuites>""",
        {"native:led::on": "P", "native:led::off": "E", "native:led::dim": "F"},
        (1, 1, 1, 0),
    ),
    "a suite's own error": (
        '<testsuite name="s"><testcase name="a"/><error message="no database"/></testsuite>',
        {"s::a": "P", "s::(error)": "E"},
        (1, 0, 1, 0),
    ),
    "several verdicts, and no attributes": (
        """<testsuite><testcase><error/><failure/><skipped/></testcase>
        <testcase><skipped/><failure/></testcase><testcase status="passed"><failure/></testcase>
        <testcase><skipped type="held"/></testcase></testsuite>""",
        {"(unnamed)": "E", "(unnamed) (2)": "F", "(unnamed) (3)": "F", "(unnamed) (4)": "H"},
        (0, 2, 1, 1),
    ),
}
KOREAN = junit.suite(junit.case("결제", "F", "잔액 부족"), junit.case("b"))


@pytest.mark.parametrize("tool", TOOLS)
def test_each_tools_report_is_read(tool):
    text, expected, counts = TOOLS[tool]
    assert marks(text) == expected
    assert tuple(read(text).counts.model_dump().values()) == counts


def test_a_failure_keeps_its_message_and_trace_and_counts_its_tries():
    notes = read(TOOLS["surefire"][0]).notes
    assert (notes[1].message, notes[1].detail) == ("Timeout: slow", "at pay")
    assert [notes[at].failed_tries for at in (1, 2, 3)] == [2, 2, 2]


def test_a_long_trace_keeps_its_ends_and_loses_its_colours():
    trace = "\x1b[31mfirst&#27;[0m\n" + "x" * 200_000 + "\nlast"
    text = f'<testsuite><testcase name="a"><failure>{trace}</failure></testcase></testsuite>'
    note = read(text).notes[0]
    assert (note.message, note.detail[:6], note.detail[-5:]) == ("first", "first\n", "\nlast")
    assert len(note.detail) <= 8000


@pytest.mark.parametrize(
    ("seconds", "millis"),
    [
        *[("0,25", 250), ("1,234", 1234), ("1,234.5", 1_234_500), ("1.234,5", 1_234_500)],
        *[("1e-3", 1), ("", 0), ("NaN", 0), ("inf", 0), ("-1", 0), ("soon", 0)],
    ],
)
def test_times(seconds, millis):
    assert junit_cases.millis_of(seconds) == millis


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + KOREAN.encode(),
        KOREAN.encode("utf-16"),
        KOREAN.encode("utf-16-be"),
        KOREAN.replace("utf-8", "UTF-16").encode("utf-16-le"),
        KOREAN.replace("utf-8", "utf-16").encode(),
        KOREAN.replace("utf-8", "EUC-KR").encode("euc-kr"),
        "\r\n\r\n" + KOREAN.replace("\n", "\r\n"),
        KOREAN.replace("\n<testsuites>", '<!DOCTYPE a SYSTEM "a.dtd"><testsuites xmlns="urn:a">'),
        KOREAN.encode().replace(b"</testsuite>", b"<system-out>\xff\0</system-out></testsuite>"),
    ],
    ids=range(9),
)
def test_a_file_as_it_is_really_saved_reads_like_a_clean_one(content):
    assert marks(content) == {"suite::결제": "F", "suite::b": "P"}
    assert read(content).notes[0].message == "잔액 부족"


def test_a_file_that_is_cut_off_anywhere_is_refused_with_its_line():
    whole = KOREAN.encode()
    for end in range(1, len(whole)):
        line = whole.count(b"\n", 0, end) + 1
        assert why_not(KOREAN, whole[:end]).startswith(f"report, line {line}: The file is cut off")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "It is empty"),
        ("PASSED 3 tests", "not JUnit XML"),
        ("<html><body/></html>", "begins with <html>"),
        ('<testsuites tests="0"/>', "no test case."),
        ('<testsuite tests="6" failures="1"/>', "header counts 6"),
        ("\n\n<testsuite>\n<testcase></testsuite>", "line 4: This is not well-formed"),
        ("<testsuite><testcase><testcase/></testcase></testsuite>", "inside another"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><testsuite><testcase name="&b;"/></testsuite>', "entities"),
        ('<!DOCTYPE a [<!ENTITY b SYSTEM "file:///none">]><testsuite/>', "entities"),
        ("<testsuite>" * 200, "100 deep"),
        ('<?xml version="1.0" encoding="zlib"?><testsuite/>', "encoding, zlib, is unknown"),
        ('{"format": 2}', "this version"),
        ('{"format":1,"names":["a"],"marks":"","millis":[0]}', "this version"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in why_not(text)


def test_limits(monkeypatch):
    assert "limit of 1 MB" in why_not("<testsuite>" + " " * (1 << 20), most_bytes=1 << 20)
    monkeypatch.setattr(xml_stream, "_LONGEST_TAG", 1000)
    assert "One tag is over" in why_not(f'<testsuite name="{"a" * 2000}')
    monkeypatch.setattr(junit_cases, "MOST_RESULTS", 1)
    assert "over 500,000 test cases" in why_not(KOREAN)


def test_long_names_are_shortened_and_stay_apart():
    names = read(junit.suite(junit.case("a" * 5000 + "1"), junit.case("a" * 5000 + "2"))).names
    assert (len(set(names)), max(map(len, names)) <= 1000) == (2, True)


def test_counts_are_of_the_cases_and_a_header_that_disagrees_is_pointed_out():
    report = read('<testsuite tests="9" failures="2"><testcase name="a"/></testsuite>')
    assert (report.counts.passed, report.counts.failed) == (1, 0)
    assert "header counts failures" in report.warnings[0].en
    assert (report.names, report.marks) == (["a", "(error)"], "PE")


def test_several_files_are_one_report_and_a_failure_in_any_stands():
    first, second = junit.report(a="F", b="P"), junit.report(a="P", c="S")
    for files in ([first, second], [second, first, "<testsuite/>", first]):
        assert marks(*files) == {"suite::a": "M", "suite::b": "P", "suite::c": "S"}
        assert (read(*files).counts.passed, read(*files).counts.failed) == (2, 1)
    assert read(first, second).fingerprint() == read(second, first).fingerprint()


def test_properties_give_markers_and_measurements():
    text = """<testsuite><testcase name="a"><properties><property name="matrix" value="A-1, B-2"/>
    <property name="measure:heap" value="{}"/></properties></testcase></testsuite>"""
    report = read(text.format("24,5 KB"))
    assert (report.markers(), str(report.measurements[0])) == ({"a": ["A-1", "B-2"]}, "24.5 KB")
    assert "line 2: The measurement measure:heap" in why_not(text.format("245,000"))


@seed(1)
@QUICKLY
@given(
    st.dictionaries(
        st.text(st.characters(exclude_categories=["C"]), min_size=1),
        st.sampled_from("PRFESH"),
        min_size=1,
    ),
    st.sampled_from(["utf-8", "utf-16"]),
    st.integers(12, 200),
)
def test_any_names_come_through_whatever_the_chunks(results, encoding, chunk):
    text = junit.suite(*(junit.case(name, mark) for name, mark in results.items()))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(source, "_CHUNK", chunk)
        report = read(text.replace("Traceback", "&#x1B;").encode(encoding))
    again = Report.unpacked(report.packed())
    assert (again.names, again.marks) == (
        [f"suite::{n}" for n in results],
        "".join(results.values()),
    )


def test_a_report_that_has_been_read_does_not_wait_for_the_garbage_collector():
    file = Source("report", io.BytesIO(b'<testsuite><testcase name="a"/></testsuite>'), 1000)
    watched = weakref.ref(file)
    read_reports([file])
    del file
    assert watched() is None
