import re

import pytest

from qa_arena.problems import bundled_problems, check_problem
from tests.one_lane import OneLane
from tests.shell import run
from tests.sweeps import sampled

PROBLEMS = bundled_problems()
HANGUL = re.compile("[가-힣]")
each_problem = pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.slug)


def test_the_problems_go_from_easy_to_hard_and_teach_every_skill():
    assert len(PROBLEMS) >= 42
    assert list(dict.fromkeys(p.difficulty for p in PROBLEMS)) == ["Easy", "Medium", "Hard"]
    assert {bug.skill for problem in PROBLEMS for bug in problem.bugs} >= {
        *("boundaries", "equivalence-classes", "decision-tables", "exceptions", "state"),
        *("dates", "money", "unicode", "aliasing"),
    }


@pytest.mark.parametrize(
    "skill",
    ["state", "parsing", "retries", "mocks", "properties", "rounding", "time-zones", "pagination"],
)
def test_a_topic_has_problems_from_easy_to_hard(skill):
    levels = {p.difficulty for p in PROBLEMS if any(bug.skill == skill for bug in p.bugs)}
    assert levels == {"Easy", "Medium", "Hard"}


def test_no_problem_needs_a_time_zone_database():
    for problem in PROBLEMS:
        code = (problem.golden, problem.template, problem.reference, *problem.also_correct)
        assert "zoneinfo" not in "".join([*code, *(bug.code for bug in problem.bugs)])


@pytest.mark.parametrize(
    ("slug", "test"),
    [
        ("build-order", "assert build_order({'a': [], 'b': []}) == ['a', 'b']"),
        ("endless-feed", "f = Feed(); f.post(5); f.post(6); assert f.page(1)[1] == '6:2'"),
        ("page-ranges", "pytest.raises(ValueError, parse_pages, '9', 1).match('out of range')"),
    ],
)
def test_a_suite_may_not_assert_what_a_description_leaves_open(tmp_path, slug, test):
    suite = f"import pytest\nfrom target import *\ndef test_it():\n    {test}\n"
    (tmp_path / "test_mine.py").write_text(suite)
    graded = run(f"grade test_mine.py --problem {slug} --json", tmp_path).json
    assert graded["cause"] == "over_specified"


@pytest.mark.parametrize("problem", sampled(PROBLEMS, every=10, id=lambda one: one.slug))
def test_a_bundled_problem_is_fair(problem, judge, monkeypatch):
    monkeypatch.setenv("QA_ARENA_TIME_LIMIT", "600")  # for a browser, on a busy machine
    monkeypatch.setattr("qa_arena.sheets._arena.proof.FEWEST_CONTROLS", 1)  # each is a page load
    check = check_problem(problem, OneLane(judge))
    assert (check.error, check.faults, check.reference_score) == (None, [], 100)
    assert 30 <= check.template_score < 100


@each_problem
def test_a_bundled_problem_has_six_bugs_or_more_and_speaks_both_languages(problem):
    assert len(problem.bugs) >= 6
    about_bugs = [text for bug in problem.bugs for text in (bug.description, bug.hint)]
    for text in (problem.title, problem.description, *about_bugs):
        assert HANGUL.search(text.ko)
        assert re.search("[a-z]", text.en)
        assert text.en != text.ko
