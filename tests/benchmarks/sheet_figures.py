"""Sheets: verdicts against model-written labels, and speed against a direct script."""

import csv
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

from qa_arena.sheets import _demo
from tests import shell
from tests.sheets.admin import site as django_admin

from .timing import Figure, in_turns

APPS = Path(_demo.__file__).parent
ADMIN = Path(django_admin.__file__).parent
RUNS = 5


def sheet(command, folder, data, more=""):
    return shell.run(f"sheet {command} {folder}/cases.csv --data {data} --json {more}", data).json


def verdicts_on(app, bugs, data, more=""):
    with _demo.serving(app, bugs) as url:
        more += f" --url {url} --accounts {APPS / app}/accounts.yaml"
        run = sheet("run", APPS / app, data, more)
    return {result["id"]: result["verdict"] for result in run["results"]}


def labels_of(app):
    with (APPS / app / "cases.csv").open(encoding="utf-8") as file:
        return {next(iter(row.values())): row for row in csv.DictReader(file)}


def due(label, bugs):
    """A case that needs a person must never pass by itself."""
    fails = "Fail" in (label.get("Status"), label.get("수행결과"))
    if fails or {*bugs} & {*label["Fails With"].split()}:
        return "fail"
    return "needs_review" if label["Triage"] == "person" else "pass"


def verdicts():
    pairs, unsteady, triaged = [], [], []
    with tempfile.TemporaryDirectory() as data:
        for app, every_bug in _demo.APPS.items():
            labels = labels_of(app)
            for case in sheet("plan", APPS / app, data)["cases"]:
                triaged.append(case["triage"] == labels[case["id"]]["Triage"])
            for bugs in ([], [*every_bug]):
                # Side by side, each on an app of its own, so that their timing differs the more.
                with ThreadPoolExecutor(RUNS) as pool:
                    runs = [*pool.map(verdicts_on, [app] * RUNS, [bugs] * RUNS, [data] * RUNS)]
                unsteady += [id for id in labels if len({run[id] for run in runs}) > 1]
                pairs += [(id, due(labels[id], bugs), run[id]) for run in runs for id in labels]
    false_passes = sorted({id for id, right, got in pairs if got == "pass" != right})
    false_fails = sorted({id for id, right, got in pairs if got == "fail" != right})
    decided = sum(got in ("pass", "fail") for _, _, got in pairs)
    size = f"{len(triaged)} cases, on sound apps and with all bugs, {RUNS} runs of each"
    yield Figure("sheets: false passes", len(false_passes), "", f"{size} {false_passes}", at_most=0)
    yield Figure("sheets: false fails", len(false_fails), "", f"{false_fails}")
    yield Figure("sheets: cases whose verdict varied", len(unsteady), "", f"{unsteady}", at_most=0)
    yield Figure("sheets: decided with no model", 100 * decided / len(pairs), "%", "", at_least=85)
    yield Figure(
        "sheets: triage agreement", 100 * sum(triaged) / len(triaged), "%", "", at_least=90
    )


def admin():
    with django_admin.running() as origin, tempfile.TemporaryDirectory() as data:
        more = f"--url {origin}/admin/ --accounts {ADMIN}/accounts.yaml"
        score = sheet("measure", ADMIN, data, more)
    rest = f"of 30; {score['held']} held, {score['false_fail']} false fails"
    yield Figure("Django's admin: decided rightly", score["agree"], "", rest, at_least=24)
    yield Figure("Django's admin: false passes", score["false_pass"], "", "", at_most=0)


def speed():
    """Both are whole processes, with a fresh context and a sign-in for each case."""
    for app in _demo.APPS:
        with tempfile.TemporaryDirectory() as data:
            yield _speed_on(app, data)


def _speed_on(app, data):
    folder, accounts = APPS / app, f"--accounts {APPS / app}/accounts.yaml"
    sheet("export", folder, data, f"--playwright {data}/direct {accounts}")
    ids = [id for id, label in labels_of(app).items() if due(label, []) == "pass"][::3]
    first = verdicts_on(app, [], data, " ".join(f"--only {id}" for id in ids))
    ids = [id for id in ids if first[id] == "pass"]
    # A script that fails spends its time waiting, so only cases that both pass are timed.
    report = _direct(app, ids, data).stdout
    ids = [id for id in ids if f"PASSED test_sheet.py::{_test_of(id)}" in report]
    only = " ".join(f"--only {id}" for id in ids)

    def ours():
        with _demo.serving(app) as url:
            assert sheet("run", folder, data, f"--url {url} {accounts} {only}")["counts"][
                "pass"
            ] == len(ids)

    def direct():
        _direct(app, ids, data).check_returncode()

    seconds, direct_seconds = in_turns(ours, direct)
    detail = f"{len(ids)} cases: {seconds:.1f} s against {direct_seconds:.1f} s"
    return Figure(
        f"a sheet on {app} / a direct script", seconds / direct_seconds, "x", detail, at_most=1.3
    )


def _test_of(id):
    return f"test_{id.lower().replace('-', '_')}_"


def _direct(app, ids, data):
    """The export is plain Playwright: locators by role, and `expect`."""
    accounts = yaml.safe_load((APPS / app / "accounts.yaml").read_text(encoding="utf-8"))
    variables = {
        f"{role}_{key}".upper(): account[key]
        for role, account in [("account", accounts[0]), *((one["role"], one) for one in accounts)]
        for key in ("username", "password")
    }
    # Its one wait with a fixed part would flatter us.
    conftest = Path(data, "direct/conftest.py")
    conftest.write_text(conftest.read_text().replace('"networkidle"', '"load"'))
    options = ["-q", "-rp", "--disable-plugin-autoload", "-k", " or ".join(map(_test_of, ids))]
    with _demo.serving(app) as url:
        return subprocess.run(
            [sys.executable, "-m", "pytest", *options],
            cwd=Path(data, "direct"),
            env={**os.environ, **variables, "APP_URL": url},
            capture_output=True,
            text=True,
        )
