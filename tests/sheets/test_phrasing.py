import re
from pathlib import Path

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


def test_a_leading_no_is_about_all_that_follows():
    assert meaning("expected", 'No "A" and "B" are shown') == '"A" is not shown; "B" is not shown'


def test_the_manuals_sentences_and_its_vocabulary_are_read():
    manual = (Path(__file__).parents[2] / "docs/sheet-wording.md").read_text()
    for source, title in (("step", "Steps"), ("expected", "Expected results")):
        section = manual.partition(f"## {title}\n")[2].partition("\n## ")[0]
        rows = "".join(line for line in section.splitlines() if line.startswith("|"))
        assert (sentences := re.findall("`([^`]+)`", rows))
        assert [one for one in sentences if not meaning(source, one)] == []
    words = Vocabulary.read("manual", re.search("```yaml(.*?)```", manual, re.S)[1].encode())
    assert (words.masks, words.noise) == (["Updated *", "css:.avatar"], ["/analytics"])
    assert Planner(words).read("precondition", "The cart has an item", {})
