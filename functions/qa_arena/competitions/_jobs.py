"""The kinds of job that competitions queue."""

from ..backends import Home, Steps
from ._model_jobs import ADVICE, SUMMARY, Advising, Summarising
from ._reminders import REMINDERS, Reminding
from ._removal import REMOVAL, Removal


def job_kinds(home: Home) -> dict[str, Steps]:
    return {
        ADVICE: Advising(home),
        SUMMARY: Summarising(home),
        REMINDERS: Reminding(home),
        REMOVAL: Removal(home),
    }
