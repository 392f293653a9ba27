"""For tests that need a grading, and are not about the judge."""

from dataclasses import replace

from qa_arena.judge import Options


class OneLane:
    """A judge as on a busy server. Each further lane would start pytest and record the suite."""

    def __init__(self, judge):
        self._judge = judge

    def grade(self, suite, target, bugs, options=None, *progress):
        options = replace(options or Options(), jobs=1)
        return self._judge.grade(suite, target, bugs, options, *progress)
