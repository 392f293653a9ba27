"""`qa-arena competition`, from a command line to the routes and back."""

import json
import shlex
from functools import cache, partial

import httpx
import openpyxl
import pytest
import typer.main
from typer.testing import CliRunner

from qa_arena.client import Client
from qa_arena.entrypoints.cli import build_app
from tests import shell
from tests.arena import ok
from tests.fee_problem import HALF, WRONG
from tests.homes import laptop_only

from .contest import CATEGORIES, PDF, Contest, code_in
from .tour import answer_as_a_model

pytestmark = laptop_only

_built = cache(typer.main.get_command)  # Typer would read fifty commands again for every line
_APP = build_app("competition")


@pytest.fixture
def run(arena, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    transport = httpx.WSGITransport(lambda *call: arena.site(*call))
    monkeypatch.setattr("qa_arena.client._sign_ins.Client", partial(Client, transport=transport))
    monkeypatch.setattr("typer.testing._get_command", _built)

    def run(who, line, code=0):
        person = getattr(who, "person", who)
        variables = {
            "QA_ARENA_SERVER": "http://localhost",
            "QA_ARENA_TOKEN": person.headers["Authorization"].removeprefix("Bearer "),
            "QA_ARENA_LANG": "en",
            "XDG_CONFIG_HOME": str(tmp_path),
        }
        arguments = ["competition", *shlex.split(line)]
        done = CliRunner().invoke(_APP, arguments, env=variables, catch_exceptions=False)
        assert done.exit_code == code, done.output
        return json.loads(done.stdout) if "--json" in line else done.output

    return run


def lines(text):
    return [" ".join(one.split()) for one in text.splitlines()]


def test_an_organiser_sets_a_competition_up_and_deletes_it(arena, run, tmp_path):
    shell.write(
        tmp_path,
        {
            "settings.json": '\ufeff{"juries": [{"key": "main", "title": "Main"}]}',
            "jury.toml": 'jury = "main"\ncloses_at = 2040-03-01T09:00:00+09:00\nreviews = 2',
            "fewer.json": '{"reviews_per_entry": 1}',
        },
    )
    boss, kim = arena.person("author"), arena.person()
    id = run(boss, "create Prize --template blank --category sea=Sea --json")["id"]
    assert run(boss, f"settings {id} --from settings.json --json")["categories"][0]["key"] == "sea"
    assert "has no field reviews." in run(boss, f"round add {id} evaluation Jury --from jury.toml")
    assert "has no field reviews." in run(boss, f"round config {id} r2 --from jury.toml", code=2)
    config = run(boss, f"round config {id} r2 --from fewer.json --title Panel --json")
    assert (config["reviews_per_entry"], config["closes_at"]) == (1, "2040-03-01T09:00:00+09:00")
    assert run(boss, f"round add {id} filtering Spare --place 2 --json")["key"] == "r3"
    assert [one["key"] for one in run(boss, f"show {id} --json")["rounds"]] == ["r1", "r3", "r2"]
    run(boss, f"round remove {id} r3")
    assert run(boss, f"round open {id} r1") == "r1 “Intake”: open.\n"
    assert f"{id} Prize running Intake organiser" in lines(run(boss, "list --mine"))
    assert "- `competition enter`로 참가할 수 있습니다." in run(kim, f"show {id} --lang ko")

    member = run(boss, f"invite {id} judge 김민수 --jury main --json")["member_id"]
    assert f"competition onboard {id}" in run(kim, f"join {run(boss, f'relink {id} {member}')}")
    run(kim, f"onboard {id} --cap 7 --ratio sea=1")
    assert "7 SOFT KAIST" in lines(run(kim, f"onboard {id} --affiliation KAIST"))[1]
    run(boss, f"invite {id} mentor 김민수 --same-as {member}")
    run(boss, f"remove {id} {member}")
    assert [line.split()[2] for line in lines(run(boss, f"people {id}"))[1:]] == [
        "organiser",
        "mentor",
    ]
    assert "add --yes" in run(boss, f"delete {id}", code=2)
    run(boss, f"delete {id} --yes")
    assert run(boss, "list --json") == {"items": []}


def test_a_team_enters_and_its_text_stays_text(arena, run, tmp_path, monkeypatch):
    monkeypatch.setattr("qa_arena.client._calling._PIECE_BYTES", 100)
    monkeypatch.setattr("qa_arena.competitions._documents._PART_BYTES", 100)
    content = PDF + bytes(range(256))
    shell.write(tmp_path, {"my plan.PDF": content, "plan.txt": "Not a PDF."})
    question = {"key": "size", "title": "Size", "kind": "number"}
    contest = Contest(arena.person, intake={"questions": [question]})
    id, boss, kim = contest.id, contest.boss, arena.person()
    contest.open("r1")
    assert "in no team" in run(kim, f"entry {id}", code=2)
    assert "Entry 1 is made" in run(
        kim, f"enter {id} 'Reef\x1b[2J\nRow' --team Coral --answer size=3"
    )
    assert "“Proposal” is missing" in run(kim, f"hand-in {id}", code=2)
    assert "takes only .pdf" in run(kim, f"upload {id} plan.txt", code=2)
    run(kim, f"upload {id} 'my plan.PDF'")
    shown = lines(run(kim, f"hand-in {id}"))
    assert shown[:2] == [r"#1 Reef\x1b[2J Row / Coral / general", "size: 3"]
    assert "r1 proposal my plan.PDF 265 on time" in shown
    assert "/competitions/join#" in run(kim, f"invite {id} teammate Lee")
    run(boss, f"download {id} --entry 1 --out saved")
    assert {f.name: f.read_bytes() for f in tmp_path.glob("saved/*")} == {
        "1-r1-proposal.pdf": content
    }
    run(kim, f"withdraw {id}")
    assert (
        lines(run(boss, f"entries {id}"))[1] == r"1 Reef\x1b[2J Row Coral general r1 r1 withdrawn"
    )
    assert not run(kim, f"withdraw {id} --undo --json")["is_withdrawn"]


def test_entries_are_imported_in_pieces_and_screened(arena, run, tmp_path, monkeypatch, model):
    monkeypatch.setattr("qa_arena.client._calling._PIECE_BYTES", 20)
    rows = "Title,Category,School,Shoe\nKelp,Startup,Nice\nTide,Concept,\n"
    shell.write(tmp_path, {"good.csv": rows, "bad.csv": f"{rows}Sand,Nonsense\n"})
    rule = {"key": "school", "title": "Names its school", "fact": "affiliation"}
    config = {"rules": [rule], "ai_enabled": True, "ai_criteria": "About the sea."}
    contest = Contest(arena.person, ("filtering", config), categories=CATEGORIES)
    id, boss = contest.id, contest.boss
    assert "Row 4: " in run(boss, f"import {id} bad.csv", code=2)
    assert "not read: Shoe" in run(boss, f"import {id} good.csv --dry-run")
    assert run(boss, f"entries {id} --json") == {"items": []}
    assert "Imported: 2." in run(boss, f"import {id} good.csv")
    assert len(run(boss, f"entries {id} --category concept --json")["items"]) == 1
    contest.begin()
    model.plays(answer_as_a_model)
    boss.do("/rounds/r2/advice")
    screened = run(boss, f"screening {id}")
    assert "ELIGIBLE (unconfirmed)" in screened
    assert "Not met: Names its school" in screened
    assert run(boss, f"rule {id} 2 eligible --reason Phoned. --json")["status"] == "ELIGIBLE"
    assert "A model says ELIGIBLE" in run(boss, f"confirm {id} 1")
    assert run(boss, f"round close {id} r2 --json")["advanced"] == 2
    assert run(boss, f"round reopen {id} r2 --reason Early. --json")["status"] == "open"


def test_a_jury_is_assigned_scores_and_leaves_a_tie_to_the_organiser(arena, run):
    contest = Contest(arena.person, ("evaluation", {"reviews_per_entry": 1, "advance_count": 1}))
    id, boss, judge = contest.id, contest.boss, contest.judge(name="Judge 1")
    contest.begin(3)
    digest = run(boss, f"assign {id} --preview").split()[-1]
    run(boss, f"conflict {id} 3 --judge {judge.id}")
    assert "Preview it again" in run(boss, f"assign {id} --digest {digest}", code=2)
    assert "COI_CONFLICT, entries: 3" in run(boss, f"assign {id}", code=1)
    assert "overall=0…10" in run(judge, f"scorecards {id}")
    assert "from 0 to 10" in run(judge, f"score {id} 1 overall=11", code=2)
    assert "draft - overall=4" in lines(run(judge, f"score {id} 1 overall=4 --draft"))[1]
    assert run(judge, f"score {id} 1 overall=7 --feedback Good. --json")["score"] == 70
    assert "Judge 1 has submitted 1 of 2." in run(boss, f"shortlist {id}")
    run(judge, f"score {id} 2 overall=7")
    assert f"{judge.id} Judge 1 20 SOFT 2 0 2" in lines(run(boss, f"assignment {id}"))
    assert "Evaluation: Judge 1 / 70.0 / Good." in run(boss, f"entry {id} --entry 1")
    assert "1, 2 are level for the last 1" in run(boss, f"round outcome {id} r2")
    assert "Choose among them" in run(boss, f"round close {id} r2 --accept-gaps", code=2)
    run(boss, f"round close {id} r2 --accept-gaps --select general=2")
    assert [one["entry"]["id"] for one in run(judge, f"results {id} --json")["winners"]] == ["2"]


def test_a_final_is_staged_and_its_deliberation_locked(arena, run, tmp_path):
    config = {"top_n": 1, "tie_break_method": "ADMIN_DECIDES"}
    contest = Contest(arena.person, "live_final", ("deliberation", config))
    id, boss, (one, other, third) = contest.id, contest.boss, contest.judges(3)
    contest.begin(2)
    link = run(boss, f"tickets {id} --make 3").split()[3]
    staged = run(boss, f"stage {id} --order 2,1 --entry 2 --timer pause --audience open")
    assert lines(staged)[1].endswith("on stage")
    assert "600. The jury's scoring: closed. The audience's voting: open." in staged
    ok(arena.visitor().post("/api/v1/audience/vote", json={"code": code_in(link), "entry": "2"}))
    assert "3 made, 1 valid, 1 voted" in run(boss, f"tickets {id} --void 2 3 --reason Lost.")
    assert run(boss, f"stage {id} --entry 0 --audience closed --json")["cursor"] is None
    assert "2 1" in lines(run(boss, f"tickets {id}"))
    contest.go_on("r2", accepts_gaps=True)

    def step(who, name, rest="", code=0):
        return run(who, f"deliberation {name} {id} general {rest}", code)

    step(boss, "attend", f"{third.id} absent_excused")
    step(boss, "start")
    assert "PREPARING" in step(boss, "restart", "--reason Early.")
    step(boss, "start")
    assert "Your ballot: 1" in step(one, "vote", "1")
    assert "Yet to vote: Judge 2\n" in run(boss, f"deliberation show {id}")
    assert "another is open" in step(other, "vote", "2 --poll 2", code=2)
    step(other, "vote", "2")
    assert "organiser to decide: 1, 2" in step(boss, "close")
    assert step(boss, "decide", "2 --reason Lot. --json")["result"][0]["entry"] == "2"
    step(boss, "lock")
    assert "super-admin" in step(boss, "unlock", "--reason Wrong.", code=2)
    step(arena.person("super-admin"), "unlock", "--reason Wrong.")
    assert "Overridden: Appeal." in step(boss, "override", "1 --reason Appeal.")
    sha256 = step(boss, "lock", "--json")["lock"]["snapshot_sha256"]
    assert sha256 in step(boss, "verify")
    snapshot = f"competitions/{id}/snapshots/{sha256}"
    arena.blobs.put(snapshot, arena.blobs.need(snapshot) + b" ")
    assert "NOT intact" in step(boss, "verify", code=1)

    assert "no winners until" in run(boss, f"results {id}")
    contest.close("r3")
    assert lines(run(boss, f"results {id}"))[1].startswith("1 Entry 1 ")
    run(boss, f"export {id} out/all.CSV")
    run(boss, f"export {id} all.xlsx")
    assert "Entry 2" in (tmp_path / "out/all.CSV").read_text("utf-8-sig")
    assert len(openpyxl.load_workbook(tmp_path / "all.xlsx").sheetnames) == 2


def test_a_team_submits_in_an_arena(arena, fee, run, tmp_path):
    shell.write(tmp_path, {"half.py": HALF, "wrong.py": WRONG})
    contest = Contest(arena.person, ("arena", {"problems": ["fee"]}))
    (team,) = contest.begin(teams=1)
    assert "3 == 99" in run(team, f"submit {contest.id} wrong.py --problem fee --trial", code=1)
    score = run(team, f"submit {contest.id} half.py --problem fee --json")["score"]
    board = lines(run(team, f"scoreboard {contest.id}"))
    assert (board[0].split()[-1], board[1].split()[-1]) == ("fee", str(score))


def test_mistakes_are_told_in_words_and_change_nothing(arena, run, tmp_path):
    files = {"list.json": "[]", "nan.json": '{"title": NaN}', "typo.json": '{"titel": "A"}'}
    shell.write(tmp_path, files | {"bad.toml": "title ="})
    contest = Contest(arena.person, "submission")
    id, before = contest.id, contest.boss.read()
    mistakes = {
        "show 0123": "no such competition",
        "show ''": "not an id or a key",
        f"round remove {id} ..": "not an id or a key",
        f"round config {id} r9": "no such round",
        f"settings {id} --from list.json": "not an object",
        f"settings {id} --from nan.json": "not an object",
        f"settings {id} --from bad.toml": "not an object",
        f"settings {id} --from typo.json": "titel: is not a known field",
        f"import {id} gone.csv": "does not exist",
        f"upload {id} . --entry 1": "is a folder",
        f"upload {id} list.json --entry 1 --round r9": "takes no documents",
        f"score {id} 1 idea=high --round r2": "not like idea=7",
        f"shortlist {id}": "no round of the type evaluation",
        f"onboard {id}": "not on such a jury",
        f"invite {id} mentor Kim --entry 1": "--entry is for a teammate",
        f"export {id} results.pdf": ".csv or an .xlsx",
        f"export {id} list.json/results.csv": "cannot be written",
        "create Prize --category sea": "not like startup=Startups",
    }
    for line, why in mistakes.items():
        assert why in run(contest.boss, f"{line} --json", code=2)["error"], line
    assert contest.boss.read() == before


def test_an_organiser_steers_the_assignment_and_gives_an_award(run, contest_of, model):
    model.plays(answer_as_a_model)
    contest = contest_of(("evaluation", {"reviews_per_entry": 1}))
    id, boss, (one, other) = contest.id, contest.boss, contest.judges(2)
    contest.begin(2)
    terms = run(boss, f"override {id} {one.id} --cap 1 --mode hard --reason Busy --json")["terms"]
    assert (terms["cap"], terms["cap_mode"]) == (1, "HARD")
    assert run(boss, f"intend {id} 1 {other.id}") == "Intent 1: PENDING.\n"
    assert run(boss, f"intend {id} 1 {other.id} --undo") == "Intent 1: CANCELLED.\n"
    run(boss, f"reassign {id} 2 --to {one.id} --reason Expert")
    assert "Judge 1 Review your entries: 1 of 1 left." in lines(run(boss, f"remind {id} --mail"))
    ok(one.score("r2", "2", 5))
    assert "See `shortlist`" in run(boss, f"ask {id}")
    assert "A close field." in run(boss, f"shortlist {id}")

    spare, award = (run(boss, f"award add {id} {name} --json")["id"] for name in ("Spare", "Blue"))
    run(boss, f"award remove {id} {spare}")
    run(boss, f"award change {id} {award} --judge {one.id} --judge {other.id}")
    run(boss, f"award confirm {id} {award}")
    for judge, entry in ((one, 1), (other, 2)):
        run(judge, f"award pick {id} {award} {entry}")
    assert (
        f"{award} Blue tied 1, 2 #1: 1, #2: 1" in lines(run(boss, f"award decide {id} {award}"))[1]
    )
    assert run(boss, f"award decide {id} {award} --winner 2 --reason Lot --json")["winner"] == "2"
    run(boss, f"award reopen {id} {award} --reason Oops")
    assert "심사 중" in run(one, f"award list {id} --lang ko")


def test_a_team_and_its_mentor_work_together(run, contest_of, tmp_path):
    contest = contest_of(("mentoring", {"eligibility": "requested_only"}))
    id, mentor, (team,) = contest.id, contest.staff("mentor"), contest.begin(teams=1)
    (tmp_path / "deck.pdf").write_bytes(PDF + b"Better.")
    run(team, f"mentoring wish {id}")
    run(contest.boss, f"mentoring pair {id}")
    assert lines(run(mentor, f"mentoring list {id}"))[1].endswith("general Mentor")
    post = run(team, f"mentoring post {id} --file deck.pdf --json")["id"]
    run(mentor, f"mentoring post {id} 'Ship it.' --on {post} --entry 1")
    run(mentor, f"mentoring download {id} {post} copy.pdf --entry 1")
    assert (tmp_path / "copy.pdf").read_bytes() == PDF + b"Better."
    run(team, f"mentoring promote {id} {post} proposal")
    assert team.read(team.own)["documents"][0]["slots"][0]["current"]["source"] == "promotion"
    assert "Ship it." in run(team, f"mentoring show {id}")
    assert run(contest.boss, f"mentoring pair {id} 1= --json")["items"][0]["mentor"] is None


@pytest.mark.usefixtures("fee")
def test_a_team_reads_an_arenas_problems(run, contest_of):
    contest = contest_of(("arena", {"problems": ["fee"]}))
    (team,) = contest.begin(teams=1)
    assert lines(run(team, f"problems {contest.id}"))[1].startswith("fee Fee")
    assert "def fee(total)" in run(team, f"problems {contest.id} fee")
