"""A defect as a GitHub issue. A mark in the issue's text keeps it from being made twice."""

import re
import time
from datetime import timedelta
from typing import Any

from pydantic import BaseModel

from .. import __version__
from ..backends import Refusal
from ..language import Phrase
from ..projects import Project
from ._defects import Defect
from ._markdown import escaped, fenced

SECONDS_ALLOWED = 20

_PAGE = 100
_LONGEST_LABEL = 50
_USUAL_COMPONENTS = ("firmware", "frontend", "tooling", "content", "ai")
_CLOCKS_MAY_DIFFER_BY = timedelta(hours=1)
_REFUSED = Phrase("GitHub answered {status}: {why}", "GitHub의 응답 {status}: {why}")
_UNREACHABLE = Phrase(
    "GitHub gave no usable answer ({why}). Try again: no issue is made twice.",
    "GitHub에서 쓸 수 있는 응답을 받지 못했습니다({why}). 다시 시도해도 이슈는 중복되지 않습니다.",
)


class Issue(BaseModel):
    title: str
    body: str
    labels: list[str]


def issue_for(project: Project, defect: Defect) -> Issue:
    words = re.findall(r"\w+", defect.component.partition("(")[0].casefold())
    component = next((word for word in words if word in _USUAL_COMPONENTS), "-".join(words))
    labels = ["bug", f"severity/{defect.severity}"]
    labels += [f"component/{component}"[:_LONGEST_LABEL]] if component else []
    resolve_by = f"{defect.resolve_by:%Y-%m-%d %H:%M} UTC" if defect.resolve_by else "Next release"
    facts = {
        "Test": defect.test,
        "Run": f"{project.name}, run {defect.run}",
        "Commit": defect.commit,
        "Environment": defect.environment,
        "Respond by": f"{defect.respond_by:%Y-%m-%d %H:%M} UTC",
        "Resolve by": resolve_by,
    }
    listed = "\n".join(f"- **{name}:** {escaped(fact)}" for name, fact in facts.items() if fact)
    failure = "\n\n".join(dict.fromkeys(filter(None, [defect.message, defect.detail])))
    parts = [_mark(project, defect), listed, *([fenced(failure)] if failure else [])]
    return Issue(title=defect.title, body="\n\n".join(parts), labels=labels)


def export(project: Project, defect: Defect, api_url: str, repository: str, token: str) -> str:
    """The issue's address, whether it was there already or is made now."""
    import httpx  # slow to import, and no other route has a use for it

    deadline, url = time.monotonic() + SECONDS_ALLOWED, f"{api_url}/repos/{repository}/issues"
    headers = {
        "Authorization": f"Bearer {token}",
        "Accept": "application/vnd.github+json",
        "User-Agent": f"qa-arena/{__version__}",
    }

    def call(method: str, **options: Any) -> Any:
        if (left := deadline - time.monotonic()) <= 0:
            raise TimeoutError
        answer = httpx.request(method, url, headers=headers, timeout=left, **options)
        if not answer.is_success:
            raise Refusal(424, _REFUSED.fill(status=answer.status_code, why=_message_in(answer)))
        return answer.json()

    try:
        return _existing(project, defect, call) or _address(
            call("POST", json=issue_for(project, defect).model_dump())
        )
    except (
        httpx.HTTPError,
        httpx.InvalidURL,
        TimeoutError,
        ValueError,
        LookupError,
        TypeError,
    ) as e:
        raise Refusal(424, _UNREACHABLE.fill(why=type(e).__name__)) from None


def _existing(project: Project, defect: Defect, call: Any) -> str | None:
    """Not by label, since GitHub drops the labels of a token that may not push."""
    since = f"{defect.created_at - _CLOCKS_MAY_DIFFER_BY:%Y-%m-%dT%H:%M:%SZ}"
    query, page = {"state": "all", "since": since, "per_page": _PAGE}, 0
    while True:
        issues = call("GET", params={**query, "page": (page := page + 1)})
        for issue in issues:
            # At the start only: a failure's text, further down, could hold another's mark.
            if str(issue["body"]).startswith(_mark(project, defect)):
                return _address(issue)
        if len(issues) < _PAGE:
            return None


def _mark(project: Project, defect: Defect) -> str:
    return f"<!-- qa-arena defect {project.id}/{defect.number} -->"


def _address(issue: Any) -> str:
    if not re.fullmatch(r"https?://\S{1,500}", issue["html_url"]):
        raise ValueError
    return str(issue["html_url"])


def _message_in(answer: Any) -> str:
    try:
        return str(answer.json()["message"])[:200]
    except (ValueError, LookupError, TypeError):
        return str(answer.reason_phrase)
