import gc

import pytest
from hypothesis.internal.conjecture import providers

from qa_arena.judge._inputs import default_jobs
from qa_arena.problems import open_judge
from tests import once


def pytest_addoption(parser):
    parser.addoption(
        "--every-mutant",
        action="store_true",
        help="Run the wide sweeps in full: every mutant of real code, and more generated code.",
    )


def pytest_configure(config):
    # Hypothesis also tries the constants of whichever modules are loaded. Even with a seed, its
    # examples would then depend on the tests that this worker happened to run before.
    if not config.getoption("every_mutant"):
        providers._get_local_constants = lambda: providers._local_constants
    # With moto and the service loaded, searching for garbage at the default rate is slow.
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a test often waits for a process or a time limit."""
    return default_jobs() + 1


@pytest.fixture(scope="session", autouse=True)
def _folder_of_the_run(tmp_path_factory, worker_id):
    base = tmp_path_factory.getbasetemp()
    once.folder = base if worker_id == "master" else base.parent


@pytest.fixture(scope="session")
def judge():
    """One warm judge for a whole test process, with every guard that the machine has."""
    with open_judge() as warm:
        yield warm
