"""The rounds and juries that a new competition can start from."""

from typing import Any, Literal, NamedTuple

from ..language import Language, Phrase
from ._records import Jury
from ._rounds import RoundSpec

TemplateName = Literal["juried", "testing", "blank"]


class Template(NamedTuple):
    rounds: list[RoundSpec]
    juries: list[Jury]


def template_of(name: TemplateName, language: Language) -> Template:
    def said(en: str, ko: str) -> str:
        return Phrase(en, ko).say(language)

    def round(kind: str, en: str, ko: str, **config: Any) -> RoundSpec:
        return RoundSpec.model_validate({"type": kind, "title": said(en, ko), "config": config})

    def part(key: str, en: str, ko: str, **rest: Any) -> dict[str, Any]:
        return {"key": key, "title": said(en, ko), **rest}

    if name == "testing":
        notes = part("notes", "Notes on your team", "팀 소개", is_required=False)
        sign_up = round("intake", "Registration", "참가 신청", slots=[notes])
        return Template([sign_up, round("arena", "Arena", "아레나")], [])
    intake = round("intake", "Intake", "접수", slots=[part("proposal", "Proposal", "제안서")])
    if name == "blank":
        return Template([intake], [])
    rubric = [
        part("idea", "Idea", "아이디어", weight=3),
        part("execution", "Execution", "완성도", weight=4),
        part("impact", "Impact", "파급 효과", weight=3),
    ]
    judged = {"rubric": rubric, "require_feedback": True}
    report = part("report", "Report", "보고서")
    rounds = [
        intake,
        round("filtering", "Eligibility", "자격 심사"),
        round("evaluation", "First jury", "1차 심사", jury="jury-1", advance_count=10, **judged),
        round("submission", "Semifinal documents", "준결선 서류", slots=[report]),
        round("evaluation", "Second jury", "2차 심사", jury="jury-2", **judged),
        round("mentoring", "Mentoring", "멘토링"),
        round(
            "live_final",
            "Live final",
            "결선",
            jury="jury-3",
            rubric=rubric,
            audience_vote_weight=0.2,
        ),
        round("deliberation", "Deliberation", "최종 심의", jury="jury-3", mode="FULL_RANKING"),
    ]
    juries = [Jury(key=f"jury-{n}", title=said(f"Jury {n}", f"심사단 {n}")) for n in (1, 2, 3)]
    return Template(rounds, juries)
