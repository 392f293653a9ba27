import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.entrypoints import doubling

GOLDEN = doubling.PROBLEM["golden_code"]
BUG = doubling.PROBLEM["buggy_implementations"][0]["buggy_code"]
PASSWORD = "a long password"


@pytest.fixture
def admin(site, page):
    """A client of the API, whose account the page is signed in to as well."""
    token = sign_up(site, "founder", site.setup_link)["token"]
    page.add_init_script(f"localStorage.setItem('qa-arena.token', {json.dumps(token)})")
    with site.client(token) as client:
        yield client


def sign_up(site, name, link=None):
    account = {"username": name, "email": f"{name}@example.com", "password": PASSWORD}
    with site.client() as visitor:
        body = account | {"code": link and link.partition("#")[2]}
        return visitor.post("/api/v1/auth/sign-up", json=body).raise_for_status().json()


def go_to(page, address):
    """As a link would, without loading the app again."""
    page.evaluate("address => history.pushState(null, '', address)", address)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def confirm(page, name):
    press(page, name)
    press(page.get_by_role("dialog"), name)


def open_part(page, name):
    page.get_by_role("tab", name=name).click()


def write_code(page, label, code):
    """Pasted, since Monaco indents what is typed."""
    editor = page.get_by_role("textbox", name=label)
    editor.press("ControlOrMeta+a")
    editor.evaluate(
        """(area, code) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", code);
            area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        code,
    )


def one_row_a_page(route):
    url = route.request.url
    route.continue_(url=f"{url}{'&' if '?' in url else '?'}page_size=1")


def export_in_two_parts(route):
    is_first = "cursor=more" not in route.request.url
    headers = {"X-Next-Cursor": "more"} if is_first else {}
    route.fulfill(body="\ufefffirst\n" if is_first else "second\n", headers=headers)


def test_an_admin_goes_from_the_setup_link_to_a_published_problem(site, page, check_accessibility):
    page.goto(site.setup_link)
    page.get_by_label("Username").fill("founder")
    page.get_by_label("E-mail").fill("founder@example.com")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("banner").get_by_role("link", name="Admin").click()
    expect(page.get_by_role("cell", name="shipping-fee")).to_be_visible()
    check_accessibility()

    page.get_by_role("link", name="New problem").click()
    press(page, "Save")
    expect(page.get_by_text("fill in: Title, Slug, Description, Golden code.")).to_be_visible()
    page.get_by_label("Title", exact=True).fill("Twice as much")
    expect(page.get_by_label("Slug")).to_have_value("twice-as-much")
    check_accessibility()
    open_part(page, "Description")
    page.get_by_role("textbox", name="Description in English").fill("It **doubles** a number.")
    expect(page.get_by_role("strong").filter(has_text="doubles")).to_be_visible()
    open_part(page, "Golden code")
    write_code(page, "Golden code", GOLDEN)
    open_part(page, "Bugs")
    press(page, "Add a bug")
    write_code(page, "Code of bug-1", BUG)

    page.reload()
    diff = page.get_by_role("group", name="How bug-1 differs")
    expect(diff.locator(".added")).to_contain_text("return n + 2")
    open_part(page, "Reference suite")
    write_code(page, "Reference suite", doubling.WEAK_SUITE)
    confirm(page, "Publish")
    expect(page.get_by_role("alert").filter(has_text="misses the bug bug-1")).to_be_visible()

    write_code(page, "Reference suite", doubling.SUITE)
    press(page, "Run the check")
    open_part(page, "Bugs")
    expect(page.get_by_text("Caught by test_three")).to_be_visible()
    check_accessibility()
    confirm(page, "Publish")
    expect(page.get_by_text("Published", exact=True)).to_be_visible()
    go_to(page, "/")
    expect(page.get_by_role("link", name="Twice as much")).to_be_visible()

    page.set_viewport_size({"width": 390, "height": 800})
    go_to(page, "/admin/problems?search=twice")
    expect(page.get_by_role("link", name="Admin", exact=True)).to_be_in_viewport(ratio=0.95)
    expect(page.get_by_role("row")).to_have_count(2)
    page.get_by_label("Status").select_option("draft")
    expect(page.get_by_text("No problem matches")).to_be_visible()


def test_an_edit_reaches_the_bugs_and_overwrites_no_other_edit_unasked(admin, page):
    doubling.publish(admin)
    page.goto("/admin/problems/doubling?part=golden")
    write_code(page, "Golden code", f"import math\n{GOLDEN}")
    open_part(page, "Bugs")
    press(page, "Make the same change in each bug")
    admin.put("/api/admin/problems/doubling", json=doubling.PROBLEM | {"title": "Theirs"})
    press(page, "Save")
    expect(page.get_by_text("Version 2 was saved while you were editing")).to_be_visible()
    press(page, "Keep mine")
    press(page, "Save")
    expect(page.get_by_label("Version shown")).to_have_value("3")
    expect(page.get_by_text("Unsaved changes")).to_be_hidden()
    (bug,) = admin.get("/api/admin/problems/doubling").json()["buggy_implementations"]
    assert bug["buggy_code"] == f"import math\n{BUG}"

    open_part(page, "Details")
    page.get_by_label("Version shown").select_option("2")
    expect(page.get_by_role("heading", name="Theirs")).to_be_visible()
    assert "/versions/2" in page.url
    expect(page.get_by_role("textbox")).to_have_count(0)


def test_an_admin_looks_after_problems_users_the_log_and_the_queue(
    site, admin, page, check_accessibility
):
    doubling.publish(admin)
    name = "learner"
    with site.client(sign_up(site, name)["token"]) as learner:
        for suite in (doubling.SUITE, doubling.WEAK_SUITE):
            doubling.graded(learner, doubling.submit(learner, suite))

    page.goto("/admin/problems/doubling?part=rates")
    expect(page.get_by_role("cell", name="50%")).to_be_visible()
    check_accessibility()
    confirm(page, "Archive")
    expect(page.get_by_text("Archived", exact=True)).to_be_visible()
    page.route("**/submissions*", one_row_a_page)
    open_part(page, "Submissions")
    press(page, "Show more")
    confirm(page, "Regrade the outdated")
    expect(page.get_by_text("The regrade is in the queue.")).to_be_visible()
    expect(page.get_by_role("link", name=name)).to_have_count(2)
    page.unroute("**/submissions*")
    page.get_by_role("table").get_by_role("link").first.click()
    confirm(page, "Regrade")
    expect(page.get_by_text("Regraded.")).to_be_visible()
    page.go_back()

    page.get_by_role("link", name="Users").click()
    press(page, "Invite")
    press(page, "Make the link")
    assert page.get_by_label("One-time link").input_value().startswith(site.url)
    check_accessibility()
    page.keyboard.press("Escape")
    page.get_by_role("searchbox").fill("learner")
    expect(page.get_by_role("row")).to_have_count(2)
    check_accessibility()
    page.get_by_role("link", name=name).click()
    press(page, "Change the role")
    page.get_by_label("Role", exact=True).select_option("author")
    page.get_by_label("Reason").fill("Writes the spring set")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    check_accessibility()
    press(page, "Password reset link")
    press(page, "Make the link")
    assert "#" in page.get_by_label("One-time link").input_value()
    page.keyboard.press("Escape")
    confirm(page, "Erase")
    expect(page.get_by_role("heading", name="Users")).to_be_visible()
    expect(page.get_by_role("link", name=name)).to_have_count(0)

    page.get_by_role("link", name="Audit log", exact=True).click()
    page.get_by_label("Action").fill("user.role")
    press(page, "Filter")
    expect(page.get_by_role("row")).to_have_count(2)
    expect(page.get_by_role("row").last).to_contain_text("learner → author")
    check_accessibility()
    with page.expect_download() as download:
        press(page, "Export JSON lines")
    assert json.loads(Path(download.value.path()).read_text())["reason"] == "Writes the spring set"
    page.route("**/api/admin/audit/export*", export_in_two_parts)
    with page.expect_download() as download:
        press(page, "Export CSV")
    assert Path(download.value.path()).read_text("utf-8") == "\ufefffirst\nsecond\n"
    confirm(page, "Verify")
    expect(page.get_by_text("The log is intact")).to_be_visible()

    go_to(page, "/admin/queue")
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    slow = {"problem_id": "shipping-fee", "code": "import time\ntime.sleep(600)\n"}
    admin.post("/api/v1/submissions", json=slow).raise_for_status()
    expect(page.get_by_role("cell", name="Grading")).to_be_visible()
    check_accessibility()


def test_a_publish_that_is_answered_with_202_shows_once_it_is_done(admin, page):
    path = "/api/admin/problems/doubling"
    admin.post("/api/admin/problems", json=doubling.PROBLEM)
    problem = admin.get(path).json()

    def answer_before_the_check_ends(route):
        problem["check"] = {"status": "PENDING"}
        route.fulfill(status=202, json=problem)

    page.route(f"**{path}", lambda route: route.fulfill(json=problem))
    page.route("**/publish", answer_before_the_check_ends)
    page.goto("/admin/problems/doubling")
    with page.expect_response("**/publish"):
        confirm(page, "Publish")
    admin.post(f"{path}/publish", json={}).raise_for_status()
    expect(page.get_by_role("button", name="Publish")).not_to_have_attribute(
        "aria-disabled", "true"
    )
    expect(page.get_by_text("Checking in the sandbox")).to_be_visible()
    problem = admin.get(path).json()
    expect(page.get_by_text("Published", exact=True)).to_be_visible()
    expect(page.get_by_text("There is no reference suite")).to_be_visible()


def test_the_pages_fit_a_dark_phone_in_korean(admin, page, check_accessibility):
    page.add_init_script("localStorage.setItem('qa-arena.language', 'ko')")
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    views = {
        "problems": "배송비",
        "problems/shipping-fee?part=description": "규칙",
        "problems/shipping-fee?part=bugs&bug=1": "한국어 힌트",
        "problems/shipping-fee/versions/1?part=bugs": "읽기 전용",
        "users": "최고 관리자",
        "audit": "problem.publish",
        "queue": "최장 대기",
    }
    page.goto("/")
    for view, words in views.items():
        go_to(page, f"/admin/{view}")
        expect(page.get_by_role("main").get_by_text(words, exact=True).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360, view
        check_accessibility()


def test_an_authors_draft_outlives_a_session_but_not_a_sign_out(site, page):
    with site.client(sign_up(site, "founder", site.setup_link)["token"]) as admin:
        invitation = admin.post("/api/admin/invitations", json={"role": "author"}).json()
    sign_up(site, "grace", invitation["link"])

    def sign_in():
        page.get_by_label("Username or e-mail").fill("grace")
        page.get_by_label("Password").fill(PASSWORD)
        press(page, "Sign in")

    page.goto("/admin/users")
    sign_in()
    expect(page.get_by_role("heading", name="Not for your role")).to_be_visible()
    go_to(page, "/admin")
    expect(page.get_by_text("No problems yet")).to_be_visible()
    expect(page.get_by_role("link", name="Users")).to_have_count(0)
    page.get_by_role("link", name="New problem").click()
    page.get_by_label("Title", exact=True).fill("Half done")

    with site.client(page.evaluate("localStorage['qa-arena.token']")) as elsewhere:
        elsewhere.post("/api/v1/auth/sign-out").raise_for_status()
    page.reload()
    sign_in()
    expect(page.get_by_label("Title", exact=True)).to_have_value("Half done")

    go_to(page, "/account")
    press(page, "Sign out")
    expect(page.get_by_role("dialog").get_by_role("link", name="Half done")).to_be_visible()
    press(page, "Discard and sign out")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    assert page.evaluate("Object.keys(localStorage)") == []


def test_an_admin_allows_a_host_and_removes_it(admin, page, check_accessibility):
    page.goto("/admin/hosts")
    press(page, "Allow a host")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Host", exact=True).fill("*.com")
    press(dialog, "Allow")
    expect(dialog.get_by_role("alert")).to_contain_text("A wildcard needs a whole domain")
    dialog.get_by_label("Host", exact=True).fill("https://Shop.example/cart")
    press(dialog, "Allow")
    expect(dialog).to_be_hidden()
    check_accessibility()
    press(page, "Remove shop.example")
    press(dialog, "Remove")
    expect(page.get_by_text("shop.example")).to_have_count(0)
    assert admin.get("/api/admin/hosts").json()["listed"] == []
