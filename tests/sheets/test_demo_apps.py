"""The demo apps serve, and their sheets' labels agree with their bugs."""

import csv
from pathlib import Path

import httpx
import pytest
import yaml

from qa_arena.sheets import _demo
from qa_arena.sheets._demo import APPS, serving

FOLDER = Path(_demo.__file__).parent


def accounts(app):
    return yaml.safe_load((FOLDER / app / "accounts.yaml").read_text(encoding="utf-8"))


def cases(app):
    with (FOLDER / app / "cases.csv").open(encoding="utf-8", newline="") as sheet:
        return list(csv.DictReader(sheet))


def browse(url):
    return httpx.Client(base_url=url, follow_redirects=True, trust_env=False)


@pytest.mark.parametrize(("app", "title"), [("shop", "Corner Shop"), ("desk", "결재 데스크")])
def test_an_app_serves_its_page_and_styles_until_it_is_stopped(app, title):
    with serving(app, APPS[app]) as url, browse(url) as client:
        assert title in client.get("/").text
        assert client.get(f"/static/{app}.css").headers["Content-Type"].startswith("text/css")
    with browse(url) as client, pytest.raises(httpx.ConnectError):
        client.get("/")


@pytest.mark.parametrize(("app", "path"), [("shop", "/login"), ("desk", "/api/login")])
def test_every_listed_account_can_sign_in(app, path):
    with serving(app) as url, browse(url) as client:
        for account in accounts(app):
            answer = client.post(path, data=account)
            assert account["username"] in answer.text
            assert "Sign out" in answer.text or "token" in answer.json()


@pytest.mark.parametrize(("bugs", "status"), [((), 403), (["no_role_check"], 200)])
def test_a_bug_shows_only_when_it_is_switched_on(bugs, status):
    with serving("shop", bugs) as url, browse(url) as client:
        client.post("/login", data=accounts("shop")[0])
        assert client.get("/admin").status_code == status


def test_an_unknown_bug_is_refused():
    with pytest.raises(ValueError, match="no bug named 'typo'"), serving("shop", ["typo"]):
        pass


def test_an_unknown_app_is_refused():
    with pytest.raises(ValueError, match="no app named 'bank'"), serving("bank"):
        pass


@pytest.mark.parametrize("app", APPS)
def test_the_cases_name_every_bug_and_nothing_else(app):
    assert {bug for case in cases(app) for bug in case["Fails With"].split()} == set(APPS[app])


@pytest.mark.parametrize(("app", "column"), [("shop", "Role"), ("desk", "역할")])
def test_every_role_in_a_sheet_has_an_account(app, column):
    assert {case[column] for case in cases(app)} - {""} == {a["role"] for a in accounts(app)}
