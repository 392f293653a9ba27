"""Adding a sheet, and changing its rules."""

import io
import json
import re
import zipfile

import pytest
from werkzeug import Request, Response
from werkzeug.utils import redirect

from qa_arena.sheets._studio.repository import archive_of, readme_and_routes
from tests.arena import ok, refused
from tests.history.team import events
from tests.homes import laptop_only
from tests.loopback import serving

from .rig import Studio, encoded, pasted, sheet_text

ODD = ("TC-1", "Order", "Do the usual", "All is well")
USUAL = {"steps": {"Do the usual": ['Click "Order"']}}


def meanings(studio, sheet, case="TC-1"):
    return [part["meaning"] for part in studio.plan_of(sheet, case)["parts"]]


def test_passwords_are_sealed_and_never_shown_and_a_sheet_overrides_the_defaults(
    arena, studio, admin
):
    account = {"role": "admin", "username": "root"}
    assert refused(studio.put("/studio/settings", accounts=[account])) == (
        422,
        "accounts.0.password",
    )
    studio.set_up(environment="staging", accounts=[account | {"password": "s3cret-word"}])
    assert studio.set_up(environment="staging", accounts=[account])["accounts"] == [account]
    sheet = studio.add(1)
    setup = ok(studio.put(f"/sheets/{sheet}/setup", url="http://other.test"))["in_effect"]
    assert (setup["url"], setup["environment"]) == ("http://other.test", "staging")
    assert setup["accounts"] == [account]
    studio.start()
    assert "s3cret-word" not in str(arena.dump()) + json.dumps(events(admin, "sheet"))
    for url in ("file:///etc/passwd", "http://example.com", "http://root:pw@shop.test"):
        assert refused(studio.put(f"/sheets/{sheet}/setup", url=url)) == (422, "url")


@laptop_only
def test_each_role_may_do_its_own_part(arena, studio):
    sheet = studio.add(1)
    tries = [
        lambda one: one.get(f"/sheets/{sheet}/cases"),
        lambda one: one.post("/sheet-runs"),
        lambda one: one.try_change(sheet, tabs=[]),
        lambda one: one.put(f"/sheets/{sheet}/setup"),
    ]
    for rank, role in enumerate(["viewer", "reporter", "tester", "owner"]):
        member = Studio(arena.member(f"the-{role}"))
        ok(studio.put(f"/members/the-{role}", role=role))
        assert [attempt(member).is_success for attempt in tries] == [n <= rank for n in range(4)]
    assert refused(Studio(arena.person()).get(f"/sheets/{sheet}")) == (404,)


@laptop_only
def test_an_unclear_mapping_is_a_question_and_a_bad_file_loses_nothing(studio):
    text = 'Name,Todo,Upshot\nHome,Go to /,"""Welcome"" is shown"\n'
    sheet = ok(studio.post("/sheets", name="Odd", file={"name": "a.csv", "text": text}), 201)["id"]
    assert studio.version(sheet, 1)["status"] == "unclear"
    assert refused(studio.post("/sheet-runs", sheets=[sheet])) == (409, "sheets")
    version = studio.change(sheet, columns={"title": "Name", "steps": "Todo", "expected": "Upshot"})
    assert [one["steps"] for one in version["reading"]["preview"]] == [["Go to /"]]
    broken = studio.change(sheet, file={"name": "b.xlsx", "base64": encoded(b"PK\x03\x04")})
    assert (broken["status"], "b.xlsx" in broken["trouble"]) == ("failed", True)
    link = studio.change(sheet, link="https://docs.google.com/spreadsheets/d/abc/edit")
    assert "may not call docs.google.com" in link["trouble"]
    assert studio.read(f"/sheets/{sheet}")["version"] == 2


def test_a_change_of_the_rules_shows_in_the_plans_and_can_be_undone(studio, admin):
    sheet = studio.add(ODD, 2)
    studio.start()
    assert studio.version(sheet, 1)["readiness"] == {"ready": 1, "unread": 1, "person": 0}
    version = studio.change(sheet, vocabulary=USUAL)
    [change] = version["changes"]
    assert change["before"] == ["Do the usual → (not read)"]
    assert change["after"] == ['Do the usual → Click "Order"']
    assert studio.verdicts(sheet) == {"TC-1": None, "TC-2": "pass"}
    assert studio.cases(sheet)["TC-1"]["is_outdated"]
    assert refused(studio.try_change(sheet, based_on=1, tabs=[])) == (409, "based_on")
    assert studio.change(sheet, restore=version["follows"])["vocabulary"]["steps"] == {}
    assert meanings(studio, sheet)[0] is None
    kinds = [one["new"]["by_way_of"] for one in events(admin, "sheet.change-rules")]
    assert kinds == ["source", "form", "undo"]


@laptop_only
def test_a_meaning_that_no_rule_reads_is_refused(studio):
    text = "ID,Title,Steps,Test data,Expected\nTC-1,Order,Do the usual,City: Oslo,All is well\n"
    sheet = ok(studio.post("/sheets", name="A", file={"name": "a.csv", "text": text}), 201)["id"]
    studio.version(sheet, 1)
    for section in ("preconditions", "steps", "results"):
        answer = studio.try_change(sheet, vocabulary={section: {"Do it": ["Wave at the screen"]}})
        assert refused(answer) == (422, f"vocabulary.{section}")
        assert '“Do it”: No rule reads "Wave at the screen"' in answer.json()["detail"]
    readable = {
        "preconditions": {"it has stock": [], "it is set up": ["Do the usual"]},
        "steps": {
            "Do the usual": ["Enter the City", "add Tea", '"Added" is shown'],
            "add {product}": ['Click "Add" in the "{product}" row'],
            "hit {key}": ["Press {key}"],
        },
        "results": {"All is well": ['"Ordered" is shown']},
    }
    assert studio.change(sheet, vocabulary=readable)["readiness"]["ready"] == 1


@laptop_only
def test_a_brief_that_is_too_long_is_told_its_length(studio):
    answer = studio.try_change(studio.add(1), brief={"text": "x" * 8001})
    assert refused(answer) == (422, "brief.text")
    assert "8,000 characters at most, and this would have 8,001" in answer.json()["detail"]


@laptop_only
def test_of_two_changes_at_once_the_later_is_turned_down(arena, studio):
    sheet = studio.add(ODD)
    with arena.paused():
        for words in (USUAL, {"lenient": True}):
            ok(studio.try_change(sheet, vocabulary=words), 202)
    assert [studio.version(sheet, n)["status"] for n in (2, 3)] == ["ready", "failed"]


@laptop_only
def test_an_edit_of_one_plan_must_be_readable_and_follows_its_case(studio):
    sheet = studio.add(ODD, ("TC-2", "Another", *ODD[2:]))

    def edit(part, sentences):
        return {"case": studio.cases(sheet)["TC-1"]["hash"], "part": part, "sentences": sentences}

    for part, sentences in ((0, ["Frobnicate"]), (1, []), (1, ['Click "Order"'])):
        assert refused(studio.try_change(sheet, edit=edit(part, sentences))) == (
            422,
            "edit.sentences",
        )
    studio.change(sheet, edit=edit(1, ['"Thank you" is shown']))
    studio.change(sheet, vocabulary=USUAL)
    edited = [['Click "Order"'], ['"Thank you" is shown']]
    assert meanings(studio, sheet) == edited != meanings(studio, sheet, "TC-2")
    studio.change(sheet, file=pasted(("TC-2", *ODD[1:]), ("TC-1", "Another", *ODD[2:])))
    assert meanings(studio, sheet, "TC-2") == edited != meanings(studio, sheet)


@laptop_only
def test_a_models_change_is_only_proposed_and_it_sees_no_password(arena, studio, model):
    studio.put("/studio/settings", accounts=[{"username": "kim", "password": "s3cret-word"}])
    sign_in = ("TC-2", "In", 'Type "hunter22" into "Password"', '"Hello" is shown')
    sheet = studio.add(ODD, sign_in, ("TC-3", "As kim with s3cret-word", *ODD[2:]))
    entry = {"section": "steps", "phrase": "Do the usual", "lines": ['Click "Order"']}
    answer = {"reply": "Done.", "is_undo": False, "columns": [], "entries": [entry]}
    model.plays(answer, answer | {"is_undo": True})
    proposal = studio.change(sheet, wish="The usual is to click Order, not hunter22 or s3cret-word")
    assert (proposal["status"], len(proposal["changes"])) == ("proposed", 2)
    assert meanings(studio, sheet)[0] is None
    ok(studio.post(f"/sheets/{sheet}/versions/2/accept"))
    assert meanings(studio, sheet)[0] == ['Click "Order"']
    assert studio.change(sheet, wish="Undo that")["vocabulary"]["steps"] == {}
    shown = [model.requests, studio.version(sheet, 1), studio.plan_of(sheet, "TC-2")]
    assert not re.search("hunter22|s3cret", str([*shown, proposal, studio.plan_of(sheet, "TC-3")]))


def test_a_sheet_comes_in_pieces_has_files_and_leaves_nothing_when_it_is_removed(arena, studio):
    content = sheet_text(("TC-1", "A rare title", "Go to /", '"Home" is shown')).encode()
    piece = ok(studio.post("/pieces", base64=encoded(content[:30])), 201)["id"]
    file = {"name": "a.csv", "pieces": [piece], "base64": encoded(content[30:])}
    sheet = ok(studio.post("/sheets", name="Smoke", file=file), 201)["id"]
    assert studio.cases(sheet)["TC-1"]["title"] == "A rare title"
    twin = studio.add(1)
    assert studio.plan_of(twin, "TC-1")["test"] == "Smoke (2)::TC-1 Page 1"
    files = f"/sheets/{sheet}/files"
    assert refused(studio.post(files, file={"name": "../a", "text": "x"})) == (422, "file.name")
    [attached] = ok(studio.post(files, file={"name": "a.png", "text": "x"}))["attachments"]
    assert ok(studio.delete(f"{files}/{attached['id']}"))["attachments"] == []
    ok(studio.put(f"/sheets/{sheet}", name="Another"))
    assert [one["id"] for one in studio.read("/sheets", search="anoth")["items"]] == [sheet]
    ok(studio.delete(f"/sheets/{sheet}"))
    assert f"of-sheet#{sheet}" not in str(arena.dump())


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(f"shop-main/{name}", text)
    return content.getvalue()


@laptop_only
def test_a_repository_gives_a_brief_that_feeds_nothing_until_it_is_kept(arena, studio):
    files = {"README.md": "# Shop\n```\nexport KEY=1\n```\nSells tea.", "a.py": '@app.get("/cart")'}

    def scanned():
        ok(studio.post(f"/sheets/{sheet}/recon", kind="repository"), 202)
        return studio.read(f"/sheets/{sheet}/recon")["repository"]

    sheet = studio.add(1)
    with (
        serving(Response(zipped(files))) as archives,
        serving(Request.application(lambda request: redirect(archives))) as forge,
    ):
        hosts = [one.removeprefix("http://") for one in (forge, archives)]
        arena.configure(allowed_hosts=hosts[0])
        studio.set_up(repository=f"{forge}/acme/shop")
        assert f"may not call {hosts[1]}" in scanned()["trouble"]
        arena.configure(allowed_hosts=" ".join(hosts))
        brief = scanned()["brief"]
    assert brief == "# Shop\nSells tea.\n\nRoutes in the code: /cart"
    assert studio.read(f"/sheets/{sheet}")["version"] == 1
    kept = studio.change(sheet, brief={"text": brief, "pages": {"Cart": "/cart"}})["vocabulary"]
    assert (kept["brief"], kept["pages"]) == (brief, {"Cart": "/cart"})
    file = {"name": "shop.zip", "text": "no archive"}
    ok(studio.post(f"/sheets/{sheet}/recon", kind="repository", file=file), 202)
    assert "no ZIP" in studio.read(f"/sheets/{sheet}/recon")["repository"]["trouble"]


def test_routes_are_found_as_common_frameworks_declare_them():
    files = {
        "views.py": '@bp.route("/orders/<int:id>")\n@app.get("/api/x")\nsettings.get("/no")',
        "urls.py": 'urlpatterns = [path("polls/<int:pk>/", view)]',
        "App.tsx": '<Route path="/users/:name" />',
        "Home.java": '@GetMapping(value = "/greeting")',
        "config/routes.rb": '  get "/about", to: "pages#about"',
        "app/(shop)/basket/page.tsx": "",
        "pages/blog/[slug].vue": "",
        "src/pages/Settings.tsx": "",
        "node_modules/a/index.js": 'app.get("/vendored")',
        "tests/test_a.py": 'app.get("/tested")',
    }
    found = "/about /basket /blog/{id} /greeting /orders/{id} /polls/{id}/ /users/{id}"
    assert readme_and_routes(zipped(files)) == ("", found.split())


@pytest.mark.parametrize(
    ("repository", "archive"),
    [
        ("github.com/acme/shop.git", "github.com/acme/shop/archive/HEAD.zip"),
        ("github.com/acme/shop/tree/dev", "github.com/acme/shop/archive/dev.zip"),
        ("gitlab.com/a/b/shop/", "gitlab.com/a/b/shop/-/archive/HEAD/repository.zip"),
        ("example.com/shop.zip?key=1", "example.com/shop.zip?key=1"),
    ],
)
def test_a_repositorys_address_leads_to_its_archive(repository, archive):
    assert archive_of(f"https://{repository}") == f"https://{archive}"
