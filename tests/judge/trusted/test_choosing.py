"""Which mutants are graded: the target's files, `--since` and ignore comments."""

import subprocess
from pathlib import Path

import pytest

from qa_arena.judge import BadInput, load_repository
from tests.shell import environment, write

LINES = "".join(f"name_{number} = other\n" for number in range(1, 11))


def git(*arguments):
    identity = ["-c", "user.name=Ann", "-c", "user.email=ann@example.org"]
    subprocess.run(["git", *identity, *arguments], env=environment(), check=True)


def commit(project, files):
    write(project, files)
    git("add", ".")
    git("commit", "-qm", "Change")


def chosen(target="src", since=None):
    return [bug.id for _, bug in load_repository(Path("."), Path(target), since).scored]


def test_tests_and_what_is_installed_are_never_mutated(project):
    others = ["shop/test_a.py", "shop/a_test.py", "shop/conftest.py", "shop/tests/data.py"]
    others += ["shop/check_a.py", "env/lib/a.py", ".hidden/a.py", "setup.py", "build/lib/a.py"]
    write(project, dict.fromkeys(["shop/a.py", *others], "a = b"))
    write(project, {"env/pyvenv.cfg": "", "pytest.ini": "[pytest]\npython_files = check_*.py"})
    assert chosen(".") == ["shop/a.py:statement-1"]


def test_a_file_that_is_not_python_is_left_out_aloud(project):
    write(project, {"src/a.py": "a = b", "src/template.py": "{% if %}"})
    (warning,) = load_repository(project, project / "src").warnings
    assert warning.startswith("Left out of the score: src/template.py, line 1 is not valid Python")


def test_since_takes_this_branchs_lines_committed_or_not(project):
    git("init", "-qb", "main")
    names = ["kept", "edited", "old name", "on_main"]
    commit(project, {f"src/{name}.py": LINES.replace("other", name[:3]) for name in names})
    git("checkout", "-qb", "work")
    git("checkout", "-q", "main")
    commit(project, {"src/on_main.py": "a = b"})
    git("checkout", "-q", "work")
    git("mv", "src/old name.py", "src/새 name.py")
    commit(project, {"src/새 name.py": LINES.replace("other", "old").replace("_3", "_three")})
    edited = LINES.replace("other", "edi").replace("name_2 = edi\n", "").replace("_9", "_nine")
    write(project, {"src/edited.py": edited, "src/untracked.py": "a = b"})
    (project / "src/kept.py").touch()
    index = (project / ".git/index").read_bytes()
    assert chosen(since="main") == [
        "src/edited.py:statement-8",
        "src/untracked.py:statement-1",
        "src/새 name.py:statement-3",
    ]
    assert (project / ".git/index").read_bytes() == index


def test_since_says_what_is_wrong(project, monkeypatch):
    write(project, {"src/a.py": "a = b"})
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(project.parent))
    with pytest.raises(BadInput, match="needs a git repository"):
        chosen(since="main")
    git("init", "-qb", "main")
    commit(project, {})
    commit(project, {"src/a.py": "a = c"})
    with pytest.raises(BadInput, match=r"no commit named '--output=x'\.$"):
        chosen(since="--output=x")
    git("clone", "-q", "--depth=1", project.as_uri(), "../shallow")
    monkeypatch.chdir("../shallow")
    with pytest.raises(BadInput, match="This clone is shallow"):
        chosen(since="HEAD~1")


@pytest.mark.parametrize(
    ("comment", "ignored", "warning"),
    [
        ("ignore why", "statement-1 boundary-1 comparison-1 constant-1 constant-1.2", ""),
        ("ignore[boundary, constant.2]: why # other", "boundary-1 constant-1.2", ""),
        ("ignore[constant.1] why # qa-arena: ignore[boundary] why", "boundary-1 constant-1", ""),
        ("ignore[boundary]  # other", "", "gives no reason"),
        ("ignore[bounds] why", "", "names no operator with 'bounds'"),
        ("ignore[return] why", "", "is stale"),
    ],
)
def test_an_ignore_needs_a_reason_and_a_mutant(project, comment, ignored, warning):
    write(project, {"a.py": f"a = b < 5  # qa-arena: {comment}\n'# qa-arena: ignore'"})
    repository = load_repository(project, project / "a.py")
    found = {m.bug.id[5:]: m.ignore.reason for m in repository.mutants if m.ignore}
    assert found == dict.fromkeys(ignored.split(), "why")
    assert [warning in said for said in repository.warnings] == [True] * bool(warning)
