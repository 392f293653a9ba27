"""`qa-arena competition rehearse`, and what it leaves in its data folder."""

import json
import re
import shlex

import httpx
import pytest
from typer.testing import CliRunner

from qa_arena.accounts import create_token
from qa_arena.backends import Role, Settings, local_home
from qa_arena.competitions._rehearsal.pdf import pdf_of
from qa_arena.entrypoints.cli import build_app
from qa_arena.entrypoints.wsgi import Site
from tests import shell
from tests.arena import PASSWORD, Person, ok

from .contest import COMPETITIONS, Seat, code_in

TYPES = ["intake", "filtering", "evaluation", "submission", "evaluation", "mentoring"]
TYPES += ["live_final", "deliberation"]


def rehearse(folder, options, code=0, **variables):
    line = ["competition", "rehearse", "--data", str(folder), *shlex.split(options)]
    done = CliRunner().invoke(
        build_app("competition"),
        line,
        env={"QA_ARENA_LANG": "en", **variables},
        catch_exceptions=False,
    )
    assert done.exit_code == code, done.output
    return json.loads(done.stdout) if "--json" in options else done.output


class Folder:
    """As a server would serve it."""

    def __init__(self, data):
        self.home = local_home(Settings(data=data))
        self.transport = httpx.WSGITransport(Site(self.home))

    def visitor(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return Person(transport=self.transport, base_url="http://localhost", headers=headers)

    def seat(self, played, part):
        (username,) = (one["username"] for one in played["accounts"] if one["part"] == part)
        person = self.visitor(create_token(self.home, None, username, "test"))
        return Seat(person, f"{COMPETITIONS}/{played['id']}")


def test_a_rehearsal_plays_eight_rounds_that_are_worth_looking_at(tmp_path):
    done = shell.run("competition rehearse --entries 14 --judges 5 --data data --json", tmp_path)
    played, folder = done.json, Folder(tmp_path / "data")
    assert (done.code, done.err, played["locked"]) == (0, "", True)
    assert [(r["type"], r["status"]) for r in played["rounds"]] == [(t, "closed") for t in TYPES]

    boss = folder.seat(played, "organiser")
    screened = {one["entry"]["id"]: one for one in boss.read("/rounds/r2/screening")["items"]}
    assert [id for id, one in screened.items() if one["status"] == "INELIGIBLE"] == ["3"]
    assert screened["6"]["ruling"]["status"] == "ELIGIBLE"
    judges = boss.read("/rounds/r3/shortlist")["judges"]
    tempers = {one["judge"]["name"]: one["temper"] for one in judges}
    assert (tempers["Judge 2"], tempers["Judge 3"]) == ("harsh", "lenient")
    assert {one["name"] for one in boss.read("/people")["staff"] if one["conflicts"]} == {"Judge 5"}
    assert boss.read("/rounds/r3/assignment")["intents"][0]["status"] == "HONORED"
    assert boss.read("/rounds/r7/tickets")["voted"] == 40
    results = boss.read("/results")
    assert {one["entry"]["category"] for one in results["winners"]} == {"software", "devices"}
    assert [one["title"] for one in results["awards"]] == ["Best idea"]

    team = folder.seat(played, "team")
    team.entry = team.read()["entry_id"]
    posts = team.read(f"/rounds/r6/workspaces/{team.entry}")["posts"]
    assert [one["kind"] for one in posts] == ["message", "file", "comment", "comment"]
    report = team.read(team.own)["documents"][1]["slots"][0]["current"]
    assert report["source"] == "promotion"
    assert b"revised report" in team.download(f"{team.own}/files/{report['file']['id']}")


def test_the_smallest_rehearsal_says_how_to_look_around_and_sign_in(tmp_path):
    said = rehearse(data := tmp_path / "my data", "--entries 1 --judges 1")
    assert "The result is locked." in said
    assert f"qa-arena serve --data '{data}'" in said
    username, link = re.search(r"Judge 1 +(\S+) +(http://127.0.0.1:8000/reset\S+)", said).groups()
    page = re.search(r"8000(/competitions/\w+)", said)[1]
    assert f"/reset?next={page}#" in link
    visitor = Folder(data).visitor()
    body = {"code": code_in(link), "password": PASSWORD}
    assert visitor.post("/api/v1/auth/reset", json=body).is_success
    ok(visitor.post("/api/v1/auth/sign-in", json={"login": username, "password": PASSWORD}))


def test_in_a_folder_that_is_in_use_it_troubles_nobody_and_plays_the_same_again(tmp_path):
    model = {"QA_ARENA_MODEL_URL": "http://127.0.0.1:9/v1", "QA_ARENA_MODEL_NAME": "unasked"}
    both = [rehearse(tmp_path, "--entries 4 --judges 2 --json", **model) for _ in range(2)]
    folder = Folder(tmp_path)
    first, second = (folder.seat(one, "organiser").read("/results") for one in both)
    assert both[0]["id"] != both[1]["id"]
    assert first["winners"]
    assert first == second
    assert not folder.home.jobs.waiting(limit=1)
    stranger = folder.visitor(create_token(folder.home, Role.LEARNER, None, "test"))
    assert stranger.read(COMPETITIONS)["items"] == []


@pytest.mark.parametrize(
    ("until", "part", "task"),
    [("intake", "team", "제출하세요"), ("evaluation", "judge", "심사하세요")],
)
def test_it_stops_in_a_round_with_work_left(tmp_path, until, part, task):
    played = rehearse(tmp_path, f"--entries 2 --judges 1 --until {until} --lang ko --json")
    closed = TYPES.index(until)
    statuses = ["closed"] * closed + ["open"] + ["planned"] * (7 - closed)
    assert ([one["status"] for one in played["rounds"]], played["locked"]) == (statuses, False)
    seat = Folder(tmp_path).seat(played, part)
    seat.person.headers["Accept-Language"] = "ko"
    assert task in seat.tasks()[0]


def test_a_final_is_left_with_a_ticket_that_can_vote(tmp_path):
    played = rehearse(tmp_path, "--entries 1 --judges 1 --until live_final --json")
    vote = {"code": code_in(played["ticket"]), "entry": "1"}
    assert ok(Folder(tmp_path).visitor().post("/api/v1/audience/vote", json=vote)) == {"entry": "1"}


@pytest.mark.parametrize("options", ["--entries 0", "--judges 201", "--until arena"])
def test_what_cannot_be_played_makes_no_folder(tmp_path, options):
    assert options.split()[0] in rehearse(tmp_path / "data", options, code=2)
    assert not (tmp_path / "data").exists()


def test_a_pdf_says_truly_where_each_of_its_parts_is():
    pdf = pdf_of("One (1)", "Two")
    index = pdf[int(pdf.split()[-2]) :]
    starts = [int(one) for one in re.findall(rb"(\d{10}) 00000 n", index)]
    length, page = re.search(rb"/Length (\d+) >>\nstream\n(.*)\nendstream", pdf).groups()
    assert index.startswith(b"xref")
    assert [pdf[at : at + 7] for at in starts] == [b"%d 0 obj" % n for n in range(1, 6)]
    assert (int(length), rb"(One \(1\)) Tj" in page) == (len(page), True)
