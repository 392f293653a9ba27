from fractions import Fraction

import pytest
from pydantic import TypeAdapter, ValidationError

from qa_arena.competitions._rules.scoring import (
    Criterion,
    Rubric,
    Score,
    blended,
    leanings_of,
    means_of,
    score_of,
)

IDEA = Criterion(key="idea", title="Idea", weight=3, top_mark=5)


def test_a_rubric_weighs_marks_whatever_their_scales():
    assert score_of([IDEA, Criterion(key="team", title="Team")], {"idea": 4, "team": 2}) == 65


@pytest.mark.parametrize("rubric", [[], [IDEA, IDEA]])
def test_an_empty_rubric_or_one_with_a_key_twice_is_refused(rubric):
    with pytest.raises(ValidationError):
        TypeAdapter(Rubric).validate_python(rubric)


def test_a_judge_is_harsh_beside_the_others_and_not_for_having_weak_entries():
    marks = {"weak": {"ann": 20, "bo": 20}, "good": {"bo": 90, "cy": 70}, "lone": {"di": 5}}
    scores = [Score(e, j, Fraction(v)) for e, own in marks.items() for j, v in own.items()]
    assert leanings_of(scores) == {"ann": 0, "bo": 10, "cy": -20}
    assert means_of(scores) == {"weak": 20, "good": 80, "lone": 5}


def test_blended_scores_that_are_level_on_paper_are_level():
    assert blended(Fraction(73), Fraction(0), 0.3) == blended(Fraction(43), Fraction(70), 0.3)
