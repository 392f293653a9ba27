"""`grade --trusted` on real packages with their own tests, beside plain pytest and mutmut."""

import contextlib
import hashlib
import json
import os
import random
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from qa_arena.judge import load_repository

from .judge_speed import BIN, CORES
from .timing import Figure


class Package(NamedTuple):
    name: str
    version: str
    suite: str
    target: str
    sha256: str


PACKAGES = [
    Package(
        "schedule",
        "1.2.2",
        "test_schedule.py",
        "schedule",
        "15fe9c75fe5fd9b9627f3f19cc0ef1420508f9f9a46f45cd0769ef75ede5f0b7",
    ),
    Package(
        "cachetools",
        "5.5.2",
        "tests",
        "src/cachetools",
        "1a661caa9175d26759571b2e19580f9d6393969e5dfca11fdb1f947a23e640d4",
    ),
]
SAMPLE = 50
PLAIN_SECONDS = 60
BUILD = Path(__file__).parents[2] / "build" / "repository-benchmark"


def against_pytest_and_mutmut():
    python = _environment()
    for package in PACKAGES:
        yield from _compare(package, python)


def _compare(package, python):
    archive, suite, target = _archive(package), package.suite, package.target
    with tempfile.TemporaryDirectory() as scratch:
        ours, theirs = (_unpacked(archive, Path(scratch, name)) for name in ("ours", "theirs"))
        with (theirs / "setup.cfg").open("a") as settings:
            settings.write(f"\n[mutmut]\nsource_paths={target}\nalso_copy={suite}\n")
        grade = [BIN / "qa-arena", "grade", suite, "--target", target, "--trusted", "--json"]
        output, *our_times = _timed([*grade, "--python", python, f"--jobs={CORES}"], ours)
        mutmut = [python.with_name("mutmut"), "run", "--max-children", str(CORES)]
        _, *their_times = _timed(mutmut, theirs)

        result = json.loads(output)
        assert (result["warnings"], result["flaky"]) == ([], [])
        wrong = disagreements(result, ours, suite, target, python)
        detail = " ".join(
            [f"of a sample of {SAMPLE} from {package.name} {package.version}", *wrong]
        )
        yield Figure("--trusted agrees with plain pytest", SAMPLE - len(wrong), "", detail, SAMPLE)

        files = (json.loads(file.read_text()) for file in theirs.glob("mutants/**/*.py.meta"))
        codes = [code for file in files for code in file["exit_code_by_key"].values()]
        assert None not in codes
    counts = result["total_mutants"], len(codes)
    clocks = zip(("a second", "a CPU second"), our_times, their_times, (1.5, 0), strict=True)
    for clock, our_time, their_time, goal in clocks:
        ratio = (counts[0] / our_time) / (counts[1] / their_time)
        detail = f"{counts[0]} in {our_time:.0f} s, mutmut {counts[1]} in {their_time:.0f} s"
        yield Figure(f"mutants {clock}, --trusted / mutmut", ratio, "x", detail, goal)


def disagreements(result, project, suite, target, python):
    """The mutants of a seeded sample on which plain pytest says otherwise."""
    outcomes = {mutant["id"]: mutant["outcome"] for mutant in result["mutants"]}
    with contextlib.chdir(project):
        mutants = load_repository(Path(suite), Path(target)).mutants
    assert plain_outcome(project, suite, None, python) == "survived"

    def differs(mutant):
        return plain_outcome(project, suite, mutant, python) != outcomes[mutant.bug.id]

    sample = random.Random(0).sample(mutants, SAMPLE)
    with ThreadPoolExecutor(CORES) as pool:
        found = zip(sample, pool.map(differs, sample), strict=True)
        return [mutant.bug.id for mutant, is_wrong in found if is_wrong]


def plain_outcome(project, suite, mutant, python):
    """A new `python -m pytest` in a new copy, with the file edited. A hang is a failure."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(project, Path(scratch, "project"))
        if mutant:
            edited = mutant.bug.apply(mutant.target.source)
            (copy / mutant.target.file).write_text(edited, encoding="utf-8")
        command = [python, "-m", "pytest", "-xq", "--tb=no", suite]
        environment = {**os.environ, "PYTHONPATH": str(copy / "src"), "PYTHONHASHSEED": "0"}
        try:
            done = subprocess.run(
                command, cwd=copy, env=environment, capture_output=True, timeout=PLAIN_SECONDS
            )
        except subprocess.TimeoutExpired:
            return "killed"
    return "killed" if done.returncode else "survived"


def _archive(package):
    name, release = package.name, package.version
    archive = BUILD / f"{name}-{release}.tar.gz"
    if not archive.exists():
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "-d", BUILD]
        subprocess.run([*download, "--no-binary", name, f"{name}=={release}"], check=True)
    assert hashlib.sha256(archive.read_bytes()).hexdigest() == package.sha256
    return archive


def _environment():
    """Both tools get the same one, without the plugins that our own tests need."""
    python, uv = BUILD / "venv" / "bin" / "python", BIN / "uv"
    if not python.exists():
        subprocess.run([uv, "venv", "-q", "--python", sys.executable, BUILD / "venv"], check=True)
    wanted = [f"{name}=={version(name)}" for name in ("pytest", "mutmut")]
    install = [uv, "pip", "install", "-q", "--compile-bytecode", "--python", python]
    subprocess.run([*install, *wanted, "pytz"], check=True)
    return python


def _unpacked(archive, folder):
    with tarfile.open(archive) as files:
        files.extractall(folder)  # its hash is pinned, and Python 3.11.2 has no `filter`
    return folder / archive.name.removesuffix(".tar.gz")


def _timed(command, folder):
    """Its output, its seconds, and the CPU seconds of all its processes."""
    before, start = os.times(), time.perf_counter()
    output = subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout
    return output, time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4])
