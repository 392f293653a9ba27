"""From what happened in a case to its verdict, with no browser."""

import pytest

from qa_arena.language import Phrase
from qa_arena.sheets._case import Case
from qa_arena.sheets._result import Assertion, Heal
from qa_arena.sheets._verdict import Story, judged, result_of

CRASH = Phrase("It crashed.", "멈췄습니다.")


def story_of(events, **facts):
    """Each word is the outcome of a check, or a kind of repair."""
    story = Story(**facts)
    for number, word in enumerate(events.split(), start=1):
        if word in ("label", "stopped"):
            story.heals.append(Heal(step=f"step {number}", kind=word, detail=word))
        else:
            story.note(Assertion(clause=f"check {number}", outcome=word, reason=word))
    return story


@pytest.mark.parametrize(
    ("events", "verdict", "confidence", "reason"),
    [
        ("met met", "pass", 1, ""),
        ("met unmet unmet", "fail", 1, "check 2: unmet"),
        ("unsure unmet label", "fail", 1, "check 2: unmet"),
        ("label unmet", "needs_review", 0, "step 1: label"),
        ("label met", "needs_review", 0.5, "step 1: label"),
        ("label stopped not_reached", "needs_review", 0, "step 2: stopped"),
        ("met unsure unread", "needs_review", 0.17, "check 2: unsure"),
        ("met unread", "needs_review", 0.25, "check 2: unread"),
        ("met not_reached", "needs_review", 0.25, "check 2: not_reached"),
        ("", "needs_review", 0, "The case expects nothing."),
    ],
)
def test_only_checks_that_are_all_met_with_no_repair_are_a_pass(
    events, verdict, confidence, reason
):
    said = judged(story_of(events))
    assert (said.verdict, said.confidence, said.reason.en) == (verdict, confidence, reason)


def test_a_fault_of_the_run_is_an_error_and_hides_no_failure():
    assert judged(story_of("met", fault=CRASH)) == ("error", 0, CRASH)
    assert judged(story_of("unmet", fault=CRASH)).verdict == "fail"


def test_an_absence_that_rests_on_an_assumption_is_held():
    verdict, confidence, reason = judged(story_of("met", rests_on_an_assumption=True))
    assert (verdict, confidence, reason.en[:27]) == (
        "needs_review",
        0.5,
        "It only finds things absent",
    )


def test_a_failure_that_was_taken_back_is_none():
    story = story_of("unmet")
    story.assertions[0].outcome = "unsure"
    assert judged(story).verdict == "needs_review"


def test_a_doubt_about_no_step_is_told_alone():
    assert judged(Story(heals=[Heal(step="", kind="dialog", detail=CRASH)])).reason == CRASH


@pytest.mark.parametrize(
    ("story", "verdict", "is_finished"),
    [
        (story_of("label met"), "needs_review", True),
        (story_of("label stopped"), "needs_review", False),
        (story_of("met", fault=CRASH), "error", False),
    ],
)
def test_a_case_is_finished_unless_something_stopped_it(story, verdict, is_finished):
    result = result_of(Case(id="TC-1"), story)
    assert (result.id, result.verdict, result.is_finished) == ("TC-1", verdict, is_finished)
    assert (result.assertions, result.heal_events) == (story.assertions, story.heals)
