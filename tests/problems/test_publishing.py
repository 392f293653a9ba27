"""Writing, checking and publishing problems on a server."""

import threading

import pytest

from qa_arena.judge import Result
from qa_arena.problems import _admin_routes, _publishing
from tests.arena import ok, refused
from tests.fee_problem import DEAR, GOLDEN, HALF, LATE, content

PROBLEMS = "/api/admin/problems"
FEE, LIVE = f"{PROBLEMS}/fee", "/api/v1/problems/fee"

BROKEN = DEAR | {"buggy_code": f"{GOLDEN}_x = 1 / 0\n"}
UNFAIR = {
    "misses the bug late": {"reference_suite": HALF},
    "has no bugs": {"buggy_implementations": []},
    "The bug dear": {"buggy_implementations": [DEAR | {"buggy_code": "def ("}]},
    "does not import": {"golden_code": f"{GOLDEN}1 / 0\n", "reference_suite": ""},
    "bug dear does not import": {"buggy_implementations": [BROKEN]},
    "any suite would catch it": {"buggy_implementations": [BROKEN], "reference_suite": ""},
}


def test_a_draft_is_read_back_as_it_was_written(admin):
    created = admin.draft()
    read = admin.read(f"{PROBLEMS}/{created['id']}")
    assert (read["status"], read["version"], read["published_version"]) == ("draft", 1, None)
    for name, value in content(buggy_implementations=read["buggy_implementations"]).items():
        assert read[name] == value
    assert read["buggy_implementations"][1].items() >= LATE.items()


def test_a_bad_draft_names_its_field(admin):
    def fault(**changes):
        return refused(admin.post(PROBLEMS, json=content(**changes)))

    admin.draft()
    assert fault() == (409, "slug")
    assert fault(slug="12") == fault(slug="Not a slug") == (422, "slug")
    assert fault(difficulty="Brutal") == (422, "difficulty")
    weightless = [DEAR, LATE | {"weight": 0}]
    assert fault(buggy_implementations=weightless) == (422, "buggy_implementations.1.weight")
    assert fault(buggy_implementations=[DEAR, DEAR]) == (422, "buggy_implementations")


def test_what_was_read_can_be_changed_and_sent_back(admin):
    admin.draft(skills=None, difficulty=None)
    assert ok(admin.put(FEE, json=admin.read(FEE) | {"title": "Postage"}))["version"] == 2
    assert admin.read(FEE).items() >= {"title": "Postage", "difficulty": "Easy"}.items()


def test_an_authors_versions_and_checks_have_a_rate(admin, clock, monkeypatch):
    monkeypatch.setattr(_admin_routes, "_VERSIONS", _admin_routes._VERSIONS._replace(tokens=1))
    monkeypatch.setattr(_publishing, "_CHECKS", _publishing._CHECKS._replace(tokens=1))
    admin.draft(golden_code="def")  # its check needs no judge
    assert "the limit is 1 in 1 h" in admin.post(PROBLEMS, json=content(slug="b")).json()["detail"]
    assert refused(admin.put(FEE, json=content(title="Postage"))) == (429,)
    assert [admin.post(f"{FEE}/check").status_code for _ in "12"] == [200, 429]


def test_a_bad_slug_is_told_the_rule(admin):
    assert "joined by hyphens" in admin.post(PROBLEMS, json=content(slug="a_b")).json()["detail"]


def test_code_too_deep_to_compare_is_only_a_warning(admin):
    deep = f"def deep(x={'1+' * 400}1): ...\n"
    bug = DEAR | {"buggy_code": DEAR["buggy_code"] + deep}
    admin.draft(golden_code=GOLDEN + deep, buggy_implementations=[bug])
    assert "nested too deeply" in admin.publish()["warnings"][0]


def test_a_request_does_not_wait_while_too_many_do(arena, admin, monkeypatch):
    admin.draft()
    arena.configure(patience=3600)
    monkeypatch.setattr("qa_arena.backends._api._WAITERS", threading.Semaphore(0))
    with arena.paused():
        ok(admin.post(f"{FEE}/publish"), 202)


def test_a_repeated_creation_makes_one_problem(admin):
    key = {"Idempotency-Key": "k"}
    first, second = (ok(admin.post(PROBLEMS, json=content(), headers=key), 201) for _ in range(2))
    assert first == second
    assert admin.read(PROBLEMS)["total"] == 1


def test_a_fair_problem_is_published_before_the_answer(fee):
    assert (fee["status"], fee["published_version"], fee["warnings"]) == ("published", 1, [])
    assert fee["check"]["caught_by"] == {"dear": "test_10", "late": "test_50"}


@pytest.mark.parametrize(("fault", "changes"), UNFAIR.items(), ids=UNFAIR)
def test_an_unfair_problem_is_not_published(admin, fault, changes):
    admin.draft(**changes)
    answer = admin.post(f"{FEE}/publish")
    assert refused(answer) == (422, "check")
    assert fault in answer.json()["detail"]
    assert admin.read(FEE)["status"] == "draft"


def test_faults_are_told_in_the_readers_language(admin):
    admin.draft(reference_suite=HALF)
    admin.post(f"{FEE}/check")
    admin.headers["Accept-Language"] = "ko"
    (fault,) = admin.read(FEE)["check"]["faults"]
    assert fault.startswith("기준 테스트가 버그 late")


def test_findings_may_be_larger_than_an_item_of_the_store(admin):
    names = [f"{'가' * 3000}{number}" for number in range(60)]
    odd = LATE | {"buggy_code": LATE["buggy_code"] + "".join(f"{name} = 1\n" for name in names)}
    admin.draft(buggy_implementations=[odd])
    answer = admin.publish()
    assert (answer["status"], len(answer["warnings"])) == ("published", 50)


def test_the_managed_list_is_searched_and_filtered(admin, fee):
    admin.draft(slug="tax", title="Tax, rounded")

    def found(**params):
        return [row["slug"] for row in admin.read(PROBLEMS, **params)["items"]]

    assert found() == ["tax", "fee"]
    assert found(search="ROUNDED") == found(status="draft") == ["tax"]
    assert found(search="rounded", status="published") == []


def test_no_reference_suite_is_only_a_warning(admin):
    listed = '__all__ = ["fee"]\n'
    bug = DEAR | {"buggy_code": listed + DEAR["buggy_code"].rstrip()}
    admin.draft(golden_code=listed + GOLDEN, buggy_implementations=[bug], reference_suite="")
    answer = admin.publish()
    assert answer["status"] == "published"
    assert "no reference suite" in answer["warnings"][0]


def test_an_authors_code_runs_in_the_sandbox(admin, tmp_path):
    mark = tmp_path / "mark"
    admin.draft(golden_code=f"open({str(mark)!r}, 'w')\n{GOLDEN}")
    assert refused(admin.post(f"{FEE}/publish"))[0] == 422
    assert not mark.exists()


def test_a_check_alone_publishes_nothing(admin):
    admin.draft()
    answer = ok(admin.post(f"{FEE}/check"))
    assert (answer["check"]["status"], answer["status"]) == ("PASSED", "draft")


def test_a_check_that_could_not_run_can_be_tried_again(arena, admin, monkeypatch):
    admin.draft()
    with monkeypatch.context() as patch:
        patch.setattr(arena, "run", lambda shard: Result("ERROR", 0, 0, 0, 0, 0))
        assert refused(admin.post(f"{FEE}/publish")) == (503,)
    assert admin.publish()["status"] == "published"


def test_a_slow_check_answers_202_and_publishing_follows(arena, admin):
    admin.draft()
    with arena.paused():
        for _ in range(2):
            assert ok(admin.post(f"{FEE}/publish"), 202)["check"]["status"] == "PENDING"
        assert admin.read("/api/admin/queue")["waiting_count"] == 1
    assert admin.read(FEE)["status"] == "published"


def test_an_edit_during_the_check_calls_publishing_off(arena, admin):
    admin.draft()
    with arena.paused():
        ok(admin.post(f"{FEE}/publish"), 202)
        admin.revise(title="Unchecked")
    assert admin.read(FEE)["status"] == "draft"


def test_archiving_during_the_check_calls_publishing_off(arena, admin):
    admin.draft()
    with arena.paused():
        for _ in range(2):
            ok(admin.post(f"{FEE}/publish"), 202)
            ok(admin.post(f"{FEE}/archive"))
    assert admin.read(FEE)["status"] == "archived"


def test_learners_keep_the_published_version_until_the_next_is_published(admin, fee):
    assert admin.revise()["version"] == 1
    assert admin.revise(title="Postage")["version"] == 2
    assert admin.read(LIVE)["title"] == "Fee"
    admin.publish()
    assert (admin.read(LIVE)["title"], admin.read(FEE, version=1)["title"]) == ("Postage", "Fee")
    events = admin.read_all("/api/admin/audit", subject=f"problem:{fee['id']}")
    assert [(event["action"], event["new"]["live"]) for event in events] == [
        ("problem.publish", 2),
        ("problem.update", 1),
        ("problem.publish", 1),
        ("problem.create", None),
    ]


def test_an_edit_of_a_stale_version_is_refused(admin):
    admin.draft()
    admin.revise(title="Mine", base_version=1)
    stale = content(title="Theirs", base_version=1)
    assert refused(admin.put(FEE, json=stale)) == (409, "base_version")


def test_a_slug_changes_only_until_it_is_published(admin):
    admin.draft()
    admin.revise(slug="postage")
    assert refused(admin.get(FEE)) == (404,)
    admin.publish("postage")
    assert refused(admin.put(f"{PROBLEMS}/postage", json=content())) == (422, "slug")


def test_an_author_manages_only_their_own_problems(arena, fee):
    author = arena.person("author")
    author.draft(slug="mine")
    assert [row["slug"] for row in author.read(PROBLEMS)["items"]] == ["mine"]
    answers = [author.get(FEE), author.get(f"{FEE}/kill-rates"), author.put(FEE, json=content())]
    answers += [author.post(f"{FEE}/{verb}") for verb in ("check", "publish", "archive")]
    assert [refused(answer) for answer in answers] == [(404,)] * 6
