"""From the browser to simulated firmware and back, through a real Mosquitto and a real daemon."""

import hashlib
import json

import pytest
from playwright.sync_api import expect

from qa_arena.entrypoints.wsgi import NO_PAGES, PAGES
from qa_bench._commands.init import _write_key_and_request
from qa_bench._simulator import simulated
from tests.arena import Person, ok
from tests.bench import rig
from tests.bench.scripted import eventually
from tests.history.team import Team
from tests.served import Served

from .test_assessments import become
from .test_history import answer, join
from .test_newcomer import follow, in_both_themes, press, see

BENCH = "runs"  # which the addresses of runs begin with too
IMAGE_BYTES = 600_000  # kept in two blocks
SUITE = """
import pathlib, qa_bench

def test_the_heap(device):
    for _ in range(3):
        device.measure("heap", int(device.command("status")["heap"]), "B")

def test_the_story(device):
    pathlib.Path("story.yaml").write_text("{scenario: {id: STORY}, steps: [DOOR, HALL]}")
    qa_bench.play(device, "story.yaml")

def test_markup(device):
    assert device.command("<i>slanted</i>")
"""


@pytest.fixture
def site(tmp_path):
    if not (PAGES / "index.html").is_file():
        pytest.fail(NO_PAGES, pytrace=False)
    with Served(tmp_path / "data", workers=1, broker=rig.broker_address()) as served:
        yield served


@pytest.fixture
def team(site, page):
    """Its owner is signed in to the browser."""
    token = join(site, "mina")
    page.goto("/")
    become(page, token)
    headers = {"Authorization": f"Bearer {token}"}
    with Person(base_url=site.url, headers=headers, timeout=120, trust_env=False) as person:
        yield Team.founded_by(person)


def downloaded(page, act):
    with page.expect_download() as download:
        act()
    return download.value.suggested_filename, download.value.path().read_text()


def enrol(page, folder, name):
    folder.mkdir()
    _write_key_and_request(folder / "bench.key", folder / "bench.csr")
    press(page, "Enroll a bench")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Choose bench.csr").set_input_files(folder / "bench.key")
    press(page, "Enroll")
    see(page, "No certificate request was found")
    page.get_by_label("Choose bench.csr").set_input_files(folder / "bench.csr")
    file, identity = downloaded(page, lambda: answer(page, "Enroll"))
    see(page, f"{name} is enrolled")
    (folder / file).write_text(identity)
    return json.loads(identity)


def use_the_console(page):
    output, command = page.get_by_role("region", name="Output"), page.get_by_label("Command").first
    expect(command).to_be_focused()
    for text, reply, outcome in [
        ("status", "OK step=", "Answered"),
        ("<b>bold</b>", "<b>bold</b>", "Refused"),
    ]:
        command.fill(text)
        command.press("Enter")
        expect(output).to_contain_text(reply)
        see(page, outcome)
    command.press("ArrowUp")
    command.press("ArrowUp")
    expect(command).to_have_value("status")
    press(page, "Reset")
    see(page, "Restarted")

    page.get_by_label("Path").fill("/api/status")
    press(page, "Send the request")
    expect(page.get_by_role("group", name="Response")).to_contain_text('"step"')
    page.get_by_label("Method").select_option("POST")
    page.get_by_label("Path").fill("/api/led")
    page.get_by_label("Body").fill("{문???")  # which this firmware does not survive
    press(page, "Send the request")
    expect(output).to_contain_text("Panic Traceback")
    expect(output.get_by_text("READY").last).to_be_in_viewport()
    file, log = downloaded(page, lambda: press(page, "Download the log"))
    assert (file, "> status\n" in log, "[panic] " in log) == (f"{BENCH}-esp.log", True, True)


def standing(page):
    return page.get_by_role("main").get_by_role("status").first


def start_form(page):
    press(page, "Start a run")
    page.get_by_label("Suite").select_option("door")


def stop_a_waiting_run(page):
    start_form(page)
    answer(page, "Start")
    expect(standing(page)).to_contain_text("number 1 in the queue")
    see(page, "In a console")
    press(page, "Stop")
    answer(page, "Stop the run")
    expect(standing(page)).to_contain_text("This is not a pass")
    follow(page, "All benches and runs")


def run_with_an_image(page, image):
    def choose(content):
        file = {"name": "app.bin", "mimeType": "application/octet-stream", "buffer": content}
        page.get_by_label("Firmware image").set_input_files(file)

    start_form(page)
    choose(b"")
    see(page, "This file is empty")
    choose(image)
    page.get_by_label("Send it over the air").check()
    page.get_by_label("simulated").check()
    answer(page, "Start", Commit="c1")
    expect(standing(page)).to_contain_text("Failed 1 failed, 2 passed")
    see(page, hashlib.sha256(image).hexdigest())
    expect(page.get_by_role("img", name="heap: 3 readings")).to_be_visible()
    expect(page.get_by_role("img", name="The graph of STORY")).to_contain_text("HALL")


def read_a_log(page):
    link = page.get_by_role("link", name="test_markup")
    link.press("Enter")
    page.get_by_role("dialog").press("Escape")
    expect(link).to_be_focused()
    link.click()
    page.reload()  # it has an address of its own
    expect(page.get_by_role("region", name="What the device said")).to_contain_text("<i>slanted")
    page.keyboard.press("Escape")


def test_a_bench_goes_from_enrolling_to_a_run_in_history(
    site, page, team, check_accessibility, tmp_path, monkeypatch
):
    def look_at(text):
        see(page, text)
        in_both_themes(page, check_accessibility)

    def holder():
        return daemon.listed()["devices"][0]["held_by"]

    folder = tmp_path / "bench"
    page.goto("/projects/shop/benches")
    see(page, "No bench yet")
    monkeypatch.setattr(rig, "enrolled", lambda _, folder, name: enrol(page, folder, name))
    with (
        simulated(["panic"], largest_image=IMAGE_BYTES) as board,
        rig.Daemon(team, folder, {"esp": board.config}, {"door": SUITE}, BENCH) as daemon,
    ):
        ok(team.post("/leases", devices=["esp"]), 201)
        stop_a_waiting_run(page)
        look_at("mina's console")
        follow(page, "Console of esp")
        expect(page).to_have_title(f"{BENCH} / esp · QA Arena")
        press(page, "Join the queue")
        see(page, "You are number 1 in the queue")
        press(page, "End lease of mina")
        answer(page, "End lease")
        use_the_console(page)
        look_at("Yours, until you leave this page")

        # Well before it would expire by itself.
        page.reload()
        eventually(lambda: holder() is None, 20)
        press(page, "Take the device")
        see(page, "Yours, until you leave this page")
        follow(page, "Benches")
        eventually(lambda: holder() is None, 20)

        run_with_an_image(page, board.image.read_bytes().ljust(IMAGE_BYTES, b"\xff"))
        look_at("1 of 1 transition confirmed")
        run = page.url.partition("/benches")[2]
        read_a_log(page)
        follow(page, "In history: run 1")
        see(page, "test_markup")
        follow(page, "Logs and plots")
        expect(standing(page)).to_contain_text("Failed")

        owner, member = page.evaluate("localStorage.getItem('qa-arena.token')"), join(site, "vic")
        become(page, member)
        page.set_viewport_size({"width": 360, "height": 740})
        for role, address, text, buttons in [
            ("tester", "", "Online", ["Start a run"]),
            ("viewer", "", "Online", []),
            ("viewer", run, "DOOR → HALL", []),
            ("viewer", f"/{BENCH}/devices/esp", "Guru Meditation Error", ["Download the log"]),
        ]:
            ok(team.put("/members/vic", role=role))
            page.goto(f"/projects/shop/benches{address}")
            see(page, text)
            expect(page.get_by_role("main").get_by_role("button")).to_have_text(buttons)
            assert page.evaluate("document.documentElement.scrollWidth") == 360

    see(page, "The bench is offline")
    become(page, owner)
    page.goto("/projects/shop/benches")
    press(page, f"Revoke {BENCH}")
    answer(page, "Revoke")
    see(page, "No bench yet")
