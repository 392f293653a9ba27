"""A problem so small that hundreds of gradings are quick, and the calls that use it."""

import time

PROBLEM = {
    "slug": "doubling",
    "title": "Doubling",
    "description_md": "`double(n)` is twice `n`.\n",
    "golden_code": "def double(n):\n    return n * 2\n",
    "buggy_implementations": [{"buggy_code": "def double(n):\n    return n + 2\n"}],
}
SUITE = "from target import double\n\ndef test_three():\n    assert double(3) == 6\n"
WEAK_SUITE = "from target import double\n\ndef test_two():\n    assert double(2) == 4\n"


def publish(admin):
    admin.post("/api/admin/problems", json=PROBLEM).raise_for_status()
    admin.post("/api/admin/problems/doubling/publish", json={}).raise_for_status()


def send(client, code=SUITE):
    return client.post("/api/v1/submissions", json={"problem_id": "doubling", "code": code})


def submit(client, code=SUITE):
    return send(client, code).raise_for_status().json()["submission_id"]


def graded(client, submission_id):
    def finished():
        found = client.get(f"/api/v1/submissions/{submission_id}").raise_for_status().json()
        return found["status"] not in ("PENDING", "RUNNING") and found

    return eventually(finished)


def eventually(look, longest_pause=1):
    """The limit only keeps a broken server from hanging the run."""
    deadline, pause = time.monotonic() + 180, 0.05
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause := min(1.3 * pause, longest_pause))  # looking slows what it waits for
    return found


def assert_each_is_scored_once(admin, submission_ids, weak=()):
    """Those that are also in `weak` were sent with the weak suite."""
    eventually(lambda: _is_idle(admin.get("/api/admin/queue").json()))
    scores = {one: graded(admin, one)["score"] for one in submission_ids}
    assert scores == {one: 30 if one in weak else 100 for one in submission_ids}
    export = admin.get("/api/admin/audit/export", params={"action": "submission.score"})
    assert {export.text.count(f"submission:{one},") for one in submission_ids} == {1}
    assert admin.get("/api/admin/audit/verification").json()["is_intact"]


def _is_idle(queue):
    return not queue["running"] and not queue["waiting"]
