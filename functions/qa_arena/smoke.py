"""`qa-arena smoke`: uses a live deployment of either home, as a visitor and as a learner would."""

import contextlib
import re
import secrets
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import typer

from . import judge, terminal
from .client import Client, Refused, ServerTrouble, connected
from .language import Language, Phrase
from .terminal import Exit, JsonFlag, LanguageOption, printable

_PROBLEM = "shipping-fee"
_SUITE = """\
from target import shipping_fee


def test_fees():
    assert [shipping_fee(50_000, 5_000), shipping_fee(0, 6_000)] == [0, 3_500]
"""
_ESCAPE = """\
import socket


def test_there_is_no_network():
    try:
        socket.socket().close()
    except OSError:
        return
    raise AssertionError("a suite can open a socket")


def test_a_failure_is_reported():
    assert False
"""
_TITLES = {
    "health": Phrase("The service answers", "서비스 응답"),
    "pages": Phrase("The web app loads", "웹 앱 로드"),
    "catalogue": Phrase("Problems are listed", "문제 목록"),
    "access": Phrase("Visitors are kept out of what is not theirs", "방문자 접근 제한"),
    "account": Phrase("Signing in works", "로그인"),
    "grading": Phrase("A suite is graded, and catches a bug", "채점과 버그 검출"),
    "sandbox": Phrase("A failing test fails, and has no network", "실패 보고와 네트워크 차단"),
    "erasure": Phrase("The test account is erased", "테스트 계정 삭제"),
}
_OUTCOMES = {
    "passed": (Phrase("ok", "통과"), "green"),
    "failed": (Phrase("FAILED", "실패"), "red"),
    "skipped": (Phrase("skipped", "건너뜀"), "yellow"),
}


class Check(NamedTuple):
    name: str
    outcome: Literal["passed", "failed", "skipped"]
    seconds: float
    message: str | None


class _Fault(Exception):
    pass


_Deployment = Annotated[
    str | None,
    typer.Option(
        "--url",
        "--server",
        metavar="URL",
        envvar="QA_ARENA_SERVER",
        help="The deployment under test. By default, the one that you last logged in to.",
    ),
]


def smoke_command(
    language: LanguageOption,
    server: _Deployment = None,
    problem: Annotated[str, typer.Option(metavar="SLUG|ID")] = _PROBLEM,
    suite: Annotated[
        Path | None, typer.Option(metavar="FILE", help="One that catches a bug of --problem.")
    ] = None,
    timeout: Annotated[int, typer.Option(min=1, help="Seconds to wait for a grading.")] = 300,
    as_json: JsonFlag = False,
) -> None:
    """Check that a deployment works, from its pages to a graded submission."""
    with connected(server, language, as_json=as_json) as client:
        if suite is None and problem != _PROBLEM:
            raise judge.BadInput("With --problem, give a --suite that catches one of its bugs.")
        code = judge.read_python(suite) if suite else _SUITE
        show = (lambda _: None) if as_json else lambda check: _show(check, language)
        checks = _Visit(client, language, problem, code, timeout).run(show)
    is_passing = all(check.outcome == "passed" for check in checks)
    if as_json:
        terminal.print_json({"passed": is_passing, "checks": [one._asdict() for one in checks]})
    terminal.finish(Exit.PASSING if is_passing else Exit.NOT_PASSING)


class _Visit:
    def __init__(
        self, client: Client, language: Language, problem: str, suite: str, timeout: int
    ) -> None:
        self._client, self._language = client, language
        self._problem, self._suite, self._timeout = problem, suite, timeout
        self._password: str | None = None  # set once we have an account of our own to erase

    def run(self, show: Callable[[Check], None]) -> list[Check]:
        checks: list[Check] = []

        def check(name: str, action: Callable[[], None], *, is_possible: bool = True) -> bool:
            checks.append(_tried(name, action) if is_possible else Check(name, "skipped", 0, None))
            show(checks[-1])
            return checks[-1].outcome == "passed"

        is_up = check("health", self._health)
        check("pages", self._pages, is_possible=is_up)
        check("catalogue", self._catalogue, is_possible=is_up)
        check("access", self._access, is_possible=is_up)
        try:
            is_in = check("account", self._account, is_possible=is_up)
            check("grading", self._grading, is_possible=is_in)
            check("sandbox", self._sandbox, is_possible=is_in)
        finally:
            if self._password:
                check("erasure", self._erasure)
        return checks

    def _health(self) -> None:
        _expect(self._client.call("GET", "/api/v1/health")["status"] == "ok", "It is not ready.")

    def _pages(self) -> None:
        page = self._client.send("GET", f"/problems/{_PROBLEM}", None)
        _expect("content-security-policy" in page.headers, "The page has no security policy.")
        scripts = re.findall(r'<script[^>]* src="(/assets/[^"]+)"', page.text)
        _expect(bool(scripts), "A view's address does not give the web app.")
        kind = self._client.send("GET", scripts[0], None).headers.get("content-type", "")
        _expect("javascript" in kind, f"{scripts[0]} is served as {kind}.")

    def _catalogue(self) -> None:
        _expect(self._client.call("GET", "/api/v1/problems")["total"] > 0, "There are none.")

    def _access(self) -> None:
        with contextlib.closing(Client(self._client.server, None, self._language)) as visitor:
            for path in ("/api/v1/me", "/api/v1/submissions", "/api/admin/problems"):
                _expect_refusal(visitor, path, 401)
            _expect_refusal(visitor, "/api/v1/nothing-here", 404)

    def _account(self) -> None:
        client = self._client
        if not client.has_token:
            is_open = client.call("GET", "/api/v1/site")["is_sign_up_open"]
            _expect(is_open, "Sign-up is by invitation. Set QA_ARENA_TOKEN, or log in first.")
            name, password = f"smoke-{secrets.token_hex(6)}", secrets.token_urlsafe(24)
            account = {"username": name, "email": f"{name}@example.invalid", "password": password}
            client.use_token(client.call("POST", "/api/v1/auth/sign-up", account)["token"])
            self._password = password
            login = {"login": name, "password": password}
            client.use_token(client.call("POST", "/api/v1/auth/sign-in", login)["token"])
        client.call("GET", "/api/v1/me")

    def _grading(self) -> None:
        found = self._graded(self._suite, is_trial=False)
        why = (found["execution_log"] or {}).get("message") or ""
        _expect(found["status"] == "SUCCESS", f"It ended in {found['status']}. {why}")
        _expect(found["killed_mutants"] > 0, "It caught no bug.")

    def _sandbox(self) -> None:
        found = self._graded(_ESCAPE, is_trial=True)
        _expect(found["status"] == "FAILURE", f"A failing suite ended in {found['status']}.")
        outcomes = [test["outcome"] for test in found["execution_log"]["tests"]]
        _expect(outcomes == ["passed", "failed"], found["execution_log"]["message"])

    def _erasure(self) -> None:
        self._client.call("POST", "/api/v1/me/erasure", {"password": self._password})
        _expect_refusal(self._client, "/api/v1/me", 401)

    def _graded(self, code: str, *, is_trial: bool) -> Any:
        body = {"problem_id": self._problem, "code": code, "trial": is_trial}
        accepted = self._client.call("POST", "/api/v1/submissions", body)
        found = self._client.graded(accepted["submission_id"], self._timeout)
        _expect(found is not None, f"It was not graded within {self._timeout} seconds.")
        return found


def _tried(name: str, action: Callable[[], None]) -> Check:
    started, message = time.monotonic(), None
    try:
        action()
    except (_Fault, Refused, ServerTrouble) as error:
        message = str(error).strip()
    except (KeyError, TypeError):
        message = "The server does not answer as QA Arena does."
    seconds = round(time.monotonic() - started, 2)
    return Check(name, "passed" if message is None else "failed", seconds, message)


def _expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise _Fault(otherwise)


def _expect_refusal(client: Client, path: str, status: int) -> None:
    try:
        client.call("GET", path)
    except Refused as refusal:
        _expect(refusal.status == status, f"{path} answered {refusal.status}, not {status}.")
    else:
        raise _Fault(f"{path} was not refused.")


def _show(check: Check, language: Language) -> None:
    from rich.text import Text

    (word, colour), console = _OUTCOMES[check.outcome], terminal.console()
    line = Text(word.say(language), colour)
    line.align("left", 9)
    line = Text.assemble(line, _TITLES[check.name].say(language))
    if check.outcome != "skipped":
        line.append(f"  {check.seconds:.1f} s", "dim")
    console.print(line)
    if check.message:
        terminal.print_indented(console, Text(printable(check.message)), 9)
