"""An assessment that two candidates have sat, and a third has yet to."""

from datetime import timedelta

from ... import backends
from ...language import Phrase
from .site import Part, Sight, Site, code_in
from .suites import hand_in

_PROBLEM = "page-numbers"
_TESTS_WRITTEN = (2, 1, 0)  # by each candidate

_TITLE = Phrase("Demo assessment", "데모 평가")
_INSTRUCTIONS = Phrase(
    "Write tests that catch the bugs. The candidates of this assessment are generated.",
    "버그를 잡는 테스트를 작성하세요. 이 평가의 응시자는 자동으로 만든 것입니다.",
)
_CANDIDATE = Phrase("Candidate {number}", "응시자 {number}")
_REPORT = Phrase("Its candidates and report", "응시자와 보고서")


def _fill(site: Site) -> list[Sight]:
    now = backends.now()
    terms = {
        "title": site.say(_TITLE),
        "instructions_md": site.say(_INSTRUCTIONS),
        "problems": [_PROBLEM],
        "opens_at": now.isoformat(),
        "closes_at": (now + timedelta(days=7)).isoformat(),
        "duration_minutes": 45,
        "disclosure": "outcomes",
    }
    path = f"/assessments/{site.admin.call('POST', '/api/admin/assessments', terms)['id']}"
    for number, tests in enumerate(_TESTS_WRITTEN, 1):
        invited = {"name": site.say(_CANDIDATE, number=number)}
        code = code_in(site.admin.call("POST", f"/api/admin{path}/candidates", invited)["link"])
        if tests:
            candidate, sitting = site.person(f"candidate{number}"), f"/api/v1{path}"
            candidate.call("POST", "/api/v1/assessment-invitations/acceptance", {"code": code})
            candidate.call("POST", f"{sitting}/start")
            hand_in(candidate, _PROBLEM, tests, below=sitting)
            candidate.call("POST", f"{sitting}/finish")
    return [Sight(_REPORT, f"/admin{path}")]


PART = Part(Phrase("Assessment", "평가"), _fill)
