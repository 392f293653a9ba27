"""Intake and submission rounds."""

import base64

import pytest

from tests.arena import ok, refused
from tests.homes import laptop_only

from .contest import CATEGORIES, PDF, ids, instant, sent

pytestmark = laptop_only

WHY = {"reason": "It came by mail."}


def slot_of(page, round=0):
    return page["documents"][round]["slots"][0]


@pytest.fixture
def due_in_a_minute(contest_of, clock):
    def opened(**config):
        contest = contest_of(intake={"closes_at": instant(clock, 60), **config})
        contest.open("r1")
        return contest

    return opened


def test_submit_project_before_deadline(contest_of, clock):
    contest = contest_of(intake={"closes_at": instant(clock, 60)}, categories=CATEGORIES)
    contest.open("r1")
    assert refused(contest.stranger().post("/entries", title="T", team="T")) == (422, "category")
    clock.seconds += 59
    contest.team(category="concept")
    (row,) = contest.boss.read("/entries")["items"]
    assert (row["category"], row["handed_in"]["r1"]["timing"]) == ("concept", "on_time")


def test_submit_project_after_deadline_under_hard_policy(due_in_a_minute, clock):
    contest = due_in_a_minute(deadline_policy="HARD")
    team = contest.drafted()
    ok(team.upload())
    clock.seconds += 60
    for answer in (
        team.hand_in(),
        team.upload(),
        contest.stranger().post("/entries", title="T", team="T"),
    ):
        assert (refused(answer), "deadline" in answer.json()["detail"]) == ((409,), True)


def test_submit_project_after_deadline_under_flag_policy(due_in_a_minute, clock):
    contest = due_in_a_minute(deadline_policy="FLAG")
    clock.seconds += 3600
    team = contest.team()
    assert team.read(team.own)["documents"][0]["handed_in"]["timing"] == "late"


def test_a_grace_period_accepts_for_a_while(due_in_a_minute, clock):
    contest = due_in_a_minute(deadline_policy="GRACE", grace_minutes=5)
    clock.seconds += 60 + 299
    team = contest.team()
    assert team.read(team.own)["documents"][0]["handed_in"]["timing"] == "in_grace"
    assert team.read()["tasks"][0]["due_at"] == instant(clock, 1).replace("+00:00", "Z")
    clock.seconds += 1
    assert refused(team.upload()) == (409,)


def test_a_late_replacement_makes_an_entry_late_and_a_late_repeat_does_not(due_in_a_minute, clock):
    team = due_in_a_minute(deadline_policy="FLAG").team()
    clock.seconds += 3600
    assert ok(team.hand_in())["documents"][0]["handed_in"]["timing"] == "on_time"
    assert ok(team.upload())["documents"][0]["handed_in"]["timing"] == "late"


def test_submit_with_missing_required_doc(contest_of):
    question = {"key": "age", "title": "Age", "kind": "number", "is_required": True}
    contest = contest_of(intake={"questions": [question]})
    contest.open("r1")
    team, form = contest.drafted(), {"title": "Reef", "team": "Coral"}
    assert refused(team.hand_in()) == (422, "answers.age", "documents.proposal")
    assert refused(team.put(team.own, **form, answers={"age": "old"})) == (422, "answers.age")
    team.set(team.own, **form, answers={"age": "3"})
    ok(team.upload())
    ok(team.hand_in())
    assert refused(team.put(team.own, **form)) == (422, "answers.age")
    assert refused(team.post(f"{team.own}/documents/r1/proposal/removal")) == (409,)


def test_admin_uploads_doc_for_applicant(due_in_a_minute, clock):
    contest = due_in_a_minute()
    team, boss = contest.drafted(), contest.boss
    clock.seconds += 60
    assert refused(boss.put(f"{team.own}/documents/r1/proposal", file=sent())) == (422, "reason")
    kept = slot_of(boss.set(f"{team.own}/documents/r1/proposal", file=sent(), **WHY))["current"]
    username = boss.person.read("/api/v1/me")["username"]
    assert (kept["source"], kept["by"], kept["reason"]) == ("organiser", username, WHY["reason"])
    assert slot_of(team.read(team.own))["current"] == kept | {"reason": ""}
    assert (
        boss.do(f"{team.own}/hand-ins/r1", **WHY)["documents"][0]["handed_in"]["timing"] == "late"
    )


def test_submission_window_not_yet_open(contest_of, clock):
    contest = contest_of(intake={"opens_at": instant(clock, 60)})
    contest.open("r1")
    stranger = contest.stranger()
    assert not stranger.read()["can_enter"]
    assert refused(stranger.post("/entries", title="T", team="T")) == (409,)
    clock.seconds += 60
    assert stranger.do("/entries", title="T", team="T") == {"id": "1"}


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("plan.exe", PDF, "takes only .pdf"),
        ("plan.pdf", b"MZ", "its content is something else"),
        ("plan.pdf", b"", "empty"),
        ("plan.pdf", PDF + bytes(1 << 20), "over 1 MB"),
    ],
    ids=["type", "content", "empty", "size"],
)
def test_a_slot_checks_type_and_size(contest_of, name, content, why):
    contest = contest_of(intake={"max_file_size_mb": 1})
    contest.open("r1")
    answer = contest.drafted().upload(content=content, name=name)
    assert (refused(answer), why in answer.json()["detail"]) == ((422, "file"), True)


def test_a_file_larger_than_a_request_goes_up_and_comes_down_whole(contest_of):
    contest = contest_of()
    contest.open("r1")
    team, content = contest.drafted(), PDF + bytes(range(256)) * (16 << 10)
    halves = (content[: 2 << 20], content[2 << 20 :])
    pieces = [team.do("/pieces", base64=base64.b64encode(one).decode())["id"] for one in halves]
    page = team.set(
        f"{team.own}/documents/r1/proposal", file={"name": "C:\\a\\계획.PDF", "pieces": pieces}
    )
    file = slot_of(page)["current"]["file"]
    assert (file["name"], file["parts"]) == ("계획.PDF", 2)
    assert team.download(f"{team.own}/files/{file['id']}") == content
    assert refused(team.get(f"{team.own}/files/{file['id']}", part=2)) == (404,)


def test_a_file_that_is_sent_as_text_gains_no_byte(contest_of):
    slot = {"key": "notes", "title": "Notes", "types": ["text/plain"]}
    contest = contest_of(intake={"slots": [slot]})
    contest.open("r1")
    team = contest.drafted()
    piece = team.do("/pieces", base64=base64.b64encode(b"Sea ").decode())["id"]
    for pieces, whole in (([], "바다"), ([piece], "Sea 바다")):
        file = {"name": "a.txt", "text": "바다", "pieces": pieces}
        kept = slot_of(team.set(f"{team.own}/documents/r1/notes", file=file))["current"]["file"]
        assert team.download(f"{team.own}/files/{kept['id']}") == whole.encode()


def test_only_what_is_handed_in_and_not_withdrawn_advances(contest_of):
    contest = contest_of("submission")
    contest.open("r1")
    done, leaving, _ = contest.team("A"), contest.team("B"), contest.drafted("C")
    leaving.do(f"{leaving.own}/withdrawal")
    assert refused(contest.boss.post("/rounds/r1/close")) == (409, "accepts_gaps")
    assert contest.go_on("r1", accepts_gaps=True)["entrants"] == 1
    assert [row["is_out"] for row in contest.boss.read("/entries")["items"]] == [False, True, True]
    done.do(f"{done.own}/withdrawal")
    assert contest.round("r2")["entrants"] == 0
    assert refused(done.post(f"{done.own}/reinstatement")) == (409,)
    for team in (done, leaving):
        contest.boss.do(f"{team.own}/reinstatement", **WHY)
    assert contest.round("r2")["entrants"] == 1


def test_a_team_has_one_entry_and_no_more_members_than_allowed(contest_of):
    contest = contest_of(intake={"max_team_size": 2})
    contest.open("r1")
    team = contest.drafted()
    mate = contest.joined(team.do(f"{team.own}/teammates", name="Mate"), entry=team.entry)
    ok(mate.upload())
    assert refused(mate.post("/entries", title="T", team="T")) == (409,)
    assert refused(team.post(f"{team.own}/teammates", name="Third")) == (409,)


def test_entries_are_found_by_number_or_by_words(contest_of):
    contest = contest_of()
    contest.fill(12)
    assert ids(contest.boss.read("/entries", search="#2")["items"]) == ["2"]
    assert ids(contest.boss.read("/entries", search="ENTRY 1")["items"]) == ["1", "10", "11", "12"]


@pytest.fixture
def semifinal(contest_of):
    contest = contest_of("submission")
    return contest, *contest.begin(teams=1)


def test_applicant_uploads_r2_docs(semifinal):
    _, team = semifinal
    assert refused(team.upload("r2", "proposal")) == (404,)
    assert slot_of(ok(team.upload("r2", "report")), 1)["current"]["source"] == "team"
    assert team.tasks()[0] == "Complete your entry and hand it in."
    ok(team.hand_in("r2"))
    assert team.tasks()[0].startswith("You have handed in.")


def test_applicant_tries_to_edit_r1_docs(semifinal):
    _, team = semifinal
    removal = team.post(f"{team.own}/documents/r1/proposal/removal")
    for answer in (team.upload(), removal, team.put(team.own, title="New", team="New")):
        assert (refused(answer), "read-only" in answer.json()["detail"]) == ((409,), True)


def test_admin_replaces_r1_doc(semifinal):
    contest, team = semifinal
    slot = slot_of(
        contest.boss.set(f"{team.own}/documents/r1/proposal", file=sent(name="new.pdf"), **WHY)
    )
    versions = [(one["file"]["name"], one["source"]) for one in (slot["current"], *slot["earlier"])]
    assert versions == [("new.pdf", "organiser"), ("plan.pdf", "team")]


def test_applicant_downloads_r1_doc(semifinal):
    _, team = semifinal
    file = slot_of(team.read(team.own))["current"]["file"]["id"]
    assert team.download(f"{team.own}/files/{file}") == PDF
