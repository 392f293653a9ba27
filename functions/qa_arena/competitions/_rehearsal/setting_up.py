"""The competition before its first round: the juried template, sized to fit, and its staff."""

from typing import Any

from . import words
from .cast import Cast

_LATER_JURIES = {"jury-2": 7, "jury-3": 5}  # the first so many judges sit on these too
_LEANINGS = {2: -0.17, 3: 0.17}  # by a judge's number: a harsh one and a lenient one
_MENTORS = 2


def set_up(cast: Cast, entries: int, judges: int) -> None:
    categories = [{"key": key, "title": cast.say(one)} for key, one in words.CATEGORIES.items()]
    home = cast.found(
        title=cast.say(words.TITLE),
        description_md=cast.say(words.DESCRIPTION),
        categories=categories,
        template="juried",
    )
    reviews, semifinalists = min(3, judges), max(4, min(10, entries // 3))
    rules = [
        {"key": "school", "title": cast.say(words.HAS_SCHOOL), "fact": "affiliation"},
        {
            "key": "summary",
            "title": cast.say(words.HAS_SUMMARY),
            "fact": "summary",
            "otherwise": "MANUAL_REVIEW",
        },
    ]
    judged = {"reviews_per_entry": reviews, "shares_feedback": True}
    changes: dict[str, dict[str, Any]] = {
        "r2": {"rules": rules},
        "r3": {**judged, "advance_count": semifinalists},
        "r5": {**judged, "advance_count": min(4, semifinalists - 1)},
        "r7": {"show_prior_jury_data": True},
    }
    for round in (one for one in home["rounds"] if one["key"] in changes):
        spec = {"type": round["type"], "title": round["title"]}
        config = round["config"] | changes[round["key"]]
        cast.organise("PUT", f"/rounds/{round['key']}", **spec, config=config)
    change_settings(cast, policy={"cap": max(20, -(-entries * reviews // judges))})
    for number in range(1, judges + 1):
        _seat_judge(cast, number)
    for number in range(1, _MENTORS + 1):
        mentor = cast.person("mentor", words.MENTOR, number)
        cast.mentors[cast.invite(mentor, "mentor")] = mentor


def change_settings(cast: Cast, **changes: object) -> None:
    home = cast.organise("GET", "")
    kept = ("title", "description_md", "is_listed", "categories", "policy", "juries")
    cast.organise("PUT", "", **{name: home[name] for name in kept} | changes)


def _seat_judge(cast: Cast, number: int) -> None:
    judge = cast.person("judge", words.JUDGE, number)
    judge.leaning = _LEANINGS.get(number, 0)
    for jury in ("jury-1", *(key for key, size in _LATER_JURIES.items() if number <= size)):
        member = cast.invite(judge, "judge", jury=jury, same_as=judge.members.get("jury-1"))
        judge.members[jury] = member
        has_a_taste = number == 1 and jury == "jury-1"
        ratio = dict(zip(words.CATEGORIES, (2, 1), strict=True)) if has_a_taste else None
        cast.call(judge, "PUT", f"/people/{member}/onboarding", ratio=ratio)
    cast.judges.append(judge)
