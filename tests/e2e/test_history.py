"""A QA team's way from its first report to a release, and what each role is offered."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from xml.etree.ElementTree import Element, SubElement, tostring

import pytest
from playwright.sync_api import expect

from tests.arena import ok

from .test_assessments import become
from .test_newcomer import PASSWORD, follow, in_both_themes, press, see

PROJECT = "결제.v2"
COMMIT = "0123456789abcdef0123456789abcdef01234567"
FLAKY, BROKEN = "test_cart[<b>50%</b> & more]", "test_int_05_refuses"
MATRIX = "ID,Test,Layer,Component,Priority\nINT-05,Refuses strangers,integration,API,P1\n"
GITHUB_TOKEN = "a-token-for-one-export"


def report(*failing):
    suite = Element("testsuite")
    for name in (FLAKY, BROKEN, "test_pays"):
        case = SubElement(suite, "testcase", classname="shop", name=name, time="1.5")
        if name in failing:
            SubElement(case, "failure", message="No answer in 5 s")
    return tostring(suite, encoding="unicode")


def choose_file(page, label, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label(label).set_input_files(file)


def answer(page, verb, **fields):
    """Fills in the open dialog, and waits until what it does is done."""
    dialog = page.get_by_role("dialog")
    for label, value in fields.items():
        dialog.get_by_label(label).fill(value)
    dialog.get_by_role("button", name=verb, exact=True).click()
    expect(dialog).to_have_count(0)


def join(site, name):
    account = {"username": name, "email": f"{name}@example.com", "password": PASSWORD}
    with site.client() as visitor:
        return visitor.post("/api/v1/auth/sign-up", json=account).json()["token"]


@pytest.fixture
def github():
    """A stand-in on this machine. It keeps the token and the issue of each POST in `made`."""

    class Issues(BaseHTTPRequestHandler):
        def do_GET(self):
            self.reply([])

        def do_POST(self):
            issue = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.made.append((self.headers["Authorization"], issue))
            self.reply({"html_url": f"{server.url}/issues/1"})

        def reply(self, body):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with HTTPServer(("127.0.0.1", 0), Issues) as server:
        server.url, server.made = f"http://127.0.0.1:{server.server_port}", []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_a_team_goes_from_its_first_report_to_a_release(site, page, check_accessibility, github):
    def look_at(text):
        see(page, text)
        in_both_themes(page, check_accessibility)

    def upload(name, text):
        choose_file(page, "Report files", name, text)
        press(page, "Upload")

    page.goto("/")
    become(page, join(site, "mina"))
    page.goto("/projects")
    press(page, "New project")
    answer(page, "Create", Name=PROJECT)
    see(page, f"qa-arena history import report.xml --project {PROJECT} --server {site.url}")

    follow(page, "Upload reports")
    page.get_by_label("Commit").fill(COMMIT)
    upload("cut.xml", report()[:-20])
    expect(page.get_by_role("alert")).to_contain_text("cut.xml")
    upload("first.xml", report(BROKEN))
    see(page, "Recorded as run 1")
    upload("second.xml", report(BROKEN, FLAKY))
    see(page, "Recorded as run 2")
    follow(page, "Open the run")
    look_at("33.3%")

    follow(page, "Flaky")
    look_at("Both failed and passed at 01234567: Run 1, Run 2")
    press(page, f"Quarantine {FLAKY}")
    answer(page, "Quarantine", Reason="Waits on a timer")
    see(page, "In quarantine")

    follow(page, "Matrix")
    press(page, "Import")
    choose_file(page, "Matrix files", "matrix.csv", MATRIX)
    answer(page, "Import")
    look_at("Refuses strangers")

    follow(page, "Gate")
    see(page, "The gate blocks")
    look_at("Pass rate: 50% (minimum 100%), 1 of 2.")
    press(page, "한국어")
    see(page, "통과율: 50%")
    press(page, "English")
    press(page, "Waive pass-rate")
    answer(page, "Waive", Reason="Known, and harmless")
    see(page, "The gate passes")

    follow(page, "Tests")
    look_at("3 of 3 tests")
    page.get_by_role("link", name=BROKEN).click()
    look_at("It keeps failing on the main branch")
    page.get_by_role("button", name="Failed: Run 2").press("ArrowRight")
    page.keyboard.press("Enter")
    see(page, "Result in run 1")
    press(page, "Make a defect")
    page.get_by_label("Severity").select_option("critical")
    answer(page, "Make a defect")

    press(page, "Export to GitHub")
    look_at("stored neither here nor on the server")
    export = {"Repository": "shop/web", "GitHub token": GITHUB_TOKEN, "API address": github.url}
    answer(page, "Export", **export)
    link = page.get_by_role("link", name="GitHub issue")
    expect(link).to_have_attribute("href", f"{github.url}/issues/1")
    [(authorization, issue)] = github.made
    assert authorization == f"Bearer {GITHUB_TOKEN}"
    assert issue["labels"] == ["bug", "severity/critical", "component/api"]
    assert GITHUB_TOKEN not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    page.set_viewport_size({"width": 360, "height": 740})
    follow(page, "Dashboard")
    look_at("The critical defect 1 is open")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.go_back()
    press(page, "Resolve")
    answer(page, "Resolve")
    follow(page, "Gate")
    press(page, "Record a release")
    answer(page, "Record", **{"Release name": "v1.0"})
    expect(page.get_by_role("row", name="v1.0 1 waived 01234567")).to_be_visible()

    follow(page, "Settings")
    press(page, "New token")
    answer(page, "Create", **{"Token name": "CI"})
    with site.client(page.get_by_label("Your new token").input_value()) as ci:
        assert ok(ci.get(f"/api/v1/projects/{PROJECT}"))["role"] == "reporter"
    viewer = join(site, "vic")
    press(page, "Add a member")
    page.get_by_role("dialog").get_by_label("Role").select_option("viewer")
    answer(page, "Add", Username="vic")
    look_at("Viewer")

    become(page, viewer)
    page.goto(f"/projects/{PROJECT}/gate")
    see(page, "Waived: Known, and harmless")
    expect(page.get_by_role("button", name=re.compile("Withdraw|Record"))).to_have_count(0)
    follow(page, "Settings")
    see(page, "mina")
    expect(page.get_by_role("main").get_by_role("button")).to_have_text(["Leave the project"])
    press(page, "Leave the project")
    answer(page, "Leave the project")
    see(page, "You are in no project yet")
