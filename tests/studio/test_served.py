"""The Studio on a real server, with its workers and Chromium, used from the command line."""

import re
import threading
import zipfile

import psutil
import pytest
from werkzeug.utils import redirect

from tests import shell
from tests.arena import Person, ok
from tests.entrypoints.doubling import eventually
from tests.served import Served
from tests.sheets.rig import page, site_of

from .rig import Studio, sheet_text

PASSWORD = "s3cret-word"
FORM = """<form method=post><label>Username <input name=user></label>
<label>Password <input name=word type=password></label><button>Sign in</button></form>"""
HOME = """<h1>Welcome</h1><a href=/orders>Orders</a> <a href=/orders/7/delete>Drop</a>
<a href=/bye>Sign out</a> <a href="/orders?purge=1">All</a>"""
ORDERS = """<h1>Your orders</h1><table><tr><th>Item<tr><td>Tea</table>
<label>Receipt <input type=file onchange="add(`<p>Got ${this.files[0].size} bytes`)"></label>
"""
WRITES = """<script>
const write = (options) => fetch("/seen", {method: "POST", ...options}).catch(() => {});
write();
onpagehide = () => { write({keepalive: true}); navigator.sendBeacon("/seen") };
new WebSocket(`ws://${location.host}/seen`);
new SharedWorker(URL.createObjectURL(new Blob([`fetch("${origin}/seen", {method: "PUT"})`])));
</script>"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("data"), workers=1, start_broker=False) as served:
        served.owner = served.token()
        yield served


def studio_on(served, name):
    headers = {"Authorization": f"Bearer {served.owner}"}
    person = Person(base_url=served.url, headers=headers, timeout=120, trust_env=False)
    return Studio.founded_by(person, name)


def processes(served, word):
    found = []
    for one in psutil.Process(served.process.pid).children(recursive=True):
        try:
            found += [one] if word in one.cmdline() else []
        except psutil.Error:
            continue
    return found


@pytest.mark.wide
def test_a_team_adds_runs_reviews_and_scans_from_the_command_line(served, tmp_path):
    def cli(line):
        variables = {"QA_ARENA_SERVER": served.url, "QA_ARENA_TOKEN": served.owner}
        return shell.run(f"studio {line} --project tea", tmp_path, **variables)

    def sign_in(request):
        requests.append(f"{request.method} {request.path}")
        if request.form.get("word") != PASSWORD:
            return page(FORM)
        (answer := redirect("/")).set_cookie("who", "kim")
        return answer

    def private(body):
        def answer(request):
            requests.append(f"{request.method} {request.full_path.rstrip('?')}")
            return page(body + news[0]) if request.cookies else redirect("/login")

        return answer

    studio, requests, news = studio_on(served, "tea"), [], [""]
    pages = {"/": HOME, "/orders": ORDERS, "/orders/7/delete": "", "/bye": "", "/seen": ""}
    cases = sheet_text(
        ("TC-1", "Receipt", 'Go to /orders\nUpload "a.pdf" to "Receipt"', '"Got 3 bytes" is shown'),
        ("TC-2", "Looks", "Go to /orders", "The layout looks good"),
    )
    accounts = f"- {{username: kim, password: {PASSWORD}}}"
    shell.write(tmp_path, {"cases.csv": cases.encode(), "accounts.yaml": accounts, "a.pdf": b"PDF"})
    with site_of(
        {path: private(body) for path, body in pages.items()} | {"/login": sign_in}
    ) as url:
        assert "kim" in cli(f"settings --url {url} --accounts accounts.yaml --timeout 30").out
        assert "1 cases are planned" in cli("add cases.csv").out
        assert "a.pdf" in cli("attach cases a.pdf").out
        first = cli("run --wait --commit c1")
        assert (first.code, first.out.splitlines()[0]) == (1, "pass: TC-1 Receipt")
        assert "This needs a person" in cli("review cases TC-2 --out seen").out
        assert (tmp_path / "seen/screenshot.png").read_bytes().startswith(b"\x89PNG")
        with zipfile.ZipFile(tmp_path / "seen/trace.zip") as trace:
            assert not any(PASSWORD.encode() in trace.read(name) for name in trace.namelist())
        assert cli("approve cases TC-2").out.startswith("pass: TC-2 Looks\n    Approved by")
        assert studio.is_green("c1")
        assert cli("run cases --wait --commit c2").code == 0

        news[0] = "<p>Now with coffee</p>"
        drifted = cli("run --wait --commit c3 --json").json["outcomes"][1]
        assert (drifted["verdict"], drifted["has_drifted"]) == ("needs_review", True)
        details = studio.read(studio.latest(drifted["sheet"], "TC-2"))
        assert {"baseline", "difference"} <= details["evidence"].keys()
        assert cli("defect cases TC-2 --json").json["defect"] == 1

        requests.clear()
        news[0] = WRITES
        scan = cli("recon cases --json").json
    assert scan["pages"] == {"login": "/login", "Orders": "/orders"}
    assert "Headings: Your orders\n  Fields: Receipt\n  Columns: Item" in scan["brief"]
    assert {*requests} == {"GET /", "GET /login", "POST /login", "GET /orders"}

    shell.write(tmp_path, {"words.yaml": 'results:\n  The layout looks good: "Tea" is shown'})
    assert '+ The layout looks good → "Tea"' in cli("rules cases --vocabulary words.yaml").out
    assert "Version 3 is in force" in cli("rules cases --undo").out
    assert re.search(r"02:00 UTC +mon", cli("schedule --at 02:00 --day Monday").out)
    assert "1 passed, 0 failed, 1 to review" in cli("list").out
    assert cli("remove other").code == 2


def test_a_killed_browser_worker_or_server_costs_only_the_case_in_flight(served):
    def case_page(request):
        visits.append(number := request.args["n"])
        # Each of these is struck once, and the last one every time.
        if number in blows and (visits.count(number) == 1 or number == "5"):
            blows[number]()
            return page("<h1>Too late</h1>")
        return page(f"<h1>Page {number}</h1>")

    def kill(word):
        doomed = processes(served, word)
        assert doomed
        for one in doomed:
            one.kill()

    def restart():
        served.kill()
        served.start()
        is_back.set()

    blows = {
        "1": lambda: kill("--remote-debugging-pipe"),
        "3": restart,
        "5": lambda: kill("qa_arena.entrypoints.outing"),
    }
    studio, visits, is_back = studio_on(served, "struck"), [], threading.Event()
    with site_of({"/case": case_page}) as url:
        studio.set_up(url=url, patience=60)
        cases = [(f"TC-{n}", "", f"Go to /case?n={n}", f'"Page {n}" is shown') for n in range(1, 6)]
        sheet = studio.add(*cases)
        run = studio.start()
        assert is_back.wait(180)
        eventually(lambda: studio.follow(run)["run"]["ended_at"])
    assert [*studio.verdicts(sheet).values()] == ["pass", "pass", "pass", "pass", "error"]
    assert [visits.count(number) for number in "135"] == [2, 2, 2]
    assert len(studio.follow(run)["outcomes"]) == 5


def test_a_run_is_stopped_in_the_middle_of_a_case(served):
    def slow(request):
        is_there.set()
        is_over.wait(180)
        return page("<h1>Page 1</h1>")

    studio, is_there, is_over = studio_on(served, "stopped"), threading.Event(), threading.Event()
    with site_of({"/slowly": slow}) as url:
        studio.set_up(url=url, patience=120)
        sheet, run = (
            studio.add(("TC-1", "", "Go to /slowly", '"Page 1" is shown'), 2),
            studio.start(),
        )
        assert is_there.wait(180)
        ok(studio.post(f"/sheet-runs/{run}/stop"))
        eventually(lambda: studio.follow(run)["run"]["status"] == "stopped")
        is_over.set()
    assert studio.verdicts(sheet) == {"TC-1": None, "TC-2": None}
    assert not processes(served, "qa_arena.entrypoints.outing")
