from fractions import Fraction

import pytest
from pydantic import RootModel, TypeAdapter, ValidationError

from qa_arena.competitions._rules.scoring import (
    Criterion,
    Rubric,
    Score,
    blended,
    check_size,
    leanings_of,
    means_of,
    plain_rubric,
    score_of,
)

IDEA = Criterion(key="idea", title="Idea", weight=3, top_mark=5)


def test_a_rubric_weighs_marks_whatever_their_scales():
    assert score_of([IDEA, Criterion(key="team", title="Team")], {"idea": 4, "team": 2}) == 65


@pytest.mark.parametrize("rubric", [[], [IDEA, IDEA]])
def test_an_empty_rubric_or_one_with_a_key_twice_is_refused(rubric):
    with pytest.raises(ValidationError):
        TypeAdapter(Rubric).validate_python(rubric)


def test_a_rubric_has_from_one_to_fifty_criteria():
    rubric, many = TypeAdapter(Rubric), [Criterion(key=f"c{n}", title="C") for n in range(51)]
    for fitting in (plain_rubric(), many[:50]):
        assert rubric.validate_python(fitting) == fitting
    with pytest.raises(ValidationError):
        rubric.validate_python(many)


def test_a_title_has_200_characters_at_most():
    assert len(Criterion(key="a", title="x" * 200).title) == 200
    with pytest.raises(ValidationError):
        Criterion(key="a", title="x" * 201)


def test_a_part_has_200_kb_at_most():
    check_size(RootModel[str]("x" * 199_998))  # with its quotes
    with pytest.raises(ValueError, match="over 200 KB"):
        check_size(RootModel[str]("x" * 199_999))


def test_each_of_three_judges_is_held_to_the_mean_of_the_other_two():
    marks = {"ann": 90, "bo": 60, "cy": 30}
    scores = [Score("entry", judge, Fraction(mark)) for judge, mark in marks.items()]
    assert leanings_of(scores) == {"ann": 45, "bo": 0, "cy": -45}


def test_a_judge_is_harsh_beside_the_others_and_not_for_having_weak_entries():
    marks = {"weak": {"ann": 20, "bo": 20}, "good": {"bo": 90, "cy": 70}, "lone": {"di": 5}}
    scores = [Score(e, j, Fraction(v)) for e, own in marks.items() for j, v in own.items()]
    assert leanings_of(scores) == {"ann": 0, "bo": 10, "cy": -20}
    assert means_of(scores) == {"weak": 20, "good": 80, "lone": 5}


def test_blended_scores_that_are_level_on_paper_are_level():
    on_paper = Fraction("51.1")
    assert blended(Fraction(73), 0, 0.3) == blended(Fraction(43), Fraction(70), 0.3) == on_paper
