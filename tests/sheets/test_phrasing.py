import pytest

from qa_arena.sheets._planner import ACTIONS, CHECKS, Planner
from qa_arena.sheets._vocabulary import Vocabulary

EXAMPLES = [
    (source, sentence, said)
    for source, kinds in (("step", ACTIONS), ("expected", CHECKS))
    for kind in kinds
    for sentence, said in kind.examples.items()
]


def meaning(source, sentence):
    moves = Planner(Vocabulary()).read(source, sentence, {})
    return moves and "; ".join(move.said().en for move in moves)


@pytest.mark.parametrize(("source", "sentence", "said"), EXAMPLES)
def test_each_example_of_a_rule_is_read_as_it_says(source, sentence, said):
    assert meaning(source, sentence) == said
