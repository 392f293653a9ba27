"""Test history: how well it tells flaky from broken, and what importing and reading cost."""

import itertools
import json
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.arena import Arena, ok
from tests.history import junit
from tests.history.ledgers import Past
from tests.history.simulation import NAMES, Simulation
from tests.homes import on_moto
from tests.served import COMMAND, Served

from .timing import Figure, in_turns

_SEEDS = range(100, 110)  # the rules were worked out on others
_RESULTS = 100_000
_BARE_PARSE = "import sys, xml.etree.ElementTree as tree; tree.parse(sys.argv[1])"


def flaky():
    ours, plain = [], []
    for seed, half_of in itertools.product(_SEEDS, ("runs", "tests")):
        simulation, past = Simulation(seed, half_of), Past()
        for run in simulation.runs:
            marks = dict(zip(NAMES, run.marks, strict=True))
            past.run(marks, commit=run.commit, environment=run.environment)
        found = past.findings().values()
        ours.append(simulation.score({f.test for f in found if f.status in ("flaky", "suspected")}))
        plain.append(simulation.by_flip_count(range(1, 41)))
    for name, goal in (("precision", 98), ("recall", 90)):
        scores = [100 * getattr(score, name) for score in ours]
        detail = f"the worst of {len(ours)}; mean {statistics.mean(scores):.1f}"
        yield Figure(f"flaky and suspected: {name}", min(scores), "%", detail, at_least=goal)
    means = {
        threshold: [
            100 * statistics.mean(part) for part in zip(*(p[threshold] for p in plain), strict=True)
        ]
        for threshold in plain[0]
    }
    best = max(means, key=lambda threshold: statistics.harmonic_mean(means[threshold]))
    for threshold in (1, 6, best):
        precision, recall = means[threshold]
        name = f"plain count of {threshold} flips: precision"
        yield Figure(name, precision, "%", f"at a recall of {recall:.1f}")


def _large_report(results):
    """As pytest writes it. One in a hundred fails, and as many are skipped."""
    chance = random.Random(results)
    cases = (
        junit.case(
            f"test_keeps_rule_{number // 10}[case{number % 10}]",
            chance.choices("PFS", (98, 1, 1))[0],
            f"AssertionError: total is {number}",
            round(chance.expovariate(20), 3),
            f"tests.area_{number // 5000}.test_module_{number // 100}",
        )
        for number in range(results)
    )
    return junit.suite(*cases, name="pytest")


def importing():
    with tempfile.TemporaryDirectory() as scratch, Served(Path(scratch, "served")) as site:
        (file := Path(scratch, "report.xml")).write_text(_large_report(_RESULTS))
        numbers, peaks = itertools.count(), []
        environment = site.environment | {"QA_ARENA_TOKEN": site.token()}

        def send(*place):
            command = [COMMAND, "history", "import", file, "--project=big", "--json", *place]
            command += ["--branch=main", f"--commit=c{next(numbers)}"]
            process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)
            counts = json.loads(process.stdout.read())
            peaks.append(os.wait4(process.pid, 0)[2].ru_maxrss / 1024)
            assert sum(counts.values()) == _RESULTS

        bare, to_folder, to_server = in_turns(
            lambda: subprocess.run([sys.executable, "-c", _BARE_PARSE, file], check=True),
            lambda: send("--data", Path(scratch, "data")),
            lambda: send("--server", site.url),
            rounds=7,
        )
    detail = f"{to_folder:.2f} s against {bare:.2f} s"
    yield Figure("import of 100,000 results / bare parse", to_folder / bare, "x", detail, at_most=5)
    yield Figure("the same, through a server", to_server / bare, "x", f"{to_server:.2f} s")
    yield Figure("peak memory of the command", max(peaks), "MB", "", at_most=300)


def dashboard():
    def fill(client, project, runs):
        ok(client.post("/api/v1/projects", json={"name": project}), 201)
        for number, run in zip(range(runs), itertools.cycle(Simulation(1).runs), strict=False):
            text = junit.report(number, **dict(zip(NAMES, run.marks, strict=True)))
            body = {"commit": f"{number // 200}{run.commit}", "environment": run.environment}
            body["files"] = [{"name": "report.xml", "text": text}]
            ok(client.post(f"/api/v1/projects/{project}/runs", json=body), 201)

    def reading(client, project, page):
        return lambda: ok(client.get(f"/api/v1/projects/{project}/{page}"))

    with (
        tempfile.TemporaryDirectory() as scratch,
        Served(Path(scratch, "data")) as site,
        site.client(site.token()) as client,
    ):
        fill(client, "short", 30)
        fill(client, "long", 300)
        for page in ("dashboard", "gate", "findings", "grid"):
            short, long = in_turns(
                *(reading(client, p, page) for p in ("short", "long")), rounds=41
            )
            detail = f"{1000 * long:.0f} ms against {1000 * short:.0f} ms"
            yield Figure(f"{page} at 300 runs / at 30", long / short, "x", detail, at_most=2)


def writes():
    with on_moto() as storage:
        person, written, commit = Arena(storage, None).person(), [], storage.store._commit
        ok(person.post("/api/v1/projects", json={"name": "big"}), 201)
        storage.store._commit = lambda writes: (written.extend(writes), commit(writes))
        body = {"files": [{"name": "report.xml", "text": _large_report(10_000)}]}
        ok(person.post("/api/v1/projects/big/runs", json=body), 201)
    items = [write for write in written if write.action != "check"]
    units = sum(2 * math.ceil(write.size / 1024) for write in written)
    detail = f"at most {units} write units"
    yield Figure("DynamoDB items written for 10,000 results", len(items), "", detail, at_most=100)
