import gc
import json
import os
import shlex
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest
from typer.testing import CliRunner

from qa_arena.entrypoints.cli import build_app
from qa_arena.history._commands import checkout
from tests import shell
from tests.homes import laptop_only
from tests.loopback import serving

from . import junit
from .github import GitHub

NEXT_WEEK = (datetime.now(UTC) + timedelta(days=7)).date()


@pytest.fixture
def run(tmp_path, monkeypatch):
    """In this process, on a data folder unless the variables name a server."""
    monkeypatch.chdir(tmp_path)
    for name in [*os.environ]:
        if (
            name.startswith(("QA_ARENA_", "GITHUB_", "GH_", "CI"))
            or name in checkout._COMMITS + checkout._BRANCHES
        ):
            monkeypatch.delenv(name)
    usual = {"QA_ARENA_PROJECT": "shop", "QA_ARENA_LANG": "en", "XDG_CONFIG_HOME": str(tmp_path)}

    def run(line, code=0, **variables):
        arguments = shlex.split(line)
        place = {} if "QA_ARENA_SERVER" in variables else {"QA_ARENA_DATA": "data"}
        done = CliRunner().invoke(
            build_app(arguments[0]),
            arguments,
            env=usual | place | variables,
            catch_exceptions=False,
        )
        assert done.exit_code == code, done.output
        return json.loads(done.stdout) if "--json" in line else done.output

    yield run
    gc.enable()


def git(*arguments):
    identity = ["-c", "user.name=a", "-c", "user.email=a@example.com"]
    return subprocess.check_output(["git", *identity, *arguments], text=True).strip()


def test_real_reports_of_pytest_and_coverage_go_through_the_gate(tmp_path):
    suite = """
        import pytest

        @pytest.mark.matrix("PAY-1")
        def test_pays(record_property):
            record_property("measure:latency", "12 ms")

        def test_ships_abroad():
            assert 1 == 2
            assert "never reached"

        @pytest.mark.skip
        def test_bills(): ...

        def test_refunds(missing_fixture): ...
    """
    plan = "- {id: PAY-1, priority: P0}\n- {id: SHIP-1, priority: P0, title: Ships abroad}"
    shell.write(tmp_path, {"test_shop.py": suite, "plan.yaml": plan})
    pytest_line = (
        "run --include=test_* -m pytest --disable-plugin-autoload -p qa_arena --junitxml=out/j.xml"
    )
    for line in (pytest_line, "xml -o out/coverage.xml"):
        subprocess.run([sys.executable, "-m", "coverage", *line.split()], cwd=tmp_path)
    place = "--project shop --commit c1 --data data"

    done = shell.run(f"history import out {place} --json", tmp_path)
    assert (done.code, done.json) == (0, {"passed": 1, "failed": 1, "errors": 1, "skipped": 1})
    shell.run(f"history matrix plan.yaml {place}", tmp_path)
    done = shell.run(f"gate {place} --markdown gate.md", tmp_path)
    assert (done.code, "PAY-1" in done.out) == (1, False)
    assert "blocked  The P0 test SHIP-1 (Ships abroad) failed.  [p0:SHIP-1]" in done.out
    assert (tmp_path / "gate.md").read_text().startswith("### ❌ The gate blocks: shop c1")


def test_a_mutation_score_is_recorded_for_the_gate(run, tmp_path):
    files = {
        "src/fees.py": "def fee(total):\n    return total > 50",
        "tests/test_fees.py": "from fees import fee\ndef test_fee():\n    assert fee(60) is True",
        "pytest.ini": "[pytest]\npythonpath = src\naddopts = --disable-plugin-autoload",
        "r.xml": junit.report(a="P"),
    }
    shell.write(tmp_path, files)
    line = (
        "grade tests --target src --trusted --jobs 1 --json --project shop --commit c1 --data data"
    )
    result = shell.run(line, tmp_path).json
    run("history import r.xml --commit c1")
    run("history rules min_mutation_score=100")
    blocked = run("gate --json", code=1)["checks"][0]
    assert 0 < result["killed_mutants"] < result["total_mutants"]
    assert blocked["details"] == [f"src: {result['killed_mutants']}/{result['total_mutants']}"]


def test_a_teams_week_on_a_data_folder(run, tmp_path):
    for number, marks in enumerate(["PPP", "FFP", "PFP"]):
        (tmp_path / "r.xml").write_text(
            junit.report(number, **dict(zip("abc", marks, strict=True)))
        )
        run(f"history import r.xml --commit c{min(number, 1)} --measure heap=2KB")
    assert "imported before" in run("history import r.xml --commit c1 --measure heap=2KB")
    assert len(run("history runs").splitlines()) == 4
    assert "2 × it broke" in run("history run 2")
    flaky = run("history flaky")
    assert "Broken (1)\n  suite::b\n" in flaky
    assert "failed and passed at c1, run 2, 3" in flaky
    assert "failed 1 of 3 runs: 33.3% (95% interval 6.1% to 79.2%)" in run("history test a")
    assert "불안정 (1)" in run("history flaky --lang ko")

    assert "[pass-rate]\n    suite::b" in run("gate", code=1)
    assert "needs a test, --owner" in run("history quarantine b", code=2)
    run(f"history quarantine b --owner Pay --reason Slow --until {NEXT_WEEK}")
    assert "Pay" in run("history quarantine")
    assert run("gate --json")["passed"]
    run("history unquarantine b")
    rules = run("history rules min-pass-rate=50% 'budgets=heap<1 KB; heap>=2B' --json")
    assert (rules["min_pass_rate"], rules["budgets"]) == (50, ["heap < 1 KB", "heap >= 2 B"])
    waiver = run(f"history waive budget:heap --reason Known --until {NEXT_WEEK} --json")
    assert "operator" in run("history waive")
    assert "Waived: Known" in run("gate")
    run("history release v1")
    assert "v1" in run("history release")
    run(f"history unwaive {waiver['id']}")
    assert run("history rules budgets= min_pass_rate= --json")["min_pass_rate"] == 100

    (tmp_path / "plan.csv").write_text("ID,Match,Component\nU-1,a,Cart\nU-2,z,Cart")
    run("history matrix plan.csv")
    assert "2 planned, 1 present, 1 passing" in run("history matrix")
    assert "Defect 1 (low, open): b: it broke" in run("defect open b --severity LOW")
    run("defect change 1 --status acknowledged")
    assert "next release" in run("defect list")
    with serving(github := GitHub()) as url:
        for is_new in (True, False):
            line = f"defect export --repository acme/shop --api-url {url} --json"
            assert run(line, GITHUB_TOKEN=GitHub.TOKEN)["items"][0]["is_new"] is is_new
    assert github.issues[0]["html_url"] in run("defect show 1")
    run("history remove-run 1")
    assert run("audit verify --json")["is_intact"]


@laptop_only
def test_ci_sends_to_a_server_with_the_projects_token(run, arena, tmp_path, monkeypatch):
    monkeypatch.setattr("qa_arena.client._calling._PIECE_BYTES", 100)
    (tmp_path / "r.xml").write_text(junit.report(a="P"))
    arena.member("kim")
    with serving(lambda *call: arena.site(*call)) as url:
        own = arena.person().headers["authorization"].removeprefix("Bearer ")
        owner = {"QA_ARENA_SERVER": url, "QA_ARENA_TOKEN": own}
        run("history import r.xml --commit c1 --run-id 7 --part 1/2", **owner)
        issued = run("project add-token ci --json", **owner)
        ci = owner | {"QA_ARENA_TOKEN": issued["token"], "GITHUB_SHA": "c1"}
        assert "missing part 2 of 2" in run("gate", code=1, **ci)
        run("history import r.xml --run-id 7 --part 2/2", **ci)
        assert "The gate passes: c1" in run("gate", **ci)
        assert "no project called other" in run("history import r.xml --project other", 2, **ci)
        assert "needs the role owner" in run("history rules min_pass_rate=0", 2, **ci)

        run("project add-member kim --role viewer", **owner)
        assert "viewer" in run("project members", **owner)
        run("project remove-member kim", **owner)
        assert issued["id"] in run("project tokens", **owner)
        run(f"project revoke-token {issued['id']}", **owner)
        run("gate", code=2, **ci)
        run("history import r.xml --project 장바구니", **owner)
        run("project create second", **owner)
        assert "--yes" in run("project delete shop", code=2, **owner)
        run("project delete shop --yes", **owner)
        projects = run("project list --json", **owner)["items"]
        assert [one["name"] for one in projects] == ["second", "장바구니"]


def test_commit_and_branch_come_from_the_ci_or_else_from_git(run, tmp_path):
    def origin(**variables):
        (tmp_path / "r.xml").write_text(junit.report(os.urandom(4).hex(), a="P"))
        run("history import '*.xml'", **variables)
        latest = run("history runs --json")["items"][0]
        return latest["commit"], latest["branch"], latest["is_dirty"]

    assert origin() == ("", "", False)
    git("init", "-qb", "trunk")
    (tmp_path / "code.py").touch()
    git("add", "code.py")
    git("commit", "-qm", "Begin")
    assert origin() == (git("rev-parse", "HEAD"), "trunk", False)
    (tmp_path / "code.py").write_text("changed = True")
    assert origin()[2]
    run("history import r.xml --commit trunk --env mac")
    assert run("history runs --json")["items"][0]["is_dirty"]
    assert origin(GITHUB_SHA="a", GITHUB_HEAD_REF="fix", GITHUB_REF_NAME="1/merge") == (
        "a",
        "fix",
        False,
    )
    assert origin(GIT_COMMIT="b", GIT_BRANCH="origin/main") == ("b", "main", False)


def test_each_packages_coverage_is_of_its_own_files(run, tmp_path):
    for package, lines in (("a", "11"), ("b", "00")):
        files = {"src/cart/main.py": "", "coverage/lcov.info": junit.lcov(cart=lines)}
        shell.write(tmp_path / package, files)
    assert "Line coverage: 50.0%" in run("history import a/coverage b/coverage")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("history import", "Name the reports"),
        ("history import none.xml", "none.xml does not exist"),
        ("history import empty", "empty holds no JUnit XML"),
        ("history import r.xml cut.xml", "cut.xml, line 4: The file is cut off"),
        ("history import r.xml --part 2", "--part is like 2/4"),
        ("history import r.xml --part 2/3", "--part: part K of N needs a run's id"),
        ("history import r.xml --part 0/3 --run-id 1", "--part: must be 1 or more"),
        ("history import r.xml --measure heap", "--measure is like"),
        ("history import r.xml --project a/b", "A project's name has"),
        ("history rules speed=3", "The rules are p0_must_pass"),
        ("gate --data nowhere", "nowhere is not a data folder"),
    ],
)
def test_bad_input_exits_with_2_and_names_its_cause(run, tmp_path, line, cause):
    report = junit.report(a="P")
    shell.write(tmp_path, {"r.xml": report, "cut.xml": report[:-5], "empty/pom.xml": "<project/>"})
    assert cause in run(line, code=2)
