"""The words and tables that several commands share."""

from collections.abc import Iterable
from typing import Any

from ...language import Language, Phrase
from ...terminal import local_time, print_table

NAME, USERNAME = Phrase("Name", "이름"), Phrase("Username", "사용자 이름")
TITLE, STATUS = Phrase("Title", "제목"), Phrase("Status", "상태")
ROUND, SCORE, RANK = Phrase("Round", "라운드"), Phrase("Score", "점수"), Phrase("Rank", "순위")
ENTRY_HEADS = ("#", TITLE, Phrase("Team", "팀"), Phrase("Category", "부문"))
STANDING_HEADS = (*ENTRY_HEADS, RANK, SCORE)

_ROUND_HEADS = (
    ROUND,
    Phrase("Type", "종류"),
    TITLE,
    STATUS,
    Phrase("Entrants", "참가"),
    Phrase("Advanced", "진출"),
    Phrase("Deadline", "마감"),
)
# Codes in capitals stay as they are, since commands take them too.
_KOREAN = {
    "planned": "예정",
    "judging": "심사 중",
    "tied": "동점",
    "decided": "확정",
    "running": "진행 중",
    "finished": "종료",
    "open": "진행 중",
    "closed": "마감",
    "organiser": "운영자",
    "judge": "심사위원",
    "mentor": "멘토",
    "team": "팀원",
    "invited": "초대됨",
    "onboarding": "확인 대기",
    "active": "참여 중",
    "in": "참가 중",
    "advanced": "진출",
    "out": "탈락",
    "withdrawn": "철회",
    "on_time": "기한 내",
    "in_grace": "유예 기간",
    "late": "지각",
    "harsh": "엄격함",
    "lenient": "관대함",
    "draft": "임시 저장",
    "submitted": "제출함",
    "unconfirmed": "확인 대기",
}


def word(code: str) -> Phrase:
    return Phrase(code.replace("_", " "), _KOREAN.get(code, code))


def entry_cells(entry: Any) -> tuple[str, ...]:
    return entry["id"], entry["title"], entry["team"], entry["category"]


def standing_cells(standing: Any) -> tuple[object, ...]:
    return *entry_cells(standing["entry"]), standing["rank"], standing["score"]


def print_rounds(rounds: Iterable[Any], language: Language) -> None:
    rows = (
        (
            *(one[name] for name in ("key", "type", "title")),
            word(one["status"]).say(language),
            one["entrants"],
            one["advanced"],
            (deadline := one.get("config", {}).get("closes_at")) and local_time(deadline),
        )
        for one in rounds
    )
    print_table(_ROUND_HEADS, rows, language)
