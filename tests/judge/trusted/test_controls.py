"""A kill is the mutant's doing, and a suite that cannot be gone by gets no score."""

import pytest

from qa_arena.judge import grade_repository

CODE = {
    "src/fees.py": """
        def fee(total):
            total += 0  # try: statement
            return total + 3  # try: arithmetic
        """
}


@pytest.mark.parametrize(("failing", "jobs"), [("runs > 4", 2), ("runs > 4 and runs % 2", 1)])
def test_a_flaky_test_catches_nothing_and_an_honest_one_still_does(grade, tmp_path, failing, jobs):
    (tmp_path / "runs").mkdir()
    suite = f"""
        import os, uuid, fees
        def test_flaky():
            fees.fee(1)
            os.mkdir({str(tmp_path / "runs")!r} + "/" + uuid.uuid4().hex)
            runs = len(os.listdir({str(tmp_path / "runs")!r}))
            assert not ({failing})
        def test_honest(): assert fees.fee(1) == 4
        """
    result = grade({**CODE, "tests/test_fees.py": suite}, jobs=jobs)
    assert [m.killed_by for m in result.mutants] == [None, "tests/test_fees.py::test_honest"]
    assert result.flaky == ["tests/test_fees.py::test_flaky"]


def test_tests_that_share_a_file_outside_the_project_run_as_one_job(grade, tmp_path):
    suite = f"""
        import fees
        def test_log():
            with open({str(tmp_path / "log")!r}, "w") as log:
                print(fees.fee(1), file=log)
        """
    result = grade({**CODE, "tests/test_fees.py": suite}, jobs=2)
    assert result.killed_mutants == 0
    assert result.warnings == [f"The tests use {tmp_path / 'log'}, so they ran as one job."]


@pytest.mark.parametrize(
    ("suite", "cause", "words"),
    [
        ("import fees\ndef test_it(): assert fees.fee(1) == 5", "test_failed", "assert 4 == 5"),
        ("import fess", "import_failed", "No module named 'fess'"),
        ("import os\ndef test_it(): os._exit(0)", "left_early", "test_it ended the run"),
        ("def test_it(): pass", "nothing_tested", "No test imports or runs anything in"),
    ],
)
def test_why_there_is_no_score(grade, suite, cause, words):
    result = grade({**CODE, "tests/test_fees.py": suite})
    assert (result.status, result.score, result.cause) == ("FAILURE", 0, cause)
    assert words in result.message


def test_a_target_that_is_imported_from_elsewhere_is_named(grade, project):
    suite = f"""
        import sys
        sys.path.insert(0, {str(project / "src")!r})
        import fees
        def test_it(): assert fees.fee(1) == 4
        """
    result = grade({**CODE, "tests/test_fees.py": suite})
    assert result.cause == "nothing_tested"
    assert f"fees from {project / 'src' / 'fees.py'}" in result.message
    assert not list(project.rglob("__pycache__"))


def test_a_target_that_is_a_plugin_comes_before_its_installed_copy(load, tmp_path, monkeypatch):
    files = {
        "pytest.ini": "[pytest]\naddopts = -p fees",
        "../installed/fees.py": CODE["src/fees.py"],
        "src/fees.py": "FEE = 3  # try: constant",
        "tests/test_fees.py": "import fees\ndef test_it(): assert fees.FEE == 3",
    }
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    result = grade_repository(load(files), jobs=1)
    assert (result.killed_mutants, result.total_mutants) == (1, 1)
    assert f"fees is also installed, at {tmp_path / 'installed'}" in result.warnings[0]
