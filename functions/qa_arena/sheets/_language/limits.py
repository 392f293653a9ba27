"""How much wording is read. What is past a limit holds its case, and no model is asked about it."""

from ...language import Phrase

MOST_CLAUSES = 40  # in a sentence
LONGEST_CLAUSE = 240
LONGEST_SENTENCE = 5000
MOST_SENTENCES = 1000  # for a case
MOST_CHARACTERS = 100_000  # for a case: a long sentence, repeated, would take hours
DEEPEST = 5  # phrases that mean other phrases, and cases that repeat other cases
LONGEST_WAIT = 60

TOO_MANY_CLAUSES = Phrase(
    f"A sentence has {MOST_CLAUSES} clauses at most. Split it.",
    f"한 문장의 절은 {MOST_CLAUSES}개까지입니다. 문장을 나누세요.",
)
CLAUSE_TOO_LONG = Phrase(
    f"A clause has {LONGEST_CLAUSE} characters at most, outside its quotes. Shorten it.",
    f"한 절은 따옴표 안을 빼고 {LONGEST_CLAUSE}자까지입니다. 줄여 쓰세요.",
)
SENTENCE_TOO_LONG = Phrase(
    f"A sentence has {LONGEST_SENTENCE:,} characters at most. Split it.",
    f"한 문장은 {LONGEST_SENTENCE:,}자까지입니다. 문장을 나누세요.",
)
CASE_TOO_LONG = Phrase(
    f"A case has {MOST_SENTENCES:,} sentences and {MOST_CHARACTERS:,} characters at most, "
    "with all that it repeats. Split it.",
    f"한 케이스는 반복하는 부분을 포함해 {MOST_SENTENCES:,}문장, {MOST_CHARACTERS:,}자까지입니다. "
    "케이스를 나누세요.",
)
# Past these only the start of a sentence is kept, so not even an edit may stand in for it.
THAT_CUT = (SENTENCE_TOO_LONG, CASE_TOO_LONG)
TOO_DEEP = Phrase(
    f"Phrases and repeated cases go {DEEPEST} deep at most. Does one refer to itself?",
    f"문구와 반복하는 케이스는 {DEEPEST}단계까지 이어집니다. 자기 자신을 가리키는지 확인하세요.",
)
WAIT_TOO_LONG = Phrase(
    f"A step waits {LONGEST_WAIT} seconds at most.", f"한 단계는 {LONGEST_WAIT}초까지 기다립니다."
)
