import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from qa_arena.sheets._text import Sight, sight, tidy


@pytest.mark.parametrize(
    ("wanted", "said", "seen"),
    [
        ("Saved", "Saved!", Sight.PROVEN),
        ("10", "Total: $10, due today", Sight.PROVEN),
        ("3", "총 3개", Sight.PROVEN),
        ("김철수", "김철수님, 환영합니다", Sight.PROVEN),
        ("Saved", "saved", Sight.DOUBTFUL),
        ("saved", "It could not be saved", Sight.DOUBTFUL),
        ("저장", "저장되었습니다", Sight.DOUBTFUL),
        ("로그인", "로그인에 실패했습니다", Sight.DOUBTFUL),
        ("Sign in", "Signin", Sight.ALIKE),
        ("valid", "Invalid", Sight.ABSENT),
        ("정상", "비정상", Sight.ABSENT),
        ("kim", "kim@example.com", Sight.ABSENT),
        *(("10", said, Sight.ABSENT) for said in ("100", "10.5", "10,000", "-10", "0.10", "10만")),
        ("$10", "-$10", Sight.ABSENT),
    ],
)
def test_what_proves_a_text(wanted, said, seen):
    assert sight(wanted, said) is seen


@pytest.mark.parametrize(
    ("wanted", "said", "is_proven"),
    [
        ("저장 되었습니다.", "저장되었습니다", True),
        ("Total 1.5", "Total: 15", False),
        ("Total 15", "Total: 1.5", False),
        ("Total 5", "Total: -5", False),
    ],
)
def test_leniency_is_for_spaces_and_punctuation_and_never_for_numbers(wanted, said, is_proven):
    assert (sight(wanted, said, is_lenient=True) is Sight.PROVEN) == is_proven


@seed(1)
@settings(max_examples=200, database=None, deadline=None)
@given(st.text("abC019", min_size=1, max_size=6), st.text("xyZ78", min_size=1), st.booleans())
def test_no_longer_word_or_number_proves_a_shorter_one(word, more, is_lenient):
    assert sight(word, f"It is {word}.", is_lenient=is_lenient) is Sight.PROVEN
    for said in (word + more, more + word):
        assert sight(word, said, is_lenient=is_lenient) is Sight.ABSENT


def test_what_looks_the_same_is_the_same():
    assert tidy("It’s\u00a0“d\u200bone”…\n") == 'It\'s "done"...'
