"""Whether some words complain or confirm. It is a guess, and only ever a reason to hold a case."""

import re

from .._move import Scene
from .._screen import Line

_COMPLAINS = re.compile(
    r"\b(?:errors?|fail\w*|invalid|incorrect|required|must|cannot|unable|denied|wrong|sorry|"
    r"could not|not (?:allowed|valid|found))\b|n't\b|"
    r"오류|에러|실패|잘못|올바르지|필수|못했|수 없|하세요",
    re.IGNORECASE,
)
_CONFIRMS = re.compile(
    r"\b(?:success\w*|saved|added|created|updated|changed|deleted|removed|sent|placed|done|"
    r"completed?|thanks?|welcome)\b|성공|완료|되었|됐|환영",
    re.IGNORECASE,
)


def complains(words: str) -> bool:
    return _COMPLAINS.search(words) is not None


def confirms(words: str) -> bool:
    return _CONFIRMS.search(words) is not None and not complains(words)


def news_in(scene: Scene) -> list[Line]:
    """What the last action brought. With no action, that is the whole page."""
    old = {line.text for line in scene.before.lines} if scene.before else set()
    return [line for line in [*scene.now.lines, *scene.fleeting] if line.text not in old]


def complaints_in(scene: Scene) -> list[Line]:
    return [
        line
        for line in news_in(scene)
        if line.tone == "error" or ("message" in line.kinds and complains(line.text))
    ]


def shows_no_error(scene: Scene) -> bool:
    """An app may complain in any words, so only silence or a confirmation is sure."""
    news = [line for line in news_in(scene) if not line.is_label]
    if any(line.tone == "error" for line in scene.now.lines) or any(
        complains(n.text) for n in news
    ):
        return False
    return not (scene.before and news) or any(confirms(line.text) for line in news)
