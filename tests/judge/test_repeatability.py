import os
import subprocess
import sys

import pytest

from qa_arena.judge import Bug, Options, Suite, Target, make_mutants
from tests.judge import programs
from tests.judge.case import as_generated


@pytest.fixture
def busy_machine():
    # They end with this process, also if it is killed.
    command = [sys.executable, "-c", f"import os\nwhile os.getppid() == {os.getpid()}: pass"]
    spinners = [subprocess.Popen(command) for _ in os.sched_getaffinity(0)]
    yield
    for spinner in spinners:
        spinner.kill()
        spinner.wait()


@pytest.mark.usefixtures("busy_machine")
def test_gradings_on_a_busy_machine_give_the_same_result(judge, request):
    suite, target = programs.make(3)
    source = target.source
    hangs = source.replace("def rule(a, b):", "def rule(a, b):\n    while True: pass")
    dawdles = source.replace("history = []", "history = [] * sum(range(1_000_000))")
    mutants = make_mutants(target)[::5]
    times = 10 if request.config.getoption("wide") else 3
    if not request.config.getoption("wide"):
        # A generator with no end takes four times as long as all the others together.
        mutants = [bug for bug in mutants if "b -= 2" in bug.apply(source)]
    bugs = [
        *mutants,
        as_generated(Bug.from_source("hangs", source, hangs)),
        as_generated(Bug.from_source("dawdles", source, dawdles)),
    ]

    first, *others = (
        judge.grade(suite, target, bugs, Options(checkpoints_above=4)) for _ in range(times)
    )

    assert [mutant.outcome for mutant in first.mutants[-2:]] == ["killed", "survived"]
    assert others == [first] * (times - 1)


def test_a_coin_earns_nothing(judge):
    golden = "def add(a, b):\n    return a + b\n"
    sources = [golden.replace("b\n", f"b + {n}\n") for n in range(1, 9)]
    bugs = [Bug.from_source(f"{n}", golden, source) for n, source in enumerate(sources)]
    # To go unnoticed it has to pass ten reruns or more: about one chance in sixty million.
    suite = Suite.from_source(
        "import os, target\ndef test():\n    target.add(1, 2)\n    assert os.urandom(1)[0] < 43"
    )
    gradings = (judge.grade(suite, Target(golden), bugs, Options(jobs=1)) for _ in range(200))

    lucky = next(result for result in gradings if result.status == "SUCCESS")

    assert (lucky.score, lucky.flaky) == (30, ["test_suite.py::test"])
