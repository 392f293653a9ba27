import pytest

from qa_arena.judge import grade_repository, load_repository
from tests.shell import write


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty project, as the current folder. Its pytest loads only the plugins that it names."""
    folder = tmp_path / "my project"
    write(folder, {"pytest.ini": "[pytest]"})
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    for name in ("VIRTUAL_ENV", "PYTHONPATH", "PYTEST_ADDOPTS"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def load(project):
    def load(files, target="src"):
        """Only the mutants that their line asks for, as with `# try: statement`. Runs are slow."""
        write(project, files)
        repository = load_repository(project / "tests", project / target)
        repository.mutants[:] = filter(_is_asked_for, repository.mutants)
        return repository

    return load


@pytest.fixture
def grade(load):
    return lambda files, jobs=1, **options: grade_repository(load(files), jobs=jobs, **options)


def _is_asked_for(mutant):
    source, bug = mutant.target.source, mutant.bug
    asked = source.split("\n")[bug.line(source) - 1].partition("# try:")[2].split()
    return bug.operator in asked and "." not in bug.id.rpartition(":")[2]
