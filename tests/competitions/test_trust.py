"""Who may do what, and the record that each weighty operation leaves."""

import re

import pytest

from qa_arena.backends import Unavailable
from qa_arena.entrypoints.app import build_api
from tests.arena import ok, refused
from tests.aws.front import OPENAPI
from tests.homes import laptop_only

from .contest import COMPETITIONS, Seat, code_in, done, ids
from .tour import WHY, Tour, answer_as_a_model, play_arena

pytestmark = laptop_only

ONE = f"{COMPETITIONS}/<competition>"
FOR_ALL = {
    "read_competition",
    "read_stage",
    "read_scoreboard",
    "read_competition_results",
    "create_entry",
}
OF_AN_ENTRY = {"read_entry", "download_document"}
OF_A_WORKSPACE = {
    "list_workspaces",
    "read_workspace",
    "post_in_workspace",
    "download_shared_file",
    "send_competition_piece",
}
# What each part may call at all. The rest is for organisers alone.
OPEN_TO = {
    "judge": OF_AN_ENTRY
    | {
        "onboard_judge",
        "declare_conflict",
        "list_scorecards",
        "put_scorecard",
        "list_awards",
        "pick_award_winner",
        "list_sessions",
        "cast_ballot",
    },
    "mentor": OF_AN_ENTRY | OF_A_WORKSPACE,
    "team": OF_AN_ENTRY
    | OF_A_WORKSPACE
    | {
        *("change_entry", "wish_for_mentor", "hand_in_entry", "withdraw_entry", "reinstate_entry"),
        *(
            "put_document",
            "remove_document",
            "invite_teammate",
            "remove_competition_member",
            "promote_file",
        ),
        *("read_arena", "read_arena_problem", "submit_in_arena", "read_attempt_code"),
    },
}


class Walk:
    """Makes each request of a tour again, as people who have no business with it."""

    def __init__(self, arena):
        self.arena, self.requests, self.walked = arena, [], set()
        self.operations = {
            (method.upper(), re.sub(r"\{\w+\}", "[^/]+", path)): operation["operationId"]
            for path, operations in OPENAPI["paths"].items()
            for method, operation in operations.items()
            if path.startswith(f"{COMPETITIONS}/")
        }
        walk = self

        class Noted(Seat):
            def send(self, method, path, **more):
                walk.requests.append((method, self.base + path, more))
                return super().send(method, path, **more)

        self.seat = Noted

    def bystanders(self, contest, entry):
        """A judge of no round, a mentor of no team, and the team of another entry."""
        close = contest.close
        # While each round is still open, so that no refusal is only for its being over.
        contest.close = lambda *key, **body: (self.catch_up(), close(*key, **body))[1]
        contest.settle(juries=[*contest.boss.read()["juries"], {"key": "idle", "title": "Idle"}])
        rival = self.arena.person("author")
        ok(rival.post(COMPETITIONS, json={"title": "Rival"}), 201)
        self.people = {
            "learner": self.arena.person(),
            "another organiser": rival,
            "judge": contest.judge("idle").person,
            "mentor": contest.staff("mentor").person,
            "team": contest.joined(
                contest.boss.do(f"/entries/{entry}/teammates", name="Other")
            ).person,
        }

    def catch_up(self):
        requests, self.requests = self.requests, []
        for method, url, more in requests:
            (name,) = (
                n
                for (m, path), n in self.operations.items()
                if m == method and re.fullmatch(path, url)
            )
            if name not in self.walked:
                self.walked.add(name)
                assert refused(self.arena.visitor().request(method, url, **more)) == (401,)
                for role, person in self.people.items() if name not in FOR_ALL else ():
                    self.check(name, role, person.request(method, url, **more))

    @staticmethod
    def check(name, role, answer):
        if name not in OPEN_TO.get(role, ()):
            assert refused(answer) == (403,), (name, role)
        elif name.startswith("list_") or name == "read_arena":
            assert answer.status_code == 403 or not answer.json().get(
                "items", answer.json().get("problems")
            )
        elif name != "send_competition_piece":
            assert refused(answer)[0] in (403, 404, 409), (name, role)


@pytest.mark.usefixtures("fee")
def test_every_route_is_walked_with_every_role(arena, model):
    model.plays(answer_as_a_model)
    walk = Walk(arena)
    tour = Tour(arena.person, arena.visitor(), seat=walk.seat)
    tour.set_up()
    tour.intake()
    walk.bystanders(tour.contest, entry="6")
    for step in (
        "filtering",
        "first_jury",
        "semifinal",
        "second_jury",
        "mentoring",
        "live_final",
        "deliberation",
        "results",
    ):
        getattr(tour, step)()
    walk.requests.append(("DELETE", tour.contest.base, {}))
    walk.catch_up()

    def with_bystanders(contest):
        walk.bystanders(contest, *contest.fill(1))
        contest.boss.do("/entries/2/withdrawal", **WHY)

    play_arena(arena.person, seat=walk.seat, after_entering=with_bystanders)
    walk.catch_up()
    assert walk.walked == set(walk.operations.values())
    api = build_api(arena.home)
    assert all(route in api.guards for route in api.access if route[1].startswith(ONE))


def test_a_competition_is_hidden_until_it_opens_and_an_unlisted_one_for_good(contest_of):
    contest = contest_of()
    stranger = contest.stranger("author")

    def sees():
        listed = ids(stranger.person.read(COMPETITIONS)["items"]) == [contest.id]
        return listed, stranger.get("").status_code

    assert sees() == (False, 404)
    contest.open("r1")
    assert sees() == (True, 200)
    contest.settle(is_listed=False)
    assert sees() == (False, 404)
    assert refused(stranger.post("/entries", title="T", team="T")) == (404,)


def test_nobody_both_competes_and_judges_and_a_competing_admin_organises_nothing(contest_of):
    contest = contest_of()
    contest.open("r1")
    assert refused(contest.judge().post("/entries", title="T", team="T")) == (409,)
    team, admin = contest.team(), contest.stranger("admin")
    for person, link in (
        (team.person, contest.boss.do("/people", part="judge", name="J", jury="main")["link"]),
        (admin.person, team.do(f"{team.own}/teammates", name="Admin")["link"]),
    ):
        answer = person.post(
            "/api/v1/competition-invitations/acceptance", json={"code": code_in(link)}
        )
        assert answer.status_code == (409 if person is team.person else 200)
    assert refused(admin.get("/entries")) == (403,)


def test_results_are_published_only_once_the_last_round_has_closed(contest_of):
    contest = contest_of(("evaluation", {"reviews_per_entry": 1, "advance_count": 1}))
    judge, (winner, loser) = contest.judge(), contest.begin(teams=2)
    contest.evaluate("r2", [judge], lambda entry: 10 - entry)
    for person in (winner, judge, contest.stranger()):
        assert refused(person.get("/results")) == (409,)
    assert (winner.read(winner.own)["reviews"], judge.read(winner.own)["reviews"]) == ([], [])
    contest.close("r2")
    assert ids(contest.stranger().read("/results")["winners"]) == ["1"]
    assert [ids(one["standings"]) for one in loser.read("/results")["rounds"]] == [["2"]]
    assert judge.read("/results")["rounds"] == []


NINE = {
    "eligibility.override": {
        "old": {"entry": "6", "status": "INELIGIBLE"},
        "new": {"status": "ELIGIBLE"},
    },
    "assignment.override": {"new": {"entry": "1"}},
    "shortlist.override": {"old": {"selected": "1,2,5"}, "new": {"selected": "1,3,5"}},
    "result.override": {"old": {"ranks": "2=1,1=2"}, "new": {"ranks": "1=1,2=2"}},
    "result.lock": {"new": {"category": "startup", "ranks": "2=1,1=2"}},
    "result.unlock": {"old": {"ranks": "2=1,1=2"}},
    "file.promote": {"old": {"entry": "1"}, "new": {"round": "r4", "slot": "report"}},
    "award.pull-out": {"new": {"entries": "4"}},
    "judge.override": {"old": {"cap": 20}, "new": {"cap": 9}},
}
WITHOUT_A_REASON = {"result.lock", "file.promote", "award.pull-out"}


def test_each_of_the_nine_audited_operations_commits_with_its_record(
    arena, admin, model, monkeypatch
):
    """Each is first tried while its record cannot be written, and must then change nothing."""
    model.plays(answer_as_a_model)
    commit, failed = arena.store.commit, []

    def failing(writes):
        data = "".join(write.item.data for write in writes)
        if action := next((a for a in NINE if f'"action":"{a}"' in data and a not in failed), None):
            failed.append(action)
            raise Unavailable("the log is down")
        commit(writes)

    def records():
        return [line for line in arena.dump().splitlines() if line.startswith("competition#")]

    class Insisting(Seat):
        def send(self, method, path, **more):
            before = records() if method != "GET" else None
            if (answer := super().send(method, path, **more)).status_code != 503:
                return answer
            assert records() == before
            return super().send(method, path, **more)

    monkeypatch.setattr(arena.store, "commit", failing)
    tour = Tour(arena.person, arena.visitor(), seat=Insisting)
    tour.play()
    assert sorted(failed) == sorted(NINE)
    actors = {"result.unlock": tour.root, "file.promote": tour.team}
    for action, wanted in NINE.items():
        event = tour.contest.audited(admin, action)[-1]
        assert event["actor"] == actors.get(action, tour.boss).person.id
        assert event["at"]
        assert event["reason"] == ("" if action in WITHOUT_A_REASON else WHY["reason"])
        for side, values in wanted.items():
            assert values.items() <= event[side].items(), action


def test_the_audit_log_shows_no_mark_and_no_ballot(arena, admin, contest_of):
    contest = contest_of(("evaluation", {"reviews_per_entry": 1}), "deliberation")
    judge = contest.judge()
    contest.begin(2)
    contest.evaluate("r2", [judge], lambda entry: entry)
    contest.go_on("r2")
    contest.boss.do("/rounds/r3/sessions/general/start")
    judge.set("/rounds/r3/sessions/general/ballot", poll=1, ranking=["2"])
    assert set(contest.audited(admin, "score.submit")[0]["new"]) == {"round", "judge", "entry"}
    assert set(contest.audited(admin, "session.vote")[0]["new"]) == {
        "round",
        "category",
        "juror",
        "poll",
    }


def test_an_erased_person_is_named_nowhere_and_their_reviews_stand(arena, admin, contest_of):
    contest = contest_of(("evaluation", {"reviews_per_entry": 1}))
    judge = contest.judge(name="Unmistakable", affiliations=["Unmistakable Labs"])
    contest.begin(1)
    contest.evaluate("r2", [judge], lambda _: 7)
    done(admin.post(f"/api/admin/users/{judge.person.id}/erasure"))
    assert "Unmistakable" not in arena.dump()
    assert contest.boss.read("/rounds/r2/shortlist")["standings"][0]["score"] == 70
