"""Accounts, sessions, and where passwords may and may not go."""

import json
import zipfile
from pathlib import Path

import pytest
from werkzeug.utils import redirect

from qa_arena.judge import BadInput
from qa_arena.sheets._accounts import account_for, read_accounts
from qa_arena.sheets._secrets import Secrets
from tests.sheets.rig import case, home_in, page, run, site_of

PASSWORDS = {"reader": "p@ss wörd&<1>", "boss": "Tr0ub4dor-3", "stale": "Right-0ne"}
ACCOUNTS = read_accounts(
    "accounts.yaml",
    f"""
    - {{role: viewer, username: reader, password: "{PASSWORDS["reader"]}"}}
    - {{role: admin, username: boss, password: {PASSWORDS["boss"]}}}
    - {{role: old, username: stale, password: Wrong-0ne}}
    """.encode(),
)
FORM = """<form method=post><label>Email <input name=name></label>
<label>Password <input name=password type=password></label><button>Sign in</button></form>"""


@pytest.fixture
def club():
    tries = []

    def sign_in(request):
        if request.method == "GET":
            return page(FORM)
        tries.append(name := request.form["name"])
        if PASSWORDS.get(name) != request.form["password"]:
            return page(f"<p>No such user or password</p>{FORM}")
        (response := redirect("/")).set_cookie("session", f"ticket-of-{name}")
        return response

    def home(request):
        name = request.cookies.get("session", "").removeprefix("ticket-of-")
        return page(f"<p>Hello {name}</p>") if name else redirect("/auth/enter")

    def leak(request):
        secret = json.dumps(PASSWORDS["boss"])
        return page(f"<p>Yours is {PASSWORDS['boss']}<script>console.error({secret})</script>")

    with site_of({"/": home, "/auth/enter": sign_in, "/leak": leak, "/notes": FORM}) as url:
        yield url, tries


def test_the_runner_decides_who_is_signed_in_and_tries_a_refused_password_once(club, tmp_path):
    url, tries = club
    cases = [
        case("guest", "Go to /", "The login page is shown", preconditions=["Not signed in"]),
        case("default", "Go to /", '"Hello reader" is shown'),
        case("role", "Go to /", '"Hello boss" is shown', role="Administrator"),
        case("by steps", "Sign in as admin", '"Hello boss" is shown'),
        case("unknown role", "Go to /", '"Hello" is shown', role="Auditor"),
        case("refused", "Go to /", '"Error" is not shown', role="old"),
        case("refused again", "Go to /", '"Error" is not shown', role="old"),
        case("and by steps", "Sign in as old", '"Error" is not shown'),
        case("spelt out", 'Sign in with "stale" and "Wrong-0ne"', '"Error" is not shown'),
    ]
    results = run(home_in(tmp_path), url, cases, accounts=ACCOUNTS)
    assert [result.verdict for result in results.values()] == [
        *["pass"] * 4,
        "needs_review",
        "error",
        "error",
        *["needs_review"] * 2,
    ]
    assert tries == ["reader", "boss", "boss", "stale"]
    assert "No such user or password" in results["refused again"].reason.en


def test_cases_side_by_side_do_not_each_try_a_refused_password(club, tmp_path):
    url, tries = club
    cases = [case(str(n), "Go to /", '"Hello" is shown', role="old") for n in range(3)]
    results = run(home_in(tmp_path), url, cases, accounts=ACCOUNTS, jobs=3)
    assert ({result.verdict for result in results.values()}, tries) == ({"error"}, ["stale"])


def test_no_password_or_cookie_is_in_any_result_or_evidence(club, tmp_path):
    typed = 'Go to /notes | Type "Sheet-0wn" into "Password" | Click "Sign in"'
    cases = [
        case("pool", "Go to /leak", '"Goodbye" is shown'),
        case("typed", typed, '"Goodbye" is shown'),
        case("unread", "Get in somehow, the password is Unr3ad-1", '"Goodbye" is shown'),
        case("astray", 'Go to /notes | Type "{admin.password}" into "Email"', '"a" is not shown'),
    ]
    results = run(home_in(tmp_path), club[0], cases, accounts=ACCOUNTS)
    assert "only into the app's own password fields" in results["astray"].reason.en
    assert "Yours is [password]" in Path(results["pool"].evidence.text).read_text()
    assert results["pool"].evidence.console == ["[password]"]
    everything = [result.model_dump_json().encode() for result in results.values()]
    for file in filter(Path.is_file, tmp_path.rglob("*")):
        everything.append(file.read_bytes())
        if file.suffix == ".zip":
            with zipfile.ZipFile(file) as trace:
                everything += map(trace.read, trace.namelist())
    assert any(b"frame-snapshot" in content for content in everything)
    for secret in (b"p@ss", b"p%40ss", b"Tr0ub4dor", b"Sheet-0wn", b"Unr3ad", b"ticket-of"):
        assert not any(secret in content for content in everything), secret


def test_a_short_password_is_hidden_only_as_a_whole_word():
    assert Secrets(["pass"]).hidden_in("passed, pass=pass") == "passed, [password]=[password]"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "- role: admin\n  username: kim\n  password: 0123"),
        ("a.yml", "\ufeffadmin:\r\n  Username: kim\r\n  Password: '0123'"),
        ("a.json", '{"accounts": [{"role": "admin", "email": "kim", "password": "0123"}]}'),
        ("a.toml", '[admin]\nusername = "kim"\npassword_variable = "KIMS"'),
        ("a.CSV", "\ufeff\r\nRole;Username;Password\r\nadmin;kim;0123\r\n\r\n"),
        ("a.csv", "Our logins\rrole, username, password, note\r  \radmin, kim, 0123, new"),
    ],
)
def test_accounts_come_in_any_usual_form(name, text, monkeypatch):
    monkeypatch.setenv("KIMS", "0123")
    account = account_for(read_accounts(name, text.encode()), "관리자")
    assert (account.username, account.password.get_secret_value()) == ("kim", "0123")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "should list accounts"),
        ("- username: kim", "account 1: password"),
        ("- {username: kim, password: 'hunter2", "line 1"),
        ("- {username: kim, password: hunter2, rol: a}", "rol: is unknown"),
        ("- {username: kim, password_variable: NOWHERE}", "NOWHERE is not set"),
        ("[" * 5000, "nested too deeply"),
    ],
)
def test_bad_accounts_are_explained_without_their_passwords(text, words):
    with pytest.raises(BadInput, match=words) as error:
        read_accounts("a.yaml", text.encode())
    assert "hunter2" not in str(error.value)


def test_spaces_after_a_cell_are_kept_only_in_a_password():
    (account,) = read_accounts("a.csv", b"role,username,password\nadmin ,kim ,open sesame \n")
    assert (account.role, account.username) == ("admin", "kim")
    assert account.password.get_secret_value() == "open sesame "


def test_a_password_with_an_escaped_emoji_is_that_emoji_and_half_of_one_is_refused():
    (account,) = read_accounts("a.json", rb'[{"user": "kim", "password": "\ud83d\udd11"}]')
    assert account.password.get_secret_value() == "🔑"
    for escape in (rb"\ud83d", rb"\UFFFFFFFF"):
        with pytest.raises(BadInput, match="no character"):
            read_accounts("a.yaml", b'{user: kim, password: "%s"}' % escape)
