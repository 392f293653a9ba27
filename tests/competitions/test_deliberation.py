"""Deliberation, through the API. `test_tally.py` has the counting itself."""

import pytest

from tests.arena import ok, refused
from tests.homes import laptop_only

from .contest import ids, instant

pytestmark = laptop_only

WHY = {"reason": "As agreed."}
BORDA = {"mode": "FULL_RANKING"}


class Jury:
    """Three jurors. A ballot is written as its entries' numbers: `"21"`."""

    def __init__(self, contest, jurors, round="r2"):
        self.contest, self.jurors, self.boss = contest, jurors, contest.boss
        self.round, self.path = f"/rounds/{round}", f"/rounds/{round}/sessions/general"

    def view(self, person=None):
        return (person or self.boss).read(f"{self.round}/sessions")["items"][0]

    def act(self, action, **body):
        return self.boss.do(f"{self.path}/{action}", **body)

    def vote(self, juror, ballot, poll=1):
        return juror.put(f"{self.path}/ballot", poll=poll, ranking=[*ballot])

    def poll(self, *ballots):
        view = self.view()
        number = (view["poll"] or self.act("start")["poll"])["number"]
        for juror, ballot in zip(self.jurors, ballots, strict=False):
            ok(self.vote(juror, ballot, number))
        return self.act("close")

    def mark(self, juror, attendance, **more):
        return self.boss.put(f"{self.path}/attendance/{juror.id}", attendance=attendance, **more)


@pytest.fixture
def jury_of(contest_of):
    def convene(entries=3, **config):
        contest = contest_of(("deliberation", {"top_n": 1} | config))
        jurors = contest.judges(3)
        contest.begin(entries)
        return Jury(contest, jurors)

    return convene


def column(view, name):
    return {row["entry"]: row[name] for row in view["result"]}


def test_single_winner_vote_juror_picks_winner(jury_of):
    jury = jury_of()
    first, second, _ = jury.jurors
    assert refused(jury.vote(first, "2")) == (409,)
    jury.act("start")
    assert refused(jury.vote(first, "21")) == (422, "ranking")
    assert ok(jury.vote(first, "2"))["poll"]["own_ballot"] == ["2"]
    for view in (jury.view(), jury.view(second)):
        assert (view["poll"]["own_ballot"], view["result"]) == (None, [])
        assert [row["has_voted"] for row in view["roll"]] == [True, False, False]
    assert refused(jury.boss.get(f"{jury.path}/verification")) == (409,)


def test_single_winner_vote_tally_produces_ranking(jury_of):
    view = jury_of().poll("3", "3", "1")
    assert (column(view, "rank"), column(view, "points")) == (
        {"3": 1, "1": 2, "2": 3},
        {"3": 2, "1": 1, "2": 0},
    )


def test_three_jurors_unanimous_pick(jury_of):
    view = jury_of().poll("2", "2", "2")
    assert (view["status"], column(view, "rank")["2"]) == ("TALLIED", 1)


def test_three_jurors_split_vote(jury_of):
    jury = jury_of()
    jury.poll("1", "2", "2")
    jury.act("lock")
    jury.contest.close("r2")
    assert ids(jury.boss.read("/results")["winners"]) == ["2"]


def test_three_jurors_three_way_tie(jury_of):
    view = jury_of().poll("1", "2", "3")
    assert (view["status"], view["poll"]["candidates"]) == ("RUNOFF", [*"123"])


def test_juror_submits_vote_then_changes(jury_of):
    jury = jury_of()
    jury.act("start")
    ok(jury.vote(jury.jurors[0], "1"))
    assert column(jury.poll("2", "2"), "points") == {"2": 2, "1": 0, "3": 0}


def test_voting_window_closes(jury_of, clock):
    jury = jury_of(closes_at=instant(clock, 60))
    jury.act("start")
    for juror in jury.jurors[:2]:
        ok(jury.vote(juror, "1"))
    clock.seconds += 60
    assert refused(jury.vote(jury.jurors[2], "1")) == (409,)
    clock.seconds -= 1
    jury.act("close")
    assert refused(jury.vote(jury.jurors[2], "1")) == (409,)


def test_full_ranking_juror_submits_ordinal_ranks(jury_of):
    jury = jury_of(**BORDA)
    jury.act("start")
    for spoilt in ("", "11", "14"):
        assert refused(jury.vote(jury.jurors[0], spoilt)) == (422, "ranking")
    assert ok(jury.vote(jury.jurors[0], "312"))["poll"]["own_ballot"] == [*"312"]


def test_full_ranking_borda_count_aggregation_of_three_jurors_who_rank_five_projects(jury_of):
    view = jury_of(5, **BORDA).poll("12345", "12345", "54321")
    assert column(view, "points") == {"1": 11, "2": 10, "3": 9, "4": 8, "5": 7}


def test_clear_winner_has_the_highest_borda_score_and_not_the_most_first_places(jury_of):
    view = jury_of(4, **BORDA).poll("1234", "1234", "2341")
    assert (view["status"], view["result"][0]["entry"]) == ("TALLIED", "2")


def test_two_projects_tied_on_borda(jury_of):
    assert jury_of(**BORDA).poll("123", "213")["poll"]["candidates"] == ["1", "2"]


def test_juror_ranks_only_top_3(jury_of):
    view = jury_of(5, **BORDA).poll("123", "123")
    assert column(view, "points") == {"1": 10, "2": 8, "3": 6, "4": 0, "5": 0}


def test_tie_detected_runoff_initiated_with_only_the_tied_projects(jury_of):
    jury = jury_of()
    view = jury.poll("1", "2")
    assert (view["status"], view["poll"]["number"], view["poll"]["candidates"]) == (
        "RUNOFF",
        2,
        ["1", "2"],
    )
    assert refused(jury.vote(jury.jurors[2], "1", poll=1)) == (409, "poll")
    assert refused(jury.vote(jury.jurors[2], "3", poll=2)) == (422, "ranking")
    assert column(jury.poll("2", "2", "1"), "rank") == {"2": 1, "1": 2, "3": 3}


def test_runoff_still_tied_second_runoff_and_after_five_an_admin(jury_of):
    jury = jury_of()
    assert [jury.poll("1", "2")["status"] for _ in range(6)] == ["RUNOFF"] * 5 + ["TIED"]
    assert jury.act("decision", order=["1"], **WHY)["runoffs"] == 5


def test_tie_detected_admin_breaks_tie(jury_of, admin):
    jury = jury_of(tie_break_method="ADMIN_DECIDES")
    assert jury.poll("1", "2")["tie"] == ["1", "2"]
    assert refused(jury.boss.post(f"{jury.path}/lock")) == (409,)
    assert refused(jury.boss.post(f"{jury.path}/decision", order=["3"], **WHY)) == (422, "order")
    view = jury.act("decision", order=["2"], **WHY)
    assert (view["status"], view["decisions"], column(view, "rank")["2"]) == (
        "TALLIED",
        [WHY["reason"]],
        1,
    )
    assert jury.contest.audited(admin, "session.decide")[0]["new"]["order"] == "2"


def test_score_fallback_higher_jury_3_score_wins(contest_of):
    contest = contest_of(
        "live_final", ("deliberation", {"top_n": 1, "tie_break_method": "SCORE_FALLBACK"})
    )
    jurors = contest.judges(2)
    contest.begin(2)
    for entry in "12":
        contest.boss.do("/rounds/r2/stage", cursor=entry, is_jury_open=True)
        for juror in jurors:
            ok(juror.score("r2", entry, int(entry)))
    contest.go_on("r2")
    jury = Jury(contest, jurors, "r3")
    assert column(jury.poll("1", "2"), "rank") == {"2": 1, "1": 2}
    assert set(column(jury.view(jurors[0]), "score").values()) == {None}


def test_admin_overrides_entire_result(jury_of):
    jury = jury_of(**BORDA)
    jury.poll("123", "123")
    view = jury.act("override", order=["3"], **WHY)
    assert (column(view, "rank"), column(view, "counted_rank")["3"]) == (
        {"3": 1, "1": 2, "2": 3},
        3,
    )
    assert view["override"]["reason"] == WHY["reason"]
    assert jury.act("override", order=[], **WHY)["override"] is None


def test_an_override_cannot_leave_winners_level(jury_of):
    jury = jury_of(top_n=2, tie_break_method="ADMIN_DECIDES")
    jury.poll("1", "2", "3")
    assert refused(jury.boss.post(f"{jury.path}/override", order=["3"], **WHY)) == (422, "order")


@pytest.fixture
def locked(jury_of):
    jury = jury_of(**BORDA)
    jury.poll("213", "23", "1")
    jury.sha256 = jury.act("lock")["lock"]["snapshot_sha256"]
    return jury


def test_admin_locks_result(locked, admin):
    assert (
        locked.contest.audited(admin, "result.lock")[0]["new"]["snapshot_sha256"] == locked.sha256
    )
    changes = (("override", {"order": ["3"], **WHY}), ("restart", WHY), ("close", {}))
    for action, body in changes:
        assert refused(locked.boss.post(f"{locked.path}/{action}", **body)) == (409,)
    assert refused(locked.mark(locked.jurors[0], "ABSENT")) == (409,)
    assert refused(locked.boss.post("/entries/2/withdrawal", **WHY)) == (409,)
    assert refused(locked.boss.delete("")) == (403,)


def test_a_locked_result_is_recomputed_from_its_ballots_and_tampering_shows(locked, arena):
    locked.boss.do(f"/people/{locked.jurors[0].id}/removal")
    recount = locked.boss.read(f"{locked.path}/verification")
    assert (recount["is_intact"], recount["recomputed_ranks"]) == (True, {"2": 1, "1": 2, "3": 3})
    assert sorted(recount["polls"][0]["ballots"].values()) == [["1"], [*"213"], [*"23"]]
    place = f"competitions/{locked.contest.id}/snapshots/{locked.sha256}"
    arena.blobs.put(place, arena.blobs.need(place).replace(b'["2","3"]', b'["1","3"]'))
    recount = locked.boss.read(f"{locked.path}/verification")
    assert (recount["is_intact"], recount["recomputed_ranks"]["1"]) == (False, 1)


def test_super_admin_unlocks_result(locked):
    root = locked.contest.stranger("super-admin")
    locked.contest.close("r2")
    assert refused(root.post(f"{locked.path}/unlock", reason=" ")) == (422, "reason")
    view = root.do(f"{locked.path}/unlock", **WHY)
    assert (view["status"], view["lock"], view["unlocks"][0]["reason"]) == (
        "TALLIED",
        None,
        WHY["reason"],
    )
    assert refused(locked.jurors[0].get("/results")) == (409,)


def test_non_super_admin_tries_to_unlock(locked):
    for person in (locked.boss, locked.contest.stranger("admin"), locked.jurors[0]):
        assert refused(person.post(f"{locked.path}/unlock", **WHY)) == (403,)
    locked.contest.close("r2")
    locked.boss.do("/rounds/r2/reopen", **WHY)
    assert locked.view()["status"] == "LOCKED"


def test_juror_marked_absent_excused(jury_of):
    jury = jury_of(quorum_percent=100)
    assert jury.view()["quorum"] == 3
    assert ok(jury.mark(jury.jurors[2], "ABSENT_EXCUSED"))["quorum"] == 2
    jury.act("start")
    assert refused(jury.vote(jury.jurors[2], "1")) == (403,)
    assert jury.poll("1", "1")["status"] == "TALLIED"


def test_juror_replaced(jury_of):
    jury = jury_of()
    original, stand_in = jury.jurors[0], jury.contest.judge("other")
    jury.act("start")
    ok(jury.vote(original, "3"))
    assert refused(jury.vote(stand_in, "1")) == (404,)
    assert refused(jury.mark(original, "REPLACED", replacement=jury.jurors[1].id)) == (
        409,
        "replacement",
    )
    ok(jury.mark(original, "REPLACED", replacement=stand_in.id, **WHY))
    assert refused(jury.vote(original, "3")) == (404,)
    ok(stand_in.get("/entries/1"))
    jury.jurors[0] = stand_in
    assert column(jury.poll("1", "1"), "points") == {"1": 2, "2": 0, "3": 0}


def test_quorum_not_met(jury_of):
    jury = jury_of()
    for juror in jury.jurors[1:]:
        ok(jury.mark(juror, "ABSENT"))
    assert refused(jury.boss.post(f"{jury.path}/start")) == (409,)
    ok(jury.mark(jury.jurors[1], "PRESENT"))
    jury.act("start")
    ok(jury.vote(jury.jurors[0], "1"))
    assert refused(jury.boss.post(f"{jury.path}/close")) == (409,)


def test_a_juror_with_a_conflict_is_recused_and_their_ballot_is_not_counted(jury_of):
    jury = jury_of()
    biased = jury.jurors.pop()
    jury.act("start")
    ok(jury.vote(biased, "3"))
    biased.set(f"/people/{biased.id}/conflicts/3")
    view = jury.poll("1", "1")
    assert (view["roll"][2]["attendance"], column(view, "points")["3"]) == ("RECUSED", 0)
