import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from qa_arena.history._coverage import lines_of
from qa_arena.history._measurements import Limit, Measurement, read_budget

from .junit import lcov
from .reading import read, why_not

COBERTURA = r"""<?xml version="1.0" ?>
<!DOCTYPE coverage SYSTEM "coverage-04.dtd">
<coverage line-rate="1"><sources><source>C:\work\src</source></sources><packages><package><classes>
<class filename="cart\Cart.java"><methods><method><lines><line number="1" hits="2"/></lines>
</method></methods><lines><line number="1" hits="2"/><line number="2" hits="0"/></lines></class>
<class filename="cart\Cart.java"><lines><line number="9" hits="1"/></lines></class>
<class filename="cartel\Other.java"><lines><line number="1" hits="0"/></lines></class>
</classes></package></packages></coverage>"""


@pytest.mark.parametrize(
    ("paths", "lines"),
    [(None, (2, 4)), (["src/cart/"], (2, 3)), (["**/Other.*"], (0, 1)), (["art"], (0, 0))],
)
def test_cobertura_is_counted_from_its_lines(paths, lines):
    assert lines_of(read(COBERTURA).coverage, paths) == lines


def test_a_component_is_not_the_folder_that_the_checkout_is_in():
    files = {"lib": "1", "api": "0", "web/api": "1"}
    text = "".join(
        f"SF:/builds/api/{f}/a.js\nDA:1,{hits}\nend_of_record\n" for f, hits in files.items()
    )
    assert lines_of(read(text).coverage, ["api"]) == (0, 1)


def test_lcov_with_checksums_branches_and_windows_line_ends():
    text = (
        "TN:\r\nSF:a.c\r\nFN:1,f\r\nDA:1,1e+06,x\r\nDA:2,0\r\nBRDA:1,0,0,-\r\nLH:9\r\nend_of_record"
    )
    assert lines_of(read(text).coverage) == lines_of(read(text.encode("utf-16")).coverage) == (1, 2)


@seed(1)
@settings(max_examples=30, database=None, deadline=None)
@given(st.lists(st.text("01", min_size=1, max_size=40), min_size=1, max_size=4))
def test_a_line_is_covered_if_any_shard_ran_it(shards):
    run = {line for shard in shards for line, hits in enumerate(shard) if hits == "1"}
    coverage = read(*(lcov(cart=shard) for shard in shards)).coverage
    assert lines_of(coverage) == (len(run), max(map(len, shards)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("SF:a.c\nDA:1,1\n", "line 2: The record of a.c has no end_of_record"),
        ("SF:a.c\nDA:1,1\nSF:b.c\nend_of_record", "line 3: The record of a.c"),
        ("SF:a.c\nDA:1,1\nend_of_record\nS", "line 4"),
        ("TN:\nDA:1,1", "line 2: A line of code needs its file"),
        ("SF:a.c\nDA:99999999,1\nend_of_record", "line 2: A line of code"),
        ("TN:\n", "no coverage"),
        ("<coverage><project><file/></project></coverage>", "no coverage"),
        (COBERTURA[:-20], "line 8: The file is cut off"),
        (COBERTURA.replace('hits="0"', 'hits="few"'), "line 5: A line of code"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in why_not(text)


@pytest.mark.parametrize(
    ("figure", "limit", "is_kept"),
    [
        ("49.9ms", "< 50 ms", True),
        ("0.05 s", "< 50 ms", False),
        ("0,05 s", "≤ 50ms", True),
        ("204800 B", "> 200 KB (no leak)", False),
        ("0.2 MB", "> 200 KB", True),
        ("3", ">= 3", True),
        ("3", "< 50 ms", None),
        ("3 KB", "< 50 ms", None),
    ],
)
def test_a_figure_against_its_limit(figure, limit, is_kept):
    assert Limit.read(limit).is_kept_by(Measurement.read("it", figure)) is is_kept


@pytest.mark.parametrize("text", ["heap", "< 3", "heap > 200,000", "heap = 3", "a < 3 ms or so"])
def test_what_is_no_budget(text):
    assert read_budget(text) is None


def test_a_banner_of_hashes_is_a_comment_before_lcov_and_nothing_before_other_text():
    banner = "# " * 40 + "\n"
    assert lines_of(read(f"{banner}SF:a\nDA:1,1\nend_of_record").coverage) == (1, 1)
    assert "not JUnit XML" in why_not(f"{banner}The log of a build")
