"""Graded submissions, and with them coaching and leaderboards."""

from ...language import Phrase
from .site import Part, Sight, Site
from .suites import hand_in

_FEE, _PAGES = "shipping-fee", "page-numbers"
# Each attempt is a problem, and how many of its reference tests the learner has thought of.
_LEARNERS = {
    "learner1": [(_FEE, 4), (_PAGES, 2)],
    "learner2": [(_FEE, 3)],
    "learner3": [(_PAGES, 1)],
}

_COACHED = Phrase("Your graded suite, with coaching", "채점된 내 테스트와 코칭")
_LEADERBOARD = Phrase("The leaderboard", "리더보드")


def _fill(site: Site) -> list[Sight]:
    hand_in(site.admin, _FEE, tests=1)
    better = hand_in(site.admin, _FEE, tests=2)
    for username, attempts in _LEARNERS.items():
        learner = site.person(username)
        for slug, tests in attempts:
            hand_in(learner, slug, tests)
    return [Sight(_COACHED, f"/submissions/{better}"), Sight(_LEADERBOARD, "/leaderboard")]


PART = Part(Phrase("Practice", "연습"), _fill)
