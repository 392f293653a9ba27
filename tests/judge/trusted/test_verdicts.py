"""Code that is hard to mutate in a running process gets plain pytest's verdicts."""

import contextlib

from qa_arena.judge import Suite, grade_repository
from tests.oracle import Oracle

AWKWARD = {
    "pytest.ini": "[pytest]\npythonpath = src\npython_functions = test_ check_",
    "src/shop/__init__.py": "",
    "src/shop/lazy.py": "LATE = 5  # try: constant",
    "src/shop/tool.py": "import sys\nprint(int(sys.argv[1]) + 1)  # try: arithmetic",
    "src/shop/core.py": """
        import functools, os

        SIZES = [1, 2]  # try: constant
        TABLE, LOG = {}, []

        def fill():
            TABLE["a"] = 1

        def look_up():
            fill()  # try: statement
            return TABLE["a"]

        @functools.cache
        def cached():
            return 7  # try: constant

        def connect():
            return {"open": True}  # try: return

        def note():
            LOG.append("noted")  # try: statement

        def adder(by=3):  # try: constant
            def add(to):
                return to + by  # try: arithmetic
            return add

        add = adder()

        def nothing():
            return
            yield  # try: statement

        class Base:
            def __init__(self):
                self.__size = 1  # try: constant
            def size(self):
                return self.__size

        class Box(Base):
            def __init__(self):
                super().__init__()  # try: statement

        def in_thread(into):
            into.append(1)  # try: statement

        async def later():
            return 1  # try: return

        def save():
            open("saved.txt", "w").close()  # try: statement

        def leave(code, stays):
            if not stays:  # try: logic
                os._exit(code)

        def leave_quietly(stays):
            if not stays:  # try: logic
                os._exit(0)

        def safely(action):
            try:
                return action()
            except OSError:  # try: exception
                return None
        """,
    "tests/conftest.py": """
        import pytest
        from shop import core

        @pytest.fixture(scope="session")
        def connection():
            return core.connect()
        """,
    "tests/test_shop.py": """
        import os, subprocess, sys, threading
        import pytest
        from shop import core

        def test_save():
            core.save()
            assert os.path.exists("saved.txt")

        def test_fill(): core.fill()
        def test_look_up(): assert core.look_up() == 1
        def test_first_use(connection): core.cached(), core.note()
        def test_cached(): assert core.cached() == 7
        def test_connection(connection): assert connection["open"]
        def test_noted_before(): assert core.LOG
        def check_add(): assert core.add(1) == 4
        def test_nothing(): assert list(core.nothing()) == []
        def test_box(): assert core.Box().size() == 1
        def test_later(): assert pytest.raises(StopIteration, core.later().send, None).value.value
        def test_leave(): core.leave(3, True), core.leave_quietly(True), core.safely(int)
        def test_lazy_import(): import shop.lazy
        def test_lazy_value(): assert sys.modules["shop.lazy"].LATE == 5

        @pytest.mark.parametrize("size", core.SIZES)
        def test_size(size): assert size > 0

        def test_thread():
            thread = threading.Thread(target=core.in_thread, args=[found := []])
            thread.start(), thread.join()
            assert found

        def test_tool():
            command = [sys.executable, "-ISB", "src/shop/tool.py", "1"]
            assert subprocess.check_output(command) == b"2\\n"
        """,
}


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_every_verdict_is_plain_pytests_and_the_project_is_left_as_it_was(project, load):
    repository = load(AWKWARD)
    before = snapshot(project)
    result = grade_repository(repository, jobs=2)
    assert snapshot(project) == before
    assert (result.status, result.flaky, result.warnings) == ("SUCCESS", [], [])

    suite = Suite("tests", {name: (project / name).read_bytes() for name in AWKWARD})
    expected = {}
    with contextlib.closing(Oracle()) as oracle:
        for name in {target.file for target, _ in repository.scored}:
            targets, bugs = zip(*(m for m in repository.scored if m[0].file == name), strict=True)
            expected |= oracle.outcomes(suite, targets[0], bugs)
    assert len(expected) == sum(text.count("# try:") for text in AWKWARD.values())
    assert {mutant.id: mutant.outcome for mutant in result.mutants} == expected

    by_id = {mutant.id.removeprefix("src/shop/core.py:"): mutant for mutant in result.mutants}
    assert {id: mutant.reason for id, mutant in by_id.items() if mutant.reason} == {
        "constant-3": "not_noticed",
        "statement-10": "not_noticed",  # its test fails on it alone, and passes after test_fill
        "logic-58": "not_noticed",  # pytest's status is 0
        "exception-64": "not_reached",
    }
    assert by_id["constant-15"].killed_by == "tests/test_shop.py::test_cached"
    assert by_id["logic-54"].witness.kind == "crash"


def test_a_hang_and_a_blow_up_are_caught_and_a_slower_mutant_is_not(grade):
    result = grade(
        {
            "src/waits.py": """
                import time
                def wait(is_ready):
                    while not is_ready:  # try: logic
                        time.sleep(1)
                def pause():
                    time.sleep(0.0)  # try: constant
                def hoard(is_done):
                    if not is_done:  # try: logic
                        bytes(1 << 60)
                """,
            "tests/test_waits.py": """
                import waits
                def test_all(): waits.wait(True), waits.pause(), waits.hoard(True)
                """,
        },
        time_limit=2,
    )
    assert [mutant.outcome for mutant in result.mutants] == ["killed", "survived", "killed"]
    assert result.mutants[0].witness.kind == "hang"


def test_a_fixtures_thread_and_its_files_are_there_for_every_mutant(grade):
    result = grade(
        {
            "src/sums.py": """
                def double(n):
                    n += 0  # try: statement
                    return n + n  # try: arithmetic
                def halve(n):
                    n += 0  # try: statement
                    return n // 2  # try: return
                """,
            "tests/test_sums.py": """
                from concurrent.futures import ThreadPoolExecutor
                import pytest, sums

                @pytest.fixture(scope="session")
                def ledger(tmp_path_factory):
                    (file := tmp_path_factory.mktemp("books") / "ledger").write_text("")
                    return file

                @pytest.fixture(scope="session")
                def pool():
                    with ThreadPoolExecutor(1) as pool:
                        yield pool

                def test_ledger(ledger): assert ledger.exists()
                def test_halve(ledger):
                    ledger.unlink()
                    assert sums.halve(4) == 2
                def test_pool(pool): pool.submit(int).result()
                def test_double(pool): assert pool.submit(sums.double, 2).result() == 4
                """,
        }
    )
    assert [mutant.outcome for mutant in result.mutants] == ["survived", "killed"] * 2
    assert result.flaky == []
