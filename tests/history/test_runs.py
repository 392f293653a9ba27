import base64
import gzip
import shutil
from concurrent.futures import ThreadPoolExecutor

from qa_arena.history import _intake
from tests.arena import ok, refused
from tests.homes import laptop_only

from . import junit
from .team import events

REPORT = junit.report(a="P", b="F", c="E", d="S", e="R")


def encoded(content):
    return base64.b64encode(content).decode()


def test_a_run_has_counts_coverage_results_and_an_audit_record(team, admin):
    run = team.send(REPORT, junit.lcov(cart="1101"), commit="ABCDEF12", environment="linux")
    assert run["counts"] == {"passed": 2, "failed": 1, "errors": 1, "skipped": 1}
    assert (run["commit"], run["coverage"], run["retried"], run["seconds"]) == (
        "abcdef12",
        75,
        1,
        5,
    )
    assert team.read("/runs/1")["causes"] == [
        {"cause": "it broke", "count": 2, "tests": ["suite::b", "suite::c"]}
    ]
    results = team.person.read_all(f"{team.path}/runs/1/results", page_size=2)
    assert [one["outcome"] for one in results] == [
        "error",
        "failed",
        "retried",
        "passed",
        "skipped",
    ]
    assert len(team.read("/runs/1/results", outcome="failed", search="::B")["items"]) == 1
    assert events(admin, "run.import")[0]["new"] == {"run": 1, "part": 1, "commit": "abcdef12"}


def test_the_same_upload_twice_is_one_run(team):
    team.send(REPORT)
    again = ok(team.try_send(REPORT), 200)
    assert (again["is_repeat"], again["run"]["number"]) == (True, 1)
    assert team.send(REPORT, commit="c2")["number"] == 2
    assert team.send(REPORT, environment="mac")["number"] == 3


@laptop_only
def test_one_bad_file_keeps_the_whole_upload_out(team):
    answer = team.try_send(REPORT, REPORT[:-9])
    assert (refused(answer), answer.json()["detail"][:13]) == ((422, "files"), "file1, line 8")
    assert refused(team.try_send()) == (422, "files")
    assert refused(team.try_send(REPORT, part=2, parts=3)) == (422, "body")
    assert refused(team.try_send(REPORT, branch="a\nb")) == (422, "branch")
    assert team.read("/runs")["items"] == []


def test_shards_join_into_one_run(team):
    shard = {"run_id": "77", "parts": 3}
    first = team.send(junit.report(a="P"), junit.lcov(cart="100"), part=3, **shard)
    assert (first["missing_parts"], first["coverage"]) == ([1, 2], None)
    assert refused(team.try_send(REPORT, run_id="77", parts=2)) == (409, "parts")
    assert refused(team.try_send(REPORT, commit="c2", **shard)) == (409, "commit")
    team.run({"b": "F"}, part=1, **shard)
    run = team.send(junit.report(c="P"), junit.lcov(cart="111"), part=2, **shard)
    assert (run["number"], run["missing_parts"], run["coverage"]) == (1, [], 100)
    assert (run["counts"]["passed"], team.statuses()) == (2, {"suite::b": "broken"})
    assert team.run({"a": "P"}, environment="mac", **shard)["number"] == 2


@laptop_only
def test_a_part_that_comes_again_is_a_rerun_that_forgets_no_failure(team):
    team.run({"a": "F", "b": "F", "c": "F", "d": "P"}, run_id="77")
    team.run({"a": "P", "b": "S"}, run_id="77")
    results = {one["test"][-1]: one["outcome"] for one in team.read("/runs/1/results")["items"]}
    assert results == {"a": "retried", "b": "failed", "c": "failed", "d": "passed"}
    assert team.statuses()["suite::a"] == "flaky"


@laptop_only
def test_shards_that_arrive_at_once_are_all_kept(team):
    with ThreadPoolExecutor(6) as pool:
        list(
            pool.map(
                lambda k: team.run({f"t{k}": "R", f"u{k}": "P"}, run_id="7", part=k, parts=6),
                range(1, 7),
            )
        )
    (run,) = team.read("/runs")["items"]
    assert (run["counts"]["passed"], run["missing_parts"], len(team.statuses())) == (12, [], 6)


def test_a_large_file_comes_gzipped_and_in_pieces(team, arena, clock):
    packed = gzip.compress(REPORT.encode("utf-16"))
    forgotten = ok(team.post("/pieces", base64="QUJD"), 201)["id"]
    clock.seconds += 25 * 3600
    piece = ok(team.post("/pieces", base64=encoded(packed[:50])), 201)["id"]
    body = {"files": [{"name": "r.gz", "pieces": [piece], "base64": encoded(packed[50:])}]}
    assert ok(team.post("/runs", **body), 201)["counts"]["passed"] == 2
    assert (piece in arena.dump(), forgotten in arena.dump()) == (False, False)
    cut = team.post("/runs", files=[{"name": "r.gz", "base64": encoded(packed[:-9])}])
    assert cut.json()["detail"] == "r.gz: Its gzip is damaged or cut off."


def test_a_run_costs_a_few_writes_however_many_results_it_has(team, arena, monkeypatch):
    written, commit = [], arena.store._commit
    monkeypatch.setattr(arena.store, "_commit", lambda ws: (written.extend(ws), commit(ws)))
    team.run({f"test_{number}": "PPPF"[number % 4] for number in range(2000)})
    assert len(written) <= 15
    assert sum(write.size for write in written) < 20_000


@laptop_only
def test_findings_are_made_again_if_an_import_died_or_they_were_lost(team, arena, monkeypatch):
    team.run({"a": "P"})
    monkeypatch.setattr(_intake, "catch_up", lambda *_, **__: None)
    team.run({"a": "F"})
    assert team.read("/dashboard")["findings"]["flaky"] == 1
    shutil.rmtree(next(arena.blobs.root.glob("projects/*/analyses")))
    assert team.statuses() == {"suite::a": "flaky"}


@laptop_only
def test_the_dashboard_reads_no_blob_and_shows_a_branchs_runs(team, arena, monkeypatch):
    for commit, branch in (("c1", "main"), ("c2", "topic"), ("c3", "main")):
        team.run({"a": "F" if commit == "c3" else "P"}, commit=commit, branch=branch)
    monkeypatch.setattr(arena.blobs, "get", None)
    dashboard = team.read("/dashboard", branch="main")
    assert [run["number"] for run in dashboard["runs"]] == [3, 1]
    assert (dashboard["branches"], dashboard["costliest"][0]["since"]) == (["main", "topic"], "c3")


def test_a_run_that_is_removed_counts_no_more(team, admin):
    team.run({"a": "P"})
    team.send(REPORT)
    ok(team.post("/runs/2/removal", reason="another project's"))
    assert (team.statuses(), team.blocks(), refused(team.get("/runs/2"))) == ({}, {}, (404,))
    assert events(admin, "run.remove")[0]["old"]["failures"] == 2
    assert team.send(REPORT)["number"] == 3


@laptop_only
def test_the_grid_and_a_tests_page(team):
    team.run({"a": "P", "b": "X", "c": "P"}, environment="linux")
    team.run({"b": "P", "c": "F", "d": "S"}, commit="c2", environment="linux")
    team.run({"a": "P"}, commit="c2", environment="mac")
    grid = team.read("/grid", environment="linux", page_size=3)
    assert [(row["test"][-1], row["outcomes"], row["status"]) for row in grid["items"]] == [
        ("c", ["passed", "failed"], "broken"),
        ("b", ["failed", "passed"], "fixed"),
        ("a", ["passed", None], None),
    ]
    assert (grid["total"], [run["run"] for run in grid["runs"]]) == (4, [1, 2])
    page = team.read("/test", name="b")
    assert [one["outcome"] for one in page["results"]] == ["passed", "failed"]
    assert (page["shown"]["failed_tries"], page["failure_rate"]["rate"]) == (3, 0.5)
    assert team.read("/test", name="suite::b", run=2)["shown"]["outcome"] == "passed"
    assert refused(team.get("/test", name="z")) == (404, "test")


@laptop_only
def test_a_project_with_no_runs_has_empty_pages(team):
    for page in ("/runs", "/grid", "/findings", "/quarantine", "/defects", "/releases"):
        assert team.read(page)["items"] == []
    assert (team.read("/dashboard")["runs"], team.read("/matrix")["tests"]) == ([], [])
