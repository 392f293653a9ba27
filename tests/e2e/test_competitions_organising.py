"""A competition in the browser, as its organiser. Everybody else works through the API."""

import io
import re
from contextlib import ExitStack
from itertools import count

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.arena import ok
from tests.competitions.contest import COMPETITIONS, Contest, Seat, code_in, ids, sent
from tests.competitions.tour import WHY, answer_as_a_model, marks
from tests.model_server import model_server as model_server

from .test_admin import admin as admin
from .test_admin import go_to, sign_up
from .test_newcomer import WEAK, follow, press, see

ROWS = [
    ("Title", "Category", "School", "Notes"),
    *((title, "Startup", "Nice", "") for title in ("Kelp", "Tide", "Buoy")),
    ("Wave", "개념", "Nice", ""),
    ("Sand <b>bar</b>", "개념", "", ""),
]


class Organiser(Contest):
    """Makes its competition in the browser. Its people come from the API's kit."""

    def __init__(self, page, admin, new_person, check_accessibility):
        self.page, self.admin, self.new_person, self.seat = page, admin, new_person, Seat
        self.check, self.dialog = check_accessibility, page.get_by_role("dialog")

    def create(self, template, *categories):
        self.page.goto("/competitions/new")
        self.fill_in({"Title": "Ocean Prize"})
        for number, title in enumerate(categories, 1):
            if number > 1:
                press(self.page, "Add a category")
            self.fill_in({"Name": title}, f"Category {number}")
        self.page.get_by_role("radio", name=template).check()
        self.look_at("Start from")
        press(self.page, "Create")
        self.page.wait_for_url("**/settings")
        self.id = self.page.url.split("/")[-2]
        self.base = f"{COMPETITIONS}/{self.id}"
        self.boss = Seat(self.admin, self.base)

    def visit(self, path):
        go_to(self.page, f"/competitions/{self.id}/{path}")

    def refresh(self):
        """After others' steps, in place of waiting for the page to ask again."""
        self.page.reload()

    def look_at(self, text, *, closely=False):
        see(self.page, text)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        if closely:
            self.check()

    def fill_in(self, values, within=None):
        """By label. A list chooses an option, and a bool ticks a box."""
        if not within or isinstance(within, str):
            within = (
                self.page.get_by_role("group", name=within, exact=True) if within else self.page
            )
        for label, value in values.items():
            control = within.get_by_label(re.compile(f"^{re.escape(label)}"))
            if isinstance(value, bool):
                control.set_checked(value)
            elif isinstance(value, list):
                control.select_option(label=value)
            else:
                control.fill(str(value))

    def act(self, button, values=None, *, verb=None, within=None):
        """Through the dialog that a button opens."""
        press(within or self.page, button)
        self.finish(verb or button, values)

    def finish(self, verb, values=None):
        self.fill_in(values or {}, self.dialog)
        press(self.dialog, verb)
        # On each frame: `expect` waits longer between its tries than most dialogs take.
        self.page.wait_for_function("() => !document.querySelector('[role=dialog]')")

    def dismiss(self):
        press(self.dialog, "Close")

    def edit(self, title):
        follow(self.page, f"Edit: {title}")
        expect(self.page.get_by_role("heading", level=1)).to_have_text(f"Edit: {title}")

    def save(self, values=None):
        self.fill_in(values or {})
        press(self.page, "Save")
        expect(self.page).not_to_have_url(re.compile("round="))

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def row(self, name):
        return self.page.get_by_role("row", name=name).first

    def open_next(self):
        follow(self.page, "Next round")
        self.act("Open the round")

    def advance(self, values=None):
        self.act("Close the round", values)
        self.open_next()

    def decided(self, action):
        events = ok(self.admin.get("/api/admin/audit", params={"action": action}))["items"]
        return [one["reason"] for one in events]


class EightRounds(Organiser):
    """Reef is entry 1, and the others are numbered as in `ROWS`."""

    def plan(self):
        page = self.page
        self.create("Juried contest", "Startup", "개념")
        self.look_at("Rounds run in this order")
        self.edit("Intake")
        press(page, "Add a question")
        self.fill_in({"Question": "Stage", "Answer": ["One of a list"]}, "Question 1")
        self.fill_in({"Choices": "Idea\nPilot"}, "Question 1")
        self.fill_in({"Starts": "2021-01-01T09:00", "Deadline": "2020-07-01T18:00", "PDF": False})
        press(page, "Save")
        expect(page.get_by_role("group", name="Formats").get_by_role("alert")).to_be_visible()
        self.fill_in({"PDF": True, "After the deadline": ["Accept, marked as late"]})
        press(page, "Save")
        expect(page.get_by_role("group", name="Window")).to_contain_text(
            "must close after it opens"
        )
        self.look_at("Asia/Seoul (GMT+9)", closely=True)
        self.save({"Starts": ""})
        config = self.round("r1")["config"]
        assert (config["opens_at"], config["closes_at"]) == (None, "2020-07-01T09:00:00Z")
        assert [(q["key"], q["choices"]) for q in config["questions"]] == [
            ("stage", ["Idea", "Pilot"])
        ]

        self.edit("Eligibility")
        press(page, "Add a rule")
        self.fill_in({"What the rule asks": "Names its school", "Ask a model": True})
        self.look_at("It rules nobody out")
        self.save({"Your criteria": "About the sea."})
        self.edit("First jury")
        self.look_at("Weight (30%)")
        self.save({"Reviews of each": 1, "Places in each": 5, "Startup": 3})
        self.edit("Deliberation")
        self.save({"Winners in each": 1, "A tie is broken by": ["An organiser"]})
        self.configure("r5", reviews_per_entry=1, advance_count=2)
        self.tab("Juries")
        page.get_by_role("group", name="Jury 1").get_by_label("Cap", exact=True).fill("4")
        self.tab("General")
        press(self.dialog, "Stay")
        press(page, "Save")
        self.look_at("Saved.")

    def intake(self):
        page = self.page
        self.visit("rounds/r1")
        self.act("Open the round")
        self.reef = self.team(category="startup", affiliation="Monaco")
        follow(page, "All entries")
        press(page, "Import")
        choose = page.get_by_label("Spreadsheet").set_input_files
        choose({"name": "a.csv", "mimeType": "text/csv", "buffer": b"Title,Category\nKelp,Sea\n"})
        self.look_at("Its category has to be one of: Startup, 개념.")
        choose(workbook(Old=ROWS[:2], New=[*ROWS, ROWS[1]]))
        self.fill_in({"Tab": ["New"]}, self.dialog)
        expect(self.dialog).to_contain_text("Import 5 entries")
        self.look_at("School → Affiliation")
        expect(self.dialog).to_contain_text(re.compile("left out: Notes.*It repeats row 2"))
        assert ids(self.boss.read("/entries")["items"]) == ["1"]
        press(page, "Import 5 entries")
        press(page, "Done")
        expect(self.row("Reef")).to_contain_text("Late")
        self.look_at("Sand <b>bar</b>")
        page.get_by_role("searchbox").fill("monaco")
        expect(page.get_by_role("row")).to_have_count(2)
        self.visit("rounds/r1")
        self.look_at("Kelp")
        self.advance()

    def filtering(self):
        page = self.page
        expect(page.get_by_role("button", name="Close the round")).to_be_disabled()
        press(page, "Ask the model")
        expect(self.row("Wave")).to_contain_text("A model's adviceLooks eligible.")
        self.look_at("Rules not met: Names its school")
        ruling = {"Your ruling": ["Ineligible"], "Reason": "No school."}
        self.act("Rule on #6 Sand <b>bar</b>", ruling, verb="Save")
        self.act("Confirm them")
        self.act("Close the round")
        self.act("Reopen", {"Reason": "A second look."})
        self.act("Close the round")
        follow(page, "Next round")
        self.look_at("Invite judges to “Jury 1”.")
        expect(page.get_by_role("button", name="Open the round")).to_be_disabled()
        assert self.decided("eligibility.override") == ["No school."]

    def juries(self):
        page = self.page
        follow(page, "Invite people")
        press(page, "Invite")
        self.fill_in({"Names": "Ana", "Earmark": True, "#1 Reef": True}, self.dialog)
        self.look_at("1 chosen")
        press(self.dialog, "Invite")
        lost = self.dialog.get_by_label("Ana").input_value()
        self.dismiss()
        press(page, "New link for Ana")
        press(page, "Make 1 link")
        link = self.dialog.get_by_label("Ana", exact=True).input_value()
        assert link != lost
        self.dismiss()
        member = self.boss.read("/people")["staff"][-1]["id"]
        self.ana = self.joined({"link": link, "member_id": member})
        self.ana.set(f"/people/{member}/onboarding", cap=3)
        self.bo, self.second = self.judge("jury-1", "Bo"), self.judge("jury-2", "Cy")
        self.final, self.mentor = self.judges(3, "jury-3"), self.staff("mentor", "Mo")
        self.refresh()
        expect(self.row("Bo")).to_contain_text("4, soft (+2)Jury")
        self.look_at("Their own wish")
        follow(page, "Ana")
        terms = {"Kind of cap": ["Hard: never exceeded"], "Reason": "She is away."}
        self.act("Override", terms, verb="Save")
        expect(self.row("Kind of cap").get_by_role("cell").last).to_have_text("Hard Applies")
        self.act("Declare a conflict", {"#2 Kelp": True, "Reason": "Her student."})
        self.look_at("Her student.")
        assert self.decided("judge.override") == ["She is away."]

    def first_jury(self):
        page = self.page
        self.visit("rounds/r3")
        self.act("Open the round")
        self.tab("Intents")
        self.act("Add an intent", {"Judge": ["Ana"], "#2 Kelp": True})
        self.look_at("Blocked: a conflict of interest.")
        self.tab("Assignment")
        press(page, "Preview an assignment")
        self.look_at("The intent for Ana is blocked")
        self.boss.set(f"/people/{self.ana.id}/override", policy={"cap": 1, "buffer": 0}, **WHY)
        press(self.dialog, "Apply")
        see(page, "Things have changed since that preview")
        self.finish("Apply")
        assert self.ana.to_score("r3") == ["1"]
        self.look_at("Not placed")
        self.tab("By entry")
        change = {"Take it from": ["Ana"], "Give it to": ["Bo (has 4)"], "Reason": "Swap."}
        self.act("Change the judges of #1 Reef", change, verb="Change")
        self.look_at("Kelp")
        self.evaluate("r3", [self.bo], lambda entry: marks(3 if entry == 4 else entry))
        self.refresh()
        self.tab("Shortlist")
        press(page, "Summarise the feedback")
        self.look_at("A close field.")
        expect(self.row("Tide")).to_contain_text("Tied at the cut")
        press(page, "Close the round")
        self.look_at("2 are level for 1 place")
        self.finish("Close the round", {"#4 Buoy": True})
        self.open_next()
        assert self.decided("assignment.override") == ["Swap."]

    def semifinal(self):
        ok(self.reef.upload("r4", "report"))
        ok(self.reef.hand_in("r4"))
        for entry in "245":
            self.boss.set(f"/entries/{entry}/documents/r4/report", file=sent(), **WHY)
            self.boss.do(f"/entries/{entry}/hand-ins/r4", **WHY)
        self.advance()

    def second_jury(self):
        page = self.page
        follow(page, "Awards")
        press(page, "Add an award")
        press(page, "Add a rule")
        self.fill_in({"Title": "Blue", "Cy": True, "It looks at": ["The category"]}, self.dialog)
        self.fill_in({"What the rule": "A concept", "Which": ["is one of"], "개념": True}, "Rule 1")
        self.look_at("One decides alone")
        self.finish("Save", {"Its entries": ["Leave the main competition"]})
        self.act("Confirm the pull-out")
        self.act("Name the winner", {"#5 Wave": True, "Reason": "The only one."})
        self.look_at("Won by #5 Wave")
        self.evaluate("r5", [self.second], marks)
        self.visit("rounds/r5")
        press(page, "Close the round")
        self.fill_in({"Choose who advances": True, "#2 Kelp": False, "#4 Buoy": True}, self.dialog)
        self.look_at("2 of 2 chosen")
        self.finish("Close the round", {"Reason": "Kelp copied."})
        self.open_next()
        assert self.decided("shortlist.override") == ["Kelp copied."]

    def mentoring(self):
        press(self.page, "Spread 2 waiting teams evenly")
        expect(self.page.get_by_label("Mentor of #4 Buoy")).to_have_value(self.mentor.id)
        self.look_at("Workspace")
        self.advance()

    def live_final(self):
        page = self.page
        follow(page, "Make tickets")
        self.fill_in({"How many": 3})
        press(page, "Make tickets")
        expect(page.get_by_role("img", name="QR code of ticket")).to_have_count(3)
        self.look_at("These tickets are shown only once")
        page.emulate_media(media="print")
        expect(page.get_by_role("heading", level=1)).to_be_hidden()
        see(page, "No. 3")
        page.emulate_media(media="screen")
        page.evaluate("history.back()")
        see(page, "neither printed nor saved")
        press(self.dialog, "Stay")
        with page.expect_download() as download:
            press(page, "Save the links as CSV")
        codes = [code_in(line) for line in download.value.path().read_text().splitlines()[1:]]
        follow(page, "Back to the final")
        press(page, "Move up: #4 Buoy")
        see(page, "Up next: #4 Buoy")
        self.switch("Jury scoring", "true")
        for entry, then in (("4", "Up next: #1 Reef"), ("1", "Nobody else is waiting")):
            press(page, "Next")
            see(page, then)
            for judge in self.final:
                ok(judge.score("r7", entry, marks(int(entry))))
        press(page, "Start")
        expect(page.get_by_role("timer")).to_have_text(re.compile(r"^0?9:\d\d$"))
        self.switch("Audience voting", "true")
        for code in codes:
            ok(self.admin.post("/api/v1/audience/vote", json={"code": code, "entry": "4"}))
        self.look_at("The ranking is hidden", closely=True)
        self.act("Void tickets", {"From number": 3, "Reason": "Lost."})
        self.switch("Audience voting", "false")
        votes = page.get_by_role("group", name="Votes").get_by_role("row", name="Buoy")
        expect(votes.get_by_role("cell").last).to_have_text("2")
        self.look_at("Ranking: Startup")
        self.advance()

    def switch(self, name, state):
        switch = self.page.get_by_role("switch", name=name)
        switch.click()
        expect(switch).to_have_attribute("aria-checked", state)

    def deliberation(self):
        page, (one, other, _) = self.page, self.final
        self.act("Change the attendance of Judge 3", {"Attendance": ["Excused"]}, verb="Save")
        self.act("Start the voting")
        one.set("/rounds/r8/sessions/startup/ballot", poll=1, ranking=["1", "4"])
        other.set("/rounds/r8/sessions/startup/ballot", poll=1, ranking=["4", "1"])
        self.look_at("2 / 2")
        self.act("Close the voting")
        self.look_at("The count has left a tie")
        self.act("Break the tie", {"#4 Buoy": True, "Reason": "The audience's choice."})
        self.act("Lock the result")
        self.act("Unlock", {"Reason": "An appeal."})
        self.act("Override", {"#1 Reef": True, "Reason": "Upheld."})
        self.act("Lock the result")
        press(page, "Verify")
        self.look_at("its 2 ballots give the locked result")
        self.dismiss()
        self.act("Close the round")
        self.look_at("See the results")
        assert self.decided("result.unlock") + self.decided("result.override") == [
            "An appeal.",
            "Upheld.",
        ]


def workbook(**tabs):
    book, content = Workbook(write_only=True), io.BytesIO()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(content)
    return {"name": "entries.xlsx", "mimeType": "application/zip", "buffer": content.getvalue()}


@pytest.fixture
def setting(site, page, admin, check_accessibility):
    """What an `Organiser` needs, in Seoul, where a time that is read as UTC would show."""
    numbers, devtools = count(1), page.context.new_cdp_session(page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Asia/Seoul"})

    def new_person(_role):
        token = sign_up(site, f"person{next(numbers)}")["token"]
        return clients.enter_context(site.client(token))

    with ExitStack() as clients:
        yield page, admin, new_person, check_accessibility


@pytest.mark.parametrize("site", [([], {"allowed_hosts": "*"})], indirect=True)
def test_an_organiser_runs_eight_rounds_to_a_locked_result(setting, admin, model_server):
    model_server.plays(answer_as_a_model)
    ok(admin.put("/api/admin/model", json=model_server.choice()))
    event = EightRounds(*setting)
    event.plan()
    event.intake()
    event.filtering()
    event.juries()
    event.first_jury()
    event.semifinal()
    event.second_jury()
    event.mentoring()
    event.live_final()
    event.deliberation()
    results = event.reef.read("/results")
    assert (ids(results["winners"]), ids(results["awards"])) == (["1"], ["5"])


def test_an_organiser_runs_an_arena_from_a_phone_and_deletes_it(setting, page):
    page.set_viewport_size({"width": 375, "height": 720})
    event = Organiser(*setting)
    event.create("Intake only")
    for kind in ("Mentoring", "Arena"):
        event.act("Add a round", {"Type": [kind]}, verb="Add")
        if kind == "Arena":
            page.get_by_role("searchbox").fill("shipping-fee")
            page.get_by_role("checkbox", name="shipping-fee").check()
        event.look_at(f"Edit: {kind}")
        event.save()
    press(page, "Move up: Arena")
    expect(page.get_by_role("listitem").nth(1)).to_contain_text("Arena")
    event.act("Remove “Mentoring”", verb="Remove")

    event.open("r1")
    team, _ = event.team(), event.drafted("Kelp")
    event.visit("rounds/r1")
    event.refresh()
    event.look_at("will not advance: 1.")
    event.advance({"Close it all the same": True})
    team.do("/rounds/r3/submissions", problem_id="shipping-fee", code=WEAK)
    page.get_by_role("radio", name="#1 Reef").check()
    page.get_by_role("button", name="Attempt 1").click()
    see(page, "# <b>mine</b>")
    event.dismiss()
    event.look_at("Teams may know these problems", closely=True)
    follow(page, "Edit the round")
    expect(page.get_by_role("checkbox", name="shipping-fee")).to_be_disabled()

    event.visit("settings?tab=general")
    event.act("Delete the competition", {"Type": "Ocean Prize"})
    assert event.boss.get("").status_code == 404
