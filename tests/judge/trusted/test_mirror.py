import shutil
import subprocess

from qa_arena.judge._trusted.layout import find_layout
from qa_arena.judge._trusted.mirror import Mirror
from tests.shell import write

from .test_choosing import commit, git


def mirror_of(project, tmp_path):
    mirror = Mirror(find_layout(project, project / "src"), tmp_path / "scratch", tmp_path / "none")
    mirror.build()
    return mirror


def test_what_tests_did_is_taken_back_and_no_link_is_written_through(project, tmp_path):
    write(project, {"src/a.py": "a = 1", "data/rates": "1", "notes": "n"})
    (project / "alias").symlink_to(project / "notes")
    mirror = mirror_of(project, tmp_path)
    write(mirror.root, {"alias": "changed", "new/file": ""})
    for name in ("data", "src"):
        shutil.rmtree(mirror.root / name)
    (mirror.root / "src").symlink_to(project / "src")
    with mirror.holding({project / "src/a.py": "a = 2"}):
        assert (mirror.root / "src/a.py").read_text() == "a = 2"
        assert (project / "src/a.py").read_text() == "a = 1"

    def contents(folder):
        return {p.relative_to(folder): p.is_file() and p.read_text() for p in folder.rglob("*")}

    assert contents(mirror.root) == contents(project)
    assert (project / "notes").read_text() == "n"


def test_a_project_in_a_larger_checkout_sees_its_neighbours_and_history(project, tmp_path):
    git("init", "-qb", "main")
    commit(project, {"shared/rates": "1", "part/pytest.ini": "", "part/src/a.py": ""})
    mirror = mirror_of(project / "part", tmp_path)
    assert (mirror.root / "../shared/rates").read_text() == "1"
    assert subprocess.check_output(["git", "log", "--format=%s"], cwd=mirror.root) == b"Change\n"
