"""A learner's way through the web app, and the promises about its build."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from qa_arena.problems import bundled_problems

ROOT = Path(__file__).parents[2]
REFERENCE = (ROOT / "functions/qa_arena/problems/bank/shipping-fee/reference.py").read_text()
WRONG = "from target import shipping_fee\n\ndef test_fee():\n    assert shipping_fee(1, 1) == 7\n"
WEAK = WRONG.replace("== 7", "== 3000  # <b>mine</b>")
PASSWORD = "correct horse battery"


def write(page, code):
    """By pasting: typed code would be indented twice."""
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.locator(".view-lines").click()
    page.evaluate("code => navigator.clipboard.writeText(code)", code)
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.press("ControlOrMeta+V")
    expect(page.locator(".view-lines")).to_contain_text(code.splitlines()[-1].strip())


def sign_up(page, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("E-mail").fill(f"{name}@example.com")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Create an account")
    expect(page.get_by_role("link", name=f"Account: {name}")).to_be_visible()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def see(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def in_both_themes(page, check):
    """A theme changes nothing but colours, so one full check will do."""
    for theme, only_rules in (("dark", ["color-contrast"]), ("light", [])):
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        check(*only_rules)


def test_a_newcomer_gets_from_browsing_to_a_score_of_100(page, check_accessibility):
    def look_at(text):
        see(page, text)
        in_both_themes(page, check_accessibility)

    page.goto("/")
    look_at(f"{len(bundled_problems())} problems")
    page.get_by_role("searchbox").press_sequentially("shipping fee")
    expect(page).to_have_url(re.compile(r"\?search=shipping\+fee$"))
    see(page, "1 problem")
    page.get_by_role("table").get_by_role("link").click()

    write(page, WRONG)
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_role("region", name="Result")).to_be_focused()
    page.reload()
    look_at("test_fee")
    press(page, "Run")
    look_at("Your draft will be here")
    follow(page, "Create an account")
    look_at("At least 10 characters")
    sign_up(page, "ada")

    see(page, "test_fee")
    page.keyboard.press("ControlOrMeta+Enter")
    look_at("A test fails on the correct code")
    expect(page.get_by_role("button", name="Line 4")).to_be_visible()
    expect(page.locator(".squiggly-error")).to_have_count(1)

    write(page, WEAK)
    expect(page.locator(".squiggly-error")).to_have_count(0)
    page.keyboard.press("ControlOrMeta+Shift+Enter")
    look_at("Hint")

    write(page, REFERENCE)
    press(page, "Submit")
    expect(page.get_by_role("img", name="Score: 100 of 100")).to_be_visible()
    look_at("On the call")

    follow(page, "Submissions")
    page.get_by_role("checkbox").nth(0).check()
    page.get_by_role("checkbox").nth(1).check()
    look_at("Compare the two")
    follow(page, "Compare the two")
    see(page, "Newly caught")
    look_at("<b>mine</b>")
    page.get_by_role("link", name="·").last.click()
    look_at("import pytest")
    follow(page, "Profile")
    look_at("Boundaries")
    follow(page, "Leaderboard")
    expect(page.get_by_role("row", name="1 ada You 100 1")).to_be_visible()
    look_at("Rank")

    page.go_back()
    page.go_back()
    press(page, "한국어")
    see(page, "버그를 모두 잡았습니다")
    see(page, re.compile("(반환|발생)$"))


@pytest.mark.parametrize("site", [(["--unconfined"], {"sign_up": "invitation"})], indirect=True)
def test_an_account_from_its_first_day_to_its_last(page, site, check_accessibility):
    page.goto(site.setup_link)
    sign_up(page, "root")
    expect(page.get_by_role("link", name="Admin", exact=True)).to_be_visible()
    see(page, "No sandbox")
    for width in (850, 1030, 1190, 1280):
        page.set_viewport_size({"width": width, "height": 720})
        sections = page.get_by_role("banner").get_by_role("navigation")
        assert sections.evaluate("row => row.scrollWidth <= row.clientWidth"), width
    with site.client(page.evaluate("localStorage['qa-arena.token']")) as root:
        invitation = root.post("/api/admin/invitations", json={"role": "learner"}).json()
        admin_token = root.post("/api/v1/me/tokens", json={"name": "tests"}).json()["token"]
    follow(page, "Account: root")
    press(page, "Sign out")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    page.goto("/sign-up")
    see(page, "Sign-up is by invitation")
    page.goto(invitation["link"])
    sign_up(page, "ada")
    expect(page.get_by_role("link", name="Admin", exact=True)).to_have_count(0)

    follow(page, "Account: ada")
    page.get_by_label("Token name").fill("laptop")
    press(page, "Create a token")
    with site.client(page.get_by_label("Your new token").input_value()) as client:
        ada = client.get("/api/v1/me").json()
        in_both_themes(page, check_accessibility)
        press(page, "Revoke laptop")
        press(page, "Revoke")
        see(page, "You have no tokens")
        assert client.get("/api/v1/me").status_code == 401

    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill(PASSWORD[::-1])
    press(page, "Change the password")
    see(page, "Your password is changed")
    press(page, "Sign out")
    follow(page, "Sign in")
    page.get_by_label("Username or e-mail").fill("ada")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    see(page, "The name or the password is wrong")
    in_both_themes(page, check_accessibility)

    with site.client(admin_token) as admin:
        page.goto(admin.post(f"/api/admin/users/{ada['id']}/reset-link").json()["link"])
    page.get_by_label("New password").fill(PASSWORD)
    press(page, "Change the password")
    follow(page, "Account: ada")
    press(page, "Erase your account")
    page.get_by_role("dialog").get_by_label("Password").fill(PASSWORD)
    press(page, "Erase for good")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()


def test_under_200_kb_of_javascript_come_before_the_editor(page):
    no_editor = {"content_type": "text/javascript", "body": "export default () => null"}
    page.route("**/MonacoEditor-*.js", lambda route: route.fulfill(**no_editor))
    page.goto("/")
    page.get_by_role("table").get_by_role("link").first.click()
    expect(page.locator(".markdown p").first).to_be_visible()

    files = page.evaluate("performance.getEntriesByType('resource').map(file => file.toJSON())")
    assert 0 < sum(f["encodedBodySize"] for f in files if f["name"].endswith(".js")) < 200_000


def test_the_client_is_made_from_the_current_api(tmp_path):
    current = tmp_path / "openapi.json"
    subprocess.run([sys.executable, ROOT / "web/export_openapi.py", current], check=True)

    committed = (ROOT / "web/openapi.json").read_bytes()
    assert json.loads(committed) == json.loads(current.read_bytes()), "Run: make openapi"
