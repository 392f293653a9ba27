"""A manual tester's way from a spreadsheet to a green gate, by the browser alone."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.arena import ok
from tests.sheets.rig import page as app_page
from tests.sheets.rig import site_of
from tests.sheets.workbooks import as_text, as_xlsx

from .test_assessments import become
from .test_history import answer, join
from .test_newcomer import follow, in_both_themes, press, see

HEADER = ["ID", "Title", "Steps", "Expected Result"]
CASES = [
    HEADER,
    ["TC-1", "Greets <b>guests</b>", "Go to /", '"Welcome" is shown'],
    ["TC-2", "Shows the banner", "Go to /banner", "The page matches the baseline"],
    ["TC-3", "Shows the terms", "Go to /terms", "The page matches the baseline"],
    ["TC-4", "Lists orders", "Frobnicate the ledger", '"No orders" is shown'],
]


@pytest.fixture
def shop():
    """Its orders keep a run waiting until `may_answer` is set."""
    may_answer = threading.Event()

    def orders(_):
        may_answer.wait()
        return app_page("<h1>No orders</h1>")

    pages = {
        "/": "<h1>Welcome</h1>",
        "/banner": "<h1>Spring sale</h1>",
        "/terms": "<h1>No refunds</h1>",
        "/orders": orders,
    }
    with site_of(pages) as url:
        yield url, pages, may_answer
        may_answer.set()


def enter(page, token, path):
    page.goto("/sign-in")
    become(page, token)
    page.goto(path)


def open_view(page, name):
    views = page.get_by_role("navigation", name="Views of the sheet")
    views.get_by_role("link", name=name).click()


def row(page, case):
    return page.get_by_role("option").filter(has_text=case)


def test_a_sheet_gets_to_a_green_gate_and_is_held_again_when_the_app_drifts(
    page, site, shop, check_accessibility
):
    url, pages, may_answer = shop
    enter(page, join(site, "kim"), "/projects")
    press(page, "New project")
    answer(page, "Create", Name="shop")
    follow(page, "Studio")
    page.get_by_role("link", name="Studio settings").first.click()
    page.get_by_label("Address of the app").fill(url)
    page.get_by_label("Seconds to wait").fill("120")  # for the page that is held back
    press(page, "Save")
    see(page, "Saved.")

    follow(page, "All sheets")
    follow(page, "Add a sheet")
    workbook = {"name": "Smoke.xlsx", "mimeType": "application/zip", "buffer": as_xlsx(CASES)}
    page.get_by_label("Drop a file here").set_input_files(workbook)
    press(page, "Read the sheet")
    see(page, "4 cases found")
    expect(page.get_by_role("combobox", name="Expected result")).to_have_value("Expected Result")
    follow(page, "Looks right")
    press(page, "Give a meaning: Frobnicate the ledger")
    answer(page, "Save", **{"What it means": "Go to /orders"})
    see(page, "1 plan changed")
    follow(page, "Open the sheet")

    open_view(page, "Run")
    page.get_by_label("Build or commit").fill("v1")
    press(page, "Run this sheet")
    see(page, "3 of 4 cases")
    page.reload()
    expect(row(page, "Greets <b>guests</b>")).to_contain_text("Passed")
    expect(page.get_by_role("button", name="Stop")).to_be_visible()
    expect(page.get_by_role("option")).to_have_count(3)
    may_answer.set()
    expect(row(page, "TC-4")).to_contain_text("Passed")
    follow(page, "See the gate")
    see(page, "The gate blocks")
    page.go_back()

    # Nothing can be approved unseen.
    screenshots = []
    page.route("**/evidence/screenshot*", lambda route: screenshots.append(route), times=1)
    with page.expect_request("**/evidence/screenshot*"):
        open_view(page, "Review 2")
    approve = page.get_by_role("button", name="Approve", exact=True)
    expect(approve).to_be_disabled()
    page.keyboard.press("a")
    screenshots[0].continue_()
    expect(approve).to_be_enabled()
    page.get_by_role("searchbox").press("a")  # which is typing
    page.get_by_role("searchbox").fill("")
    page.get_by_role("searchbox").blur()
    in_both_themes(page, check_accessibility)

    press(page, "Replay it step by step")
    viewer = page.frame_locator("iframe.trace-viewer")
    expect(viewer.get_by_role("treeitem").filter(has_text="/banner").first).to_be_visible()
    page.get_by_role("dialog").get_by_role("button", name="Close").click()

    # A key that is held down approves one case.
    page.keyboard.down("a")
    see(page, "TC-2 is approved.")
    expect(page.get_by_role("heading", name="TC-3")).to_be_visible()
    expect(approve).to_be_enabled()
    page.keyboard.down("a")
    page.keyboard.up("a")
    page.reload()
    expect(page.get_by_role("button", name="Approved 1")).to_be_visible()
    expect(approve).to_be_enabled()
    page.keyboard.press("a")
    see(page, "Nothing to review")
    see(page, "Approved by kim")

    open_view(page, "Run")
    expect(row(page, "TC-2")).to_contain_text("Approved by kim")
    follow(page, "See the gate")
    see(page, "The gate passes")
    page.go_back()

    pages["/banner"] = "<h1>Closing down</h1>"
    page.get_by_label("Build or commit").fill("v2")
    press(page, "Run this sheet")
    follow(page, "Review what did not pass")
    see(page, "The screen has changed since it was approved")
    expect(page.get_by_role("option")).to_have_text([re.compile("TC-2.*Held")])
    for picture in ("The approved screen", "The difference"):
        expect(page.get_by_role("img", name=picture)).to_be_visible()
    page.get_by_role("tab", name="Page text").click()
    expect(page.get_by_role("tabpanel")).to_contain_text("Closing down")
    page.keyboard.press("d")
    answer(page, "Mark as a defect")
    see(page, "Defect #1")
    page.goto("/projects/shop/gate?commit=v2")
    see(page, "The gate blocks")


@pytest.mark.wide
def test_a_viewer_scrolls_and_searches_5000_cases_of_which_few_are_in_the_page(page, site):
    cases = [[f"TC-{n}", f"Page {n}", f"Go to /{n}", '"Hi" is shown'] for n in range(1, 5001)]
    file, viewer = {"name": "all.csv", "text": as_text([HEADER, *cases])}, join(site, "lee")
    with site.client(join(site, "kim")) as owner:
        ok(owner.post("/api/v1/projects", json={"name": "shop"}), 201)
        ok(owner.put("/api/v1/projects/shop/members/lee", json={"role": "viewer"}))
        sheets = "/api/v1/projects/shop/sheets"
        sheet = ok(owner.post(sheets, json={"name": "All", "file": file}), 201)["id"]
        while ok(owner.get(f"{sheets}/{sheet}/versions/1?wait=20"))["status"] == "preparing":
            pass
    enter(page, viewer, f"/projects/shop/studio/sheets/{sheet}/rules")
    see(page, "Ask kim.")
    rows = page.get_by_role("option")
    expect(rows.first).to_have_attribute("aria-setsize", "5000")
    page.get_by_role("listbox").press("End")
    expect(row(page, "TC-5000")).to_be_in_viewport()
    assert rows.count() < 50
    expect(page.get_by_role("region", name="TC-5000")).to_contain_text("Go to /5000")
    expect(page.get_by_role("button", name="Edit")).to_have_count(0)

    page.get_by_role("searchbox").fill("page 4321")
    expect(rows).to_have_text([re.compile("TC-4321")])
