"""A whole competition, which between its two halves calls every route with good input."""

import base64

from tests.arena import ok
from tests.fee_problem import HALF

from .contest import CATEGORIES, COMPETITIONS, PDF, Contest, Seat, code_in, done, ids, sent

WHY = {"reason": "As agreed."}


def marks(entry):
    """The lower its number, the better an entry is."""
    return dict.fromkeys(("idea", "execution", "impact"), 10 - entry)


class Tour:
    """The eight rounds of the juried template. `settle` waits for jobs, where they take time."""

    def __init__(self, new_person, visitor, seat=Seat, settle=lambda: None):
        self.contest = Contest(new_person, template="juried", categories=CATEGORIES, seat=seat)
        self.boss, self.visitor, self.settle = self.contest.boss, visitor, settle
        self.root = self.contest.stranger("super-admin")

    def play(self):
        self.set_up()
        self.intake()
        self.filtering()
        self.first_jury()
        self.semifinal()
        self.second_jury()
        self.mentoring()
        self.live_final()
        self.deliberation()
        return self.results()

    def set_up(self):
        contest, boss = self.contest, self.boss
        assert contest.id in ids(ok(boss.person.get(COMPETITIONS))["items"])
        contest.settle(description_md="For the sea.")
        spare = boss.do("/rounds", type="submission", title="Spare", config={})["key"]
        boss.set("/round-order", keys=[f"r{number}" for number in range(1, 10)])
        done(boss.delete(f"/rounds/{spare}"))
        rule = {"key": "school", "title": "Names its school", "fact": "affiliation"}
        contest.configure("r2", rules=[rule], ai_enabled=True, ai_criteria="About the sea.")
        contest.configure("r3", reviews_per_entry=1, advance_count=4)
        contest.configure("r5", reviews_per_entry=1, advance_count=2, shares_feedback=True)
        contest.configure("r7", show_prior_jury_data=True)
        contest.configure("r8", top_n=1, tie_break_method="ADMIN_DECIDES")
        self.first, self.second = contest.judges(2, "jury-1"), contest.judge("jury-2")
        self.final = contest.judges(2, "jury-3")
        invited = boss.do("/people", part="mentor", name="Mentor", email="mentor@example.com")
        (link,) = boss.do("/joining-links", members=[invited["member_id"]])["items"]
        code = {"code": code_in(link["link"])}
        preview = self.visitor.post("/api/v1/competition-invitations/preview", json=code)
        assert ok(preview)["part"] == "mentor"
        self.mentor = contest.joined(link)
        assert self.mentor.id in ids(boss.read("/people")["staff"])

    def intake(self):
        contest, boss = self.contest, self.boss
        contest.open("r1")
        form = {"title": "Reef", "team": "Coral", "category": "startup", "affiliation": "Monaco"}
        self.team = team = contest.drafted(**form)
        team.set(team.own, **form, summary="Grows coral.")
        mate = team.do(f"{team.own}/teammates", name="Mate")["member_id"]
        team.do(f"/people/{mate}/removal")
        ok(team.upload())
        team.do(f"{team.own}/documents/r1/proposal/removal")
        piece = team.do("/pieces", base64=base64.b64encode(PDF).decode())["id"]
        team.set(f"{team.own}/documents/r1/proposal", file=sent(b"The rest.") | {"pieces": [piece]})
        ok(team.hand_in())
        team.do(f"{team.own}/withdrawal")
        team.do(f"{team.own}/reinstatement")
        rows = "Kelp,Startup,A\nTide,Startup,B\nBuoy,Startup,C\nWave,Concept,D\nSand,Concept,\n"
        boss.do(
            "/entry-imports", file={"name": "more.csv", "text": f"Title,Category,School\n{rows}"}
        )
        assert ids(boss.read("/entries")["items"]) == [*"123456"]
        assert contest.go_on("r1")["entrants"] == 6

    def filtering(self):
        boss = self.boss
        boss.do("/rounds/r2/advice")
        self.settle()
        rows = boss.read("/rounds/r2/screening")["items"]
        assert [row["status"] for row in rows] == ["ELIGIBLE"] * 5 + ["INELIGIBLE"]
        for status in ("ELIGIBLE", "INELIGIBLE"):
            boss.set("/rounds/r2/rulings/6", status=status, **WHY)
        boss.do("/rounds/r2/confirmation", entries=[*"12345"])
        assert self.contest.go_on("r2")["entrants"] == 5

    def first_jury(self):
        boss, (one, other) = self.boss, self.first
        boss.set(f"/people/{one.id}/override", policy={"cap": 9}, **WHY)
        boss.set(f"/people/{one.id}/conflicts/2")
        boss.do(f"/people/{one.id}/conflicts/2/dismissal", **WHY)
        boss.do("/rounds/r3/intents", entry="1", judge=one.id)
        number = boss.do("/rounds/r3/intents", entry="2", judge=other.id)["number"]
        done(boss.delete(f"/rounds/r3/intents/{number}"))
        boss.do(
            "/rounds/r3/assignment", digest=boss.read("/rounds/r3/assignment/preview")["digest"]
        )
        boss.do(
            "/rounds/r3/assignment/override", entry="1", take_from=one.id, give_to=other.id, **WHY
        )
        assert boss.read("/rounds/r3/assignment")["queue"] == []
        assert {row["member_id"] for row in boss.read("/reminders")["items"]} == {one.id, other.id}
        boss.do("/reminders")
        self.contest.evaluate("r3", self.first, marks)
        boss.do("/rounds/r3/summary")
        self.settle()
        assert len(boss.read("/rounds/r3/shortlist")["summaries"]) == 2
        assert sorted(boss.read("/rounds/r3/outcome")["advancing"]) == [*"12345"]
        self.contest.go_on("r3")

    def semifinal(self):
        ok(self.team.upload("r4", "report"))
        ok(self.team.hand_in("r4"))
        for entry in "2345":
            self.boss.set(f"/entries/{entry}/documents/r4/report", file=sent(), **WHY)
            self.boss.do(f"/entries/{entry}/hand-ins/r4", **WHY)
        self.contest.go_on("r4")

    def second_jury(self):
        boss, judge = self.boss, self.second
        terms = {"title": "Blue", "round": "r5", "mode": "SEPARATE_POOL"}
        done(boss.delete(f"/awards/{boss.do('/awards', **terms)['id']}"))
        award = f"/awards/{boss.do('/awards', **terms)['id']}"
        boss.set(award, **terms, left_out=[*"1235"], judges=[judge.id])
        boss.do(f"{award}/confirmation", entries=["4"])
        assert ids(judge.read("/awards")["items"][0]["pool"]) == ["4"]
        judge.set(f"{award}/pick", entry="4")
        boss.do(f"{award}/reopening", **WHY)
        assert boss.do(f"{award}/decision")["winner"] == "4"
        self.contest.evaluate("r5", [judge], marks)
        first, _ = judge.read("/entries/1")["documents"]
        file = first["slots"][0]["current"]["file"]["id"]
        assert judge.download(f"/entries/1/files/{file}") == PDF + b"The rest."
        self.contest.close("r5", selected={"startup": ["1", "3"]}, **WHY)
        boss.do("/rounds/r5/reopen", **WHY)
        assert self.contest.go_on("r5")["entrants"] == 3

    def mentoring(self):
        team, mentor, workspace = self.team, self.mentor, "/rounds/r6/workspaces/1"
        team.set(f"{team.own}/mentor-wish", wants_mentor=True)
        self.boss.do("/rounds/r6/mentors", mentors=dict.fromkeys("125", mentor.id))
        assert ids(mentor.read("/rounds/r6/workspaces")["items"]) == [*"125"]
        post = team.do(f"{workspace}/posts", file=sent(PDF + b"Better."))["id"]
        mentor.do(f"{workspace}/posts", text="Ship it.", reply_to=post)
        assert mentor.download(f"{workspace}/posts/{post}/file") == PDF + b"Better."
        team.do(f"{workspace}/posts/{post}/promotion", slot="report")
        assert [one["kind"] for one in team.read(workspace)["posts"]] == ["file", "comment"]
        self.contest.go_on("r6")

    def live_final(self):
        boss, stage = self.boss, "/rounds/r7/stage"
        tickets = [code_in(one["link"]) for one in boss.do("/rounds/r7/tickets", count=3)["items"]]
        boss.do("/rounds/r7/tickets/voiding", first=3, last=3, **WHY)
        for entry in "125":
            boss.do(stage, cursor=entry, timer="start", is_jury_open=True)
            for judge in self.final:
                assert judge.read(stage)["cursor"] == entry
                ok(judge.score("r7", entry, marks(int(entry))))
        boss.do(stage, cursor=None, is_audience_open=True)
        for code in tickets[:2]:
            assert ok(self.visitor.post("/api/v1/audience/ticket", json={"code": code}))["is_open"]
            ok(self.visitor.post("/api/v1/audience/vote", json={"code": code, "entry": "2"}))
        boss.do(stage, is_audience_open=False)
        assert boss.read("/rounds/r7/tickets")["votes"] == {"2": 2}
        self.contest.go_on("r7")

    def deliberation(self):
        boss, (one, other) = self.boss, self.final
        startup, concept = (f"/rounds/r8/sessions/{key}" for key in ("startup", "concept"))
        boss.do(f"{startup}/start")
        boss.do(f"{startup}/restart", **WHY)
        boss.do(f"{startup}/start")
        one.set(f"{startup}/ballot", poll=1, ranking=["1", "2"])
        other.set(f"{startup}/ballot", poll=1, ranking=["2", "1"])
        assert boss.do(f"{startup}/close")["tie"] == ["1", "2"]
        boss.do(f"{startup}/decision", order=["2"], **WHY)
        boss.do(f"{startup}/lock")
        self.root.do(f"{startup}/unlock", **WHY)
        boss.do(f"{startup}/override", order=["1"], **WHY)
        boss.do(f"{startup}/lock")
        assert boss.read(f"{startup}/verification")["is_intact"]
        boss.set(f"{concept}/attendance/{other.id}", attendance="ABSENT_EXCUSED")
        boss.do(f"{concept}/start")
        one.set(f"{concept}/ballot", poll=1, ranking=["5"])
        boss.do(f"{concept}/close")
        boss.do(f"{concept}/lock")
        assert [s["status"] for s in one.read("/rounds/r8/sessions")["items"]] == ["LOCKED"] * 2
        self.contest.close("r8")

    def results(self):
        assert self.boss.read("/results/export", format="xlsx")["name"] == "results.xlsx"
        return self.team.read("/results")


def answer_as_a_model(request):
    if "one entry meets" in request["messages"][0]["content"]:
        return {"status": "ELIGIBLE", "reason": "It is about the sea."}
    return {"overview": "A close field.", "notes": []}


def play_arena(new_person, seat=Seat, settle=lambda: None, after_entering=lambda contest: None):
    """The testing template, on the fee problem. Gives the contest, which is over."""
    contest = Contest(new_person, template="testing", seat=seat)
    assert "fee" in [one["slug"] for one in contest.boss.read("/problem-choices")["items"]]
    contest.configure("r2", problems=["fee"])
    contest.open("r1")
    team = contest.drafted()
    ok(team.hand_in())
    after_entering(contest)
    contest.go_on("r1")
    assert team.read("/rounds/r2/problems/fee")["slug"] == "fee"
    attempt = team.do("/rounds/r2/submissions", problem_id="fee", code=HALF)["submission_id"]
    settle()
    assert team.read(f"/rounds/r2/attempts/{attempt}") == {"code": HALF}
    best = team.read("/rounds/r2/arena")["problems"][0]["best"]
    assert 0 < best < 100
    assert contest.boss.do("/rounds/r2/regrading") == {"count": 0}
    contest.close("r2")
    assert team.read("/rounds/r2/scoreboard")["rows"][0]["score"] == best
    return contest
