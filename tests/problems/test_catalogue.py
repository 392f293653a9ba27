"""What visitors see of problems."""

from qa_arena.problems import bundled_problems, load_bank
from tests.arena import ok, refused
from tests.homes import laptop_only

PROBLEMS = "/api/v1/problems"


def test_the_catalogue_is_searched_filtered_and_paged(arena, admin, fee):
    admin.draft(slug="tax", title="Tax, rounded", title_ko="", difficulty="hard", tags=["Money"])
    admin.publish("tax")
    admin.draft(slug="unfinished")

    def found(**params):
        page = arena.visitor().read(PROBLEMS, **params)
        return page["total"], *(item["slug"] for item in page["items"])

    assert found() == found(tag="boundaries") == (2, "fee", "tax")
    assert found(page=2, page_size=1) == (2, "tax")
    assert found(page=9) == (2,)
    assert found(difficulty="HARD") == found(tag="money") == (1, "tax")
    assert found(search="ROUNDED tax") == found(search="tax, rounded") == (1, "tax")
    assert found(search="배송") == (1, "fee")
    assert found(search="tax, gone") == found(search="fee", difficulty="Hard") == (0,)


def test_a_problem_is_of_the_kind_code_unless_it_says_device(arena, admin, fee):
    admin.draft(slug="lamp", kind="device")
    admin.publish("lamp")

    def found(**params):
        items = arena.visitor().read(PROBLEMS, **params)["items"]
        return {item["slug"]: item["kind"] for item in items}

    assert found() == found(kind="") == {"fee": "code", "lamp": "device"}
    assert found(kind="device") == {"lamp": "device"}
    assert found(kind="code") == {"fee": "code"}
    assert arena.visitor().read(f"{PROBLEMS}/lamp")["kind"] == "device"


def test_a_problem_is_read_by_id_or_slug_in_either_language(arena, fee):
    visitor = arena.visitor()
    english = visitor.read(f"{PROBLEMS}/{fee['id']}")
    assert english == visitor.read(f"{PROBLEMS}/fee")
    assert (english["title"], english["total_mutants"]) == ("Fee", 2)
    visitor.headers["Accept-Language"] = "ko"
    assert visitor.read(f"{PROBLEMS}/fee") == english | {"title": "배송비"}


def test_drafts_and_archived_problems_are_hidden_from_learners(arena, admin):
    learner, submission = arena.person(), {"problem_id": "fee", "code": ""}

    def statuses():
        answers = [learner.get(f"{PROBLEMS}/fee{rest}") for rest in ("", "/leaderboard")]
        answers.append(learner.post("/api/v1/submissions", json=submission))
        return [learner.read(PROBLEMS)["total"], *(answer.status_code for answer in answers)]

    admin.draft()
    assert statuses() == [0, 404, 404, 404]
    admin.publish()
    assert statuses() == [1, 200, 200, 202]
    ok(admin.post("/api/admin/problems/fee/archive"))
    assert statuses() == [0, 404, 404, 404]
    assert len(learner.read("/api/v1/submissions")["items"]) == 1
    admin.publish()
    assert statuses() == [1, 200, 200, 202]


def test_odd_names_find_no_problem(arena, fee):
    for name in ("0", "-1", "9" * 30, "x" * 3000, "%C3%A9", "a%20b", "%00"):
        assert refused(arena.visitor().get(f"{PROBLEMS}/{name}")) == (404,)


@laptop_only
def test_the_bank_loads_once_and_leaves_an_admins_changes_alone(arena, admin):
    load_bank(arena.home)
    ok(admin.post("/api/admin/problems/order-book/archive"))
    admin.draft()
    before = arena.dump()
    load_bank(arena.home)
    assert arena.dump() == before
    assert admin.read(PROBLEMS)["total"] == len(bundled_problems()) - 1
