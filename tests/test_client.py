"""How a command follows what a server is doing."""

from itertools import islice
from unittest.mock import Mock

import pytest

from qa_arena.client import Resource, ServerTrouble, _calling, polling


@pytest.fixture
def clock(monkeypatch):
    """It moves only while the client sleeps."""
    pauses = []
    monkeypatch.setattr(_calling, "time", Mock(sleep=pauses.append, monotonic=lambda: sum(pauses)))
    return _calling.time.monotonic


def test_a_follower_rides_out_an_outage_however_long_the_run_has_been(clock):
    ask = Mock(side_effect=[*range(200), ServerTrouble(), "back"])
    assert [*islice(polling(ask, rides_out=True), 201)][-1] == "back"
    assert clock() > 300


@pytest.mark.parametrize(("rides_out", "seconds"), [(False, 0), (True, 300)])
def test_trouble_is_told_in_the_end(clock, rides_out, seconds):
    with pytest.raises(ServerTrouble):
        next(polling(Mock(side_effect=ServerTrouble), rides_out=rides_out))
    assert seconds <= clock() <= seconds + 2


@pytest.mark.parametrize(
    ("leaving", "posts"), [(KeyboardInterrupt, 1), (SystemExit, 1), (ServerTrouble, 0)]
)
def test_only_an_interruption_stops_the_run_and_a_failure_to_stop_does_not_hide_it(leaving, posts):
    server = Mock(call=Mock(side_effect=ServerTrouble))
    with pytest.raises(leaving), Resource(server, "/run").posting_if_interrupted("/stop"):
        raise leaving
    assert [one.args[:2] for one in server.call.call_args_list] == [("POST", "/run/stop")] * posts
