"""A project's history, made up from a seed, so that the truth about each test is known."""

import random
from typing import NamedTuple

from qa_arena.history import FlakyTestDetector

TESTS, RUNS = 2000, 200
RATES = (0.01, 0.02, 0.05, 0.05, 0.1, 0.2, 0.35, 0.5)
NAMES = [f"test_{number}" for number in range(TESTS)]

_FLAKY, _BREAKAGES, _OUTAGES, _FRAGILE, _OF_ONE_PLACE = 120, 100, 8, 200, 10


class Run(NamedTuple):
    commit: str
    environment: str
    marks: str


class Score(NamedTuple):
    precision: float
    recall: float


class Simulation:
    """Half of the `runs` retry a failure twice, or else half of the `tests` are retried."""

    def __init__(self, seed, half_of="runs"):
        self._chance = chance = random.Random(seed)
        flaky = chance.sample(range(TESTS), _FLAKY)
        self.rates = {test: RATES[at % len(RATES)] for at, test in enumerate(flaky)}
        commits = [0]
        while len(commits) < RUNS:  # a tenth of the runs are of the commit before, once more
            commits.append(commits[-1] + (chance.random() > 0.1))
        broken = self._breakages(commits[-1] + 1)
        of_one_place = set(chance.sample(range(TESTS), _OF_ONE_PLACE))
        outages = set(chance.sample(range(RUNS), _OUTAGES))
        retrying_runs = set(chance.sample(range(RUNS), RUNS // 2))
        self.runs = []
        for number, commit in enumerate(commits):
            environment = "windows" if chance.random() < 0.25 else "linux"
            down = broken[commit] | (of_one_place if environment == "windows" else set())
            if number in outages:
                down |= set(chance.sample(range(TESTS), int(chance.uniform(0.6, 1) * TESTS)))
            marks = ["P"] * TESTS
            for test in sorted(down | self.rates.keys()):
                has_retries = number in retrying_runs if half_of == "runs" else test % 2
                marks[test] = self._mark(1 if test in down else self.rates[test], has_retries)
            self.runs.append(Run(f"c{commit}", environment, "".join(marks)))

    def _breakages(self, commits):
        """Each takes up to eight tests down, a fifth for one commit alone. Some break oftener."""
        chance, broken = self._chance, [set() for _ in range(commits)]
        fragile = chance.sample(range(TESTS), _FRAGILE)
        for _ in range(_BREAKAGES):
            start, length = chance.randrange(commits), 1 + int(chance.expovariate(1 / 4.5))
            size = chance.randint(1, 8)
            tests = {
                chance.choice(fragile if chance.random() < 0.25 else range(TESTS))
                for _ in range(size)
            }
            for down in broken[start : start + length]:
                down |= tests
        return broken

    def _mark(self, rate, has_retries):
        """`X` failed three times."""
        first, *retries = (self._chance.random() >= rate for _ in range(3))
        if first or not has_retries:
            return "P" if first else "F"
        return "R" if any(retries) else "X"

    def score(self, flagged):
        """Recall is of the tests that fail 5% of the time or more."""
        flaky = {NAMES[test] for test in self.rates}
        often = {NAMES[test] for test, rate in self.rates.items() if rate >= 0.05}
        return Score(len(flagged & flaky) / (len(flagged) or 1), len(flagged & often) / len(often))

    def by_flip_count(self, thresholds):
        """The score of counting changes, and nothing else, for each threshold."""
        detector = FlakyTestDetector()
        for run in self.runs:
            for name, mark in zip(NAMES, run.marks, strict=True):
                detector.record_run(name, mark in "PR")
        return {
            threshold: self.score({name for name in NAMES if detector.is_flaky(name, threshold)})
            for threshold in thresholds
        }
