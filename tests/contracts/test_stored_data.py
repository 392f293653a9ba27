"""What each released version stored, in each home, opens whole and can be worked on."""

import json
from types import SimpleNamespace

import pytest

from qa_arena.backends import Record
from tests.arena import ok
from tests.fee_problem import FULL
from tests.history import junit
from tests.shell import run
from tests.studio.rig import Hand, Studio, by_hand

from .stored import archives, views
from .stored.story import TEST_PASSWORD

ARCHIVES = sorted(archives.KEPT.glob("*.tar.xz"))


def name(archive):
    return archive.name.removesuffix(".tar.xz")


@pytest.fixture(params=ARCHIVES, ids=name)
def old(request, tmp_path, judge, clock):
    """The service on that data, at the time when it was stored."""
    archives.unpack(request.param, tmp_path)
    kept = json.loads((tmp_path / "expected").read_text())
    clock.seconds = kept["seconds"]
    home = "moto" if "-moto." in request.param.name else "laptop"
    with archives.opened(home, tmp_path, judge) as arena:
        people = {who: arena.visitor(view["token"]) for who, view in kept["views"].items()}
        yield SimpleNamespace(arena=arena, people=people, **kept, **people)


def test_there_is_data_of_both_homes():
    assert {"0.1.0-laptop.tar.xz", "0.1.0-moto.tar.xz"} <= {one.name for one in ARCHIVES}


def test_everybody_sees_what_they_saw(old):
    with old.arena.holding():
        losses = [
            loss
            for who, view in old.views.items()
            for address, then in view["answers"].items()
            for loss in views.lost(then, views.answer_to(old.people[who], address), address)
        ]
    assert losses == []


def test_work_goes_on_where_it_was(old):
    for part in (accounts, practice, history, sheets, competitions, erasure):
        part(old, old.arena)
    assert old.admin.read("/api/admin/audit/verification")["is_intact"]


def accounts(old, arena):
    ok(arena.try_sign_in("kim@example.com"))
    assert arena.visitor(old.api_token).read("/api/v1/me")["username"] == "kim"
    invited = arena.member("lee", code=old.invitation.partition("#")[2])
    assert invited.read("/api/v1/me")["role"] == "author"


def practice(old, arena):
    arena.work_off()
    assert old.kim.submission(old.ungraded)["score"] == 65
    assert old.kim.graded(FULL)["score"] == 100
    assert [row["points"] for row in old.kim.read("/api/v1/leaderboard")["items"]] == [100]
    assert old.admin.draft(slug="another")["id"] == 3


def history(old, arena):
    ci = Studio(arena.visitor(old.ci_token))
    again = ci.try_send(junit.report(1, test_a_1="P", test_b="P"), junit.lcov(cart="1101"))
    assert ok(again)["run"]["number"] == 4
    assert ci.send(junit.report(2, test_a_1="F"))["number"] == 5


def sheets(old, arena):
    shop = Studio(old.admin)
    with by_hand(arena, shop.start) as (_, [outing]):
        hand = Hand(arena, outing)
        while (case := hand.take()) != "end":
            assert hand.briefing["accounts"][0]["password"] == TEST_PASSWORD
            hand.give(case, "needs_review")
    [sheet] = shop.read("/sheets")["items"]
    approved = {"TC-1": "needs_review", "TC-2": "pass", "TC-3": "needs_review"}
    assert shop.verdicts(sheet["id"]) == approved
    ok(shop.delete(f"{shop.latest(sheet['id'], 'TC-2')}/approval"))
    assert shop.verdicts(sheet["id"])["TC-2"] == "needs_review"


def competitions(old, _):
    form = {"title": "Late", "team": "Coral", "category": "startup"}
    entry = old.kim.post(f"/api/v1/competitions/{old.under_way}/entries", json=form)
    assert ok(entry, 201)["id"] == "2"


def erasure(old, arena):
    user = old.kim.id
    ok(old.admin.post(f"/api/admin/users/{user}/erasure"), 202)
    assert arena.store.query(Record, f"user#{user}", limit=1) == []


@pytest.mark.parametrize("archive", [one for one in ARCHIVES if "-laptop." in one.name], ids=name)
def test_a_backup_that_it_made_is_restored(archive, tmp_path):
    archives.unpack(archive, tmp_path)
    assert run("restore backup.tar.gz --data restored", tmp_path).code == 0
    assert run("audit verify --data restored", tmp_path).code == 0
    blobs = [
        {file.relative_to(top): file.read_bytes() for file in top.rglob("*") if file.is_file()}
        for top in (tmp_path / "blobs", tmp_path / "restored/blobs")
    ]
    assert blobs[0] == blobs[1] != {}


@pytest.mark.parametrize(
    ("today", "count"),
    [({"a": [1, {"b": 2, "new": 3}]}, 0), ({"a": [1]}, 1), ({"a": [0, {}]}, 2), ({}, 1)],
)
def test_a_loss_would_be_noticed(today, count):
    assert len(views.lost({"a": [1, {"b": 2}]}, today)) == count
