"""A competition in the browser, as all but its organiser, who works through the API."""

import re
from contextlib import ExitStack
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.arena import ok
from tests.assessments.people import in_minutes
from tests.competitions.contest import CATEGORIES, PDF, Contest, done, sent
from tests.served import Served

from .test_assessments import confirm
from .test_newcomer import PASSWORD, WEAK, follow, press, see, sign_up, write

DESK, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 720}
LARGE = PDF + bytes(range(256)) * 13_000  # sent in two pieces, and read in two parts
WHY = {"reason": "As agreed."}
NOWHERE = "/nowhere"
GO_TO = "address => history.pushState(null, '', address)"
SIGN_IN_ELSEWHERE = """newValue => {
    const key = "qa-arena.token";
    newValue ? localStorage.setItem(key, newValue) : localStorage.removeItem(key);
    dispatchEvent(new StorageEvent("storage", { key, newValue }));
}"""
FAIR = dict.fromkeys(("idea", "execution", "impact"), 5)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One for all the tests, each of which has a competition and people of its own."""
    with Served(tmp_path_factory.mktemp("site") / "data", workers=1, time_limit=600) as served:
        yield served


@pytest.fixture(scope="module")
def new_person(site):
    numbers, author = count(1), site.token("author")

    def signed_up():
        name = f"person{next(numbers)}"
        body = {"username": name, "email": f"{name}@example.com", "password": PASSWORD}
        return done(visitor.post("/api/v1/auth/sign-up", json=body))["token"]

    def make(role):
        """Learners sign up, since a token from the command line takes a process."""
        token = author if role == "author" else signed_up()
        return clients.enter_context(site.client(token))

    with ExitStack() as clients:
        visitor = clients.enter_context(site.client())
        yield make


class Player:
    """One browser, which plays each person in turn."""

    def __init__(self, page, check_accessibility, contest):
        self.page, self.check, self.contest = page, check_accessibility, contest
        self.boss, self.home = contest.boss, f"/competitions/{contest.id}"
        page.goto(NOWHERE)

    def visit(self, seat, path="", screen=DESK):
        """Without loading the app again, which would take most of the test's time."""
        token = seat and seat.person.headers["Authorization"].split()[1]
        address = path if re.match("/|http", path) else f"{self.home}/{path}".rstrip("/")
        self.page.evaluate(GO_TO, NOWHERE)
        self.page.set_viewport_size(screen)
        self.page.evaluate(SIGN_IN_ELSEWHERE, token)
        self.page.evaluate(GO_TO, address)

    def come_back(self):
        """To the tab, so that a live view reads again without waiting for its turn."""
        self.page.evaluate("dispatchEvent(new Event('visibilitychange'))")

    def look_at(self, text, *, closely=False):
        see(self.page, text)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        if closely:
            self.check()

    def task(self, text):
        self.page.get_by_role("link", name=text).click()

    def upload(self, button, name, content):
        with self.page.expect_file_chooser() as chooser:
            press(self.page, button)
        chooser.value.set_files({"name": name, "mimeType": "application/pdf", "buffer": content})

    def download(self, button):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=button).click()
        return download.value.path().read_bytes()

    def in_dialog(self, button):
        dialog = self.page.get_by_role("dialog")
        dialog.get_by_role("button", name=button, exact=True).click()
        expect(dialog).to_be_hidden()

    def mark(self, **marks):
        for criterion, mark in marks.items():
            scale = self.page.get_by_role("group", name=criterion)
            scale.get_by_role("radio", name=str(mark), exact=True).check()


class EightRounds(Player):
    """Reef is entry 1. Kelp, Tide and Buoy are its rivals, and Sand has no school."""

    def set_up(self):
        contest = self.contest
        contest.settle(description_md="For ideas that **help the sea**.")
        question = {"key": "tested", "title": "Tested at sea?", "kind": "yes_no"}
        contest.configure(
            "r1", closes_at=in_minutes(600), questions=[question | {"is_required": True}]
        )
        rule = {"key": "school", "title": "Names its school", "fact": "affiliation"}
        contest.configure("r2", rules=[rule])
        contest.configure(
            "r3", reviews_per_entry=1, advance_count=3, shares_feedback=True, feedback_min_length=10
        )
        contest.configure("r5", jury="jury-1", reviews_per_entry=1, show_prior_jury_data=True)
        contest.configure("r6", eligibility="requested_only")
        contest.configure("r7", jury="jury-1", presentation_duration_minutes=5)
        contest.configure("r8", jury="jury-1", top_n=2)
        self.team = contest.stranger()
        self.mentor = contest.staff("mentor", "Mina")
        contest.open("r1")

    def intake(self):
        page, team = self.page, self.team
        self.visit(team, "/competitions")
        self.look_at("Taking entries")
        page.locator(f"a[href='{self.home}']").click()
        self.look_at("help the sea")
        follow(page, "Enter the competition")
        page.get_by_label("Title").fill("Reef <b>repair</b>")
        page.get_by_label("Team name").fill("Coral")
        page.get_by_label("Category").select_option("Startup")
        page.get_by_label("Affiliation").fill("Monaco Tech")
        page.get_by_label("Summary").fill("Grows coral on printed frames.")
        self.look_at("Needed before you hand in.")
        press(page, "Save and go on")
        self.look_at("“Tested at sea?” needs an answer.")
        expect(page.get_by_role("heading", level=1)).to_have_text("Reef <b>repair</b>")
        expect(page.get_by_role("button", name="Hand in")).to_be_disabled()
        follow(page, "Edit")
        page.get_by_label("Title").fill("Reef")
        page.get_by_label("Tested at sea?").select_option("Yes")
        press(page, "Save")

        self.upload("Upload: Proposal", "plan.exe", PDF)
        see(page, "plan.exe is not of a type that fits: .pdf.")
        self.upload("Upload: Proposal", "first.pdf", PDF)
        self.upload("Replace: Proposal", "plan.pdf", LARGE)
        see(page, "1 earlier version")
        confirm(page, "Hand in")
        self.look_at("Handed in ·", closely=True)
        confirm(page, "Withdraw")
        see(page, "This entry is withdrawn")
        confirm(page, "Reinstate")
        press(page, "Invite a teammate")
        page.get_by_label("Name").fill("Jun")
        press(page, "Make a link")
        link = page.get_by_label("Link", exact=True).input_value()

        self.visit(None, link, PHONE)
        self.look_at("Jun, you are invited to join the team “Coral”.")
        sign_up(page, "jun")
        self.look_at("You have handed in.")
        team.entry = "1"
        assert [one["status"] for one in team.read(team.own)["members"]] == ["active"] * 2

    def filtering(self):
        rows = "".join(f"{one},Startup,{one} School,yes\n" for one in ("Kelp", "Tide", "Buoy"))
        table = {"name": "more.csv", "text": f"Title,Category,School,Tested at sea?\n{rows}"}
        self.boss.do("/entry-imports", file=table)
        out = self.contest.team("Sand", category="concept", answers={"tested": "no"})
        self.contest.go_on("r1", accepts_gaps=True)
        self.boss.set("/rounds/r2/rulings/5", status="INELIGIBLE", reason="It names no school.")
        self.contest.close("r2")
        self.visit(out, screen=PHONE)
        self.task("Your entry did not advance")
        self.look_at("It names no school.")

    def first_jury(self):
        page, contest = self.page, self.contest
        invitation = self.boss.do("/people", part="judge", name="Jo", jury="jury-1")
        self.judge = judge = contest.stranger()
        judge.id = invitation["member_id"]
        self.visit(judge, invitation["link"])
        page.get_by_role("button", name="Accept as").click()
        page.get_by_label("Most entries").fill("7")
        page.get_by_label("Startup").fill("2")
        follow(page, "Overview")
        self.in_dialog("Stay")
        press(page, "Confirm that I will judge")
        see(page, "What to do next")
        follow(page, "My terms")
        expect(page.get_by_role("row", name="Cap 7 entries You")).to_be_visible()
        self.look_at("Soft: a few more if needed")

        contest.open("r3")
        contest.assign("r3")
        self.visit(judge, "rounds/r3/scorecards/4")
        press(page, "Declare a conflict with Buoy")
        self.in_dialog("Declare a conflict")
        self.look_at("0 of 3 submitted")
        follow(page, "Review the next")
        assert self.download("Download plan.pdf") == LARGE
        self.mark(Idea=9, Execution=8)
        page.get_by_label("Feedback").fill("Bold.")
        page.reload()  # at once, so before any draft has reached the server
        expect(page.get_by_label("Feedback")).to_have_value("Bold.")
        see(page, "Draft saved.")
        draft = judge.read("/rounds/r3/scorecards")["items"][0]["draft"]
        assert (draft["marks"], draft["feedback"]) == ({"idea": 9, "execution": 8}, "Bold.")
        press(page, "Submit the scores")
        see(page, "“Impact” has no mark.")
        self.look_at("Write feedback of 10 or more characters.")
        self.mark(Impact=7)
        page.get_by_label("Feedback").fill("Bold, and well argued.")
        press(page, "Submit the scores")
        self.look_at("Submitted · 80", closely=True)
        for entry in "23":
            ok(judge.score("r3", entry, FAIR, "A fair attempt."))
        contest.go_on("r3", accepts_gaps=True)

    def semifinal(self):
        page = self.page
        self.visit(self.team)
        self.task("Complete your entry")
        self.upload("Upload: Report", "report.pdf", PDF)
        confirm(page, "Hand in")
        expect(page.get_by_role("dialog")).to_be_hidden()
        see(page, "Bold, and well argued.")
        self.look_at("Read-only")
        expect(page.get_by_role("button", name="Replace: Proposal")).to_have_count(0)

        self.visit(self.boss, "entries/2")
        self.upload("Upload: Report", "kelp.pdf", PDF)
        page.get_by_label("Reason").fill("Came by mail.")
        self.in_dialog("Upload")
        self.look_at(re.compile("Uploaded by an organiser.*Came by mail."))
        self.boss.set("/entries/3/documents/r4/report", file=sent(), **WHY)
        for entry in "23":
            self.boss.do(f"/entries/{entry}/hand-ins/r4", **WHY)
        self.contest.go_on("r4")

    def second_jury(self):
        page, judge = self.page, self.judge
        award = self.boss.do("/awards", title="Blue Award", round="r5", judges=[judge.id])
        self.boss.do(f"/awards/{award['id']}/confirmation")
        self.contest.evaluate("r5", [judge], lambda _: FAIR)
        self.visit(judge)
        self.task("Pick the winner")
        press(page, "Read about Reef")
        expect(page.get_by_role("dialog").get_by_role("heading", level=2)).to_contain_text(
            ["Documents: Intake", "Documents: Semifinal documents", "Reviews: First jury"]
        )
        self.look_at("Idea 9/10")
        self.in_dialog("Close")
        page.get_by_role("radio", name="Tide").check()
        self.look_at("Pick one winner")
        confirm(page, "Name the winner")
        see(page, "Decided")
        self.contest.go_on("r5")

    def mentoring(self):
        page, team = self.page, self.team
        self.visit(team, "rounds/r6")
        self.look_at("Your team has no mentor.")
        expect(page.get_by_label("Message")).to_have_count(0)
        with page.expect_response("**/mentor-wish"):
            page.get_by_label("We would like a mentor").click()
        self.boss.do("/rounds/r6/mentors", spreads=True)
        self.visit(team, "rounds/r6")
        self.upload("Share a file", "better.pdf", PDF + b"Better.")
        see(page, "Make official")

        self.visit(self.mentor)
        self.task("Work with the teams")
        self.task("Reef")
        page.get_by_role("textbox", name="Message").fill("Hello, <i>Coral</i>!")
        press(page, "Send")
        expect(page.get_by_role("log")).to_contain_text("Hello, <i>Coral</i>!")
        press(page, "Comment on better.pdf")
        page.keyboard.insert_text("Add the costs.")
        page.keyboard.press("Control+Enter")
        expect(page.get_by_role("button", name="Reply to")).to_be_visible()
        expect(page.get_by_text("Make official")).to_have_count(0)

        self.visit(team, "rounds/r6", PHONE)
        page.get_by_role("button", name="Reply to").click()
        page.keyboard.insert_text("They are on page two.")
        page.keyboard.press("Control+Enter")
        expect(page.get_by_role("button", name="Reply to")).to_have_count(2)
        press(page, "Make official: better.pdf")
        self.in_dialog("Make official")
        self.look_at("Submitted as Report", closely=True)
        *_, comment, reply = team.read("/rounds/r6/workspaces/1")["posts"]
        assert reply["reply_to"] == comment["id"]
        self.contest.go_on("r6")

    def live_final(self):
        page, boss, stage = self.page, self.boss, "/rounds/r7/stage"
        (ticket,) = boss.do("/rounds/r7/tickets", count=1)["items"]
        boss.do(stage, cursor="1", timer="start", is_jury_open=True)
        self.visit(self.team, "rounds/r7")
        self.look_at("Up next")
        follow(page, "Stage screen")
        self.look_at("On stage · 1 of 3")
        expect(page.get_by_role("timer")).to_have_text(re.compile(r"0[0-4]:\d\d"))

        self.visit(self.judge, "rounds/r7", PHONE)
        self.mark(Idea=10, Execution=9)
        boss.do(stage, cursor="2")
        self.come_back()
        self.look_at("Now on stage: Kelp", closely=True)  # and Reef's scorecard is still there
        self.mark(Impact=8)
        press(page, "Submit the scores")
        expect(page.locator(".live-entry")).to_contain_text("Kelp")
        boss.do(stage, cursor="3")
        expect(page.locator(".live-entry")).to_contain_text("Tide")
        assert self.judge.read("/rounds/r7/scorecards")["items"][0]["score"] == 90

        boss.do(stage, cursor=None, is_audience_open=True)
        self.visit(None, ticket["link"], PHONE)
        page.get_by_role("radio", name="Kelp").check()
        self.look_at("You have one vote", closely=True)
        press(page, "Vote for Kelp")
        self.look_at("Your vote is counted")
        boss.do(stage, is_audience_open=False)
        assert boss.read("/rounds/r7/tickets")["votes"] == {"2": 1}
        self.other = self.contest.judge("jury-1")
        self.contest.go_on("r7", accepts_gaps=True)

    def deliberation(self):
        page, boss, session = self.page, self.boss, "/rounds/r8/sessions/startup"
        boss.do(f"{session}/start")
        self.visit(self.judge, screen=PHONE)
        self.task("Cast your ballot")
        press(page, "Rank Kelp")
        press(page, "Cast my ballot")
        see(page, "Your ballot is cast.")
        page.get_by_role("button", name="Rank Reef").press("Enter")
        page.get_by_role("button", name="Move Reef up").press("Enter")
        expect(page.get_by_role("button", name="Move Reef up")).to_be_focused()
        self.look_at("Your earlier ballot counts", closely=True)
        press(page, "Change my ballot")
        see(page, "Your ballot is cast.")
        (own,) = self.judge.read("/rounds/r8/sessions")["items"]
        assert own["poll"]["own_ballot"] == ["1", "2"]
        self.other.set(f"{session}/ballot", poll=1, ranking=["2", "1"])
        boss.do(f"{session}/close")
        self.come_back()

        self.look_at("Runoff 1")
        expect(page.get_by_text("Tide")).to_have_count(0)
        press(page, "Rank Reef")
        press(page, "Cast my ballot")
        see(page, "Your ballot is cast.")
        self.other.set(f"{session}/ballot", poll=2, ranking=["1"])
        boss.do(f"{session}/close")
        boss.do(f"{session}/lock")
        self.contest.close("r8")

    def results(self):
        page = self.page
        self.visit(self.boss, "results")
        self.look_at("Round by round")
        assert b"Reef" in self.download("Results (CSV)")
        self.visit(self.team)
        self.task("See the results")
        expect(page.get_by_role("listitem").filter(has_text="Rank 1")).to_contain_text("Reef")
        expect(page.get_by_role("listitem").filter(has_text="Blue Award")).to_contain_text("Tide")
        expect(page.get_by_role("row", name="First jury 1 80")).to_be_visible()
        press(page, "한국어")
        self.look_at("내 참가작의 라운드별 성적")


def test_the_eight_rounds_as_applicant_judge_mentor_and_audience(
    page, check_accessibility, new_person
):
    contest = Contest(new_person, template="juried", categories=CATEGORIES)
    event = EightRounds(page, check_accessibility, contest)
    event.set_up()
    event.intake()
    event.filtering()
    event.first_jury()
    event.semifinal()
    event.second_jury()
    event.mentoring()
    event.live_final()
    event.deliberation()
    event.results()


def test_an_arena_attempt_stays_off_a_frozen_scoreboard(page, check_accessibility, new_person):
    contest = Contest(new_person, template="testing")
    contest.configure("r2", problems=["shipping-fee"], max_attempts=2, freezes_at=in_minutes(-1))
    contest.configure("r2", closes_at=in_minutes(30))
    contest.open("r1")
    team = contest.drafted()
    ok(team.hand_in())
    contest.go_on("r1")
    player = Player(page, check_accessibility, contest)

    player.visit(team)
    player.task("Write tests for the problems.")
    page.get_by_role("table").get_by_role("link").click()
    write(page, WEAK)
    confirm(page, "Submit")
    page.get_by_role("tab", name="Team's attempts").click()
    attempt = page.get_by_role("listitem").filter(has_text="Attempt 1")
    expect(attempt.locator(".badge")).to_have_text(re.compile(r"\d+"))
    player.look_at("1 attempt, 50 runs left")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^2\d:\d\d$"))
    press(page, "Show: Attempt 1")
    follow(page, "Open its report")
    follow(page, "Open in the competition")
    follow(page, "Ocean Prize · Arena")
    player.look_at("The scoreboard is frozen", closely=True)
    row = page.get_by_role("row", name="Reef")
    expect(row).to_contain_text("1 attempt since the freeze")
    expect(row.get_by_role("cell").nth(2)).to_have_text("0")

    best = team.read("/rounds/r2/arena")["problems"][0]["best"]
    assert best > 0
    player.visit(contest.boss, "rounds/r2")
    page.get_by_label("Thaw it").check()
    expect(row.get_by_role("cell").nth(2)).to_have_text(str(best))

    player.visit(team, "rounds/r2")
    see(page, "The scoreboard is frozen")
    contest.close("r2", accepts_gaps=True)
    player.come_back()
    expect(row.get_by_role("cell").nth(2)).to_have_text(str(best))
