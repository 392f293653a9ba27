from datetime import UTC, datetime, timedelta

import pytest
from pydantic import ValidationError

from qa_arena.competitions._rules.windows import Deadline

ENDS = {"opens_at": "2027-03-01T09:00+09:00", "closes_at": "2027-03-01T13:00+01:00"}
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("policy", "minutes", "timing", "is_accepted"),
    [
        ("FLAG", -721, "early", False),
        ("HARD", -720, "on_time", True),
        ("HARD", 0, "closed", False),
        ("FLAG", 0, "late", True),
        ("GRACE", 14, "in_grace", True),
        ("GRACE", 15, "closed", False),
    ],
)
def test_a_deadline_is_an_instant_and_its_policy_says_what_comes_after(
    policy, minutes, timing, is_accepted
):
    deadline, moment = Deadline(**ENDS, deadline_policy=policy), NOON + timedelta(minutes=minutes)
    assert (deadline.timing_at(moment), deadline.accepts_at(moment)) == (timing, is_accepted)


@pytest.mark.parametrize(
    ("policy", "minutes", "due"),
    [("GRACE", -1, 0), ("GRACE", 0, 15), ("GRACE", 15, 0), ("FLAG", 1, 0)],
)
def test_during_the_grace_its_end_is_what_is_due(policy, minutes, due):
    deadline, minute = Deadline(**ENDS, deadline_policy=policy), timedelta(minutes=1)
    assert deadline.due_at(NOON + minutes * minute) == NOON + due * minute


def test_a_deadline_is_hard_unless_it_says_otherwise():
    assert Deadline.model_validate(ENDS).timing_at(NOON) == "closed"


@pytest.mark.parametrize("closes_at", ["2027-03-01T13:00", "2027-03-01T00:00Z"])
def test_a_time_with_no_zone_or_an_end_before_the_start_is_refused(closes_at):
    with pytest.raises(ValidationError):
        Deadline(**ENDS | {"closes_at": closes_at})
