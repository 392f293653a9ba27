"""Those who are still in hand in further documents."""

from .._rules.forms import Slot, Slots
from .collecting import Collecting


class SubmissionConfig(Collecting):
    type = "submission"

    slots: Slots = [Slot(key="report", title="Report")]
