from unittest.mock import Mock

import pytest
from target import Board


def after(*events):
    now = Mock(return_value=500)
    board = Board(now)
    for event in events:
        board.command(f"transition {event}")
    return board, now


def step_of(board):
    return board.command("status").split()[1].removeprefix("step=")


@pytest.mark.parametrize(
    ("events", "event", "step"),
    [
        ([], "START", "STEP_RIDDLE"),
        (["START"], "UNLOCK_COFFRE", "STEP_OPEN"),
        (["START", "HINT"], "UNLOCK_COFFRE", "STEP_OPEN"),
        (["START", "HINT"], "BACK", "STEP_RIDDLE"),
        (["START", "UNLOCK_COFFRE"], "RESTART", "STEP_LOBBY"),
    ],
)
def test_an_event_leads_to_its_step(events, event, step):
    board, _ = after(*events)
    assert board.command(f"transition {event}") == f"OK step={step}"
    assert step_of(board) == step


@pytest.mark.parametrize(
    "line", ["transition UNLOCK_COFFRE", "transition start", "transition START now", ""]
)
def test_a_wrong_line_is_refused(line):
    board, _ = after()
    assert board.command(line).startswith("ERR")
    assert step_of(board) == "STEP_LOBBY"


def test_uptime_counts_from_the_last_start():
    board, now = after("START")
    now.return_value += 40
    assert board.command(" status\r\n") == "OK step=STEP_RIDDLE uptime=40"
    board.command("reboot")
    assert board.command("status") == "OK step=STEP_LOBBY uptime=0"


def test_the_riddle_has_a_minute_from_its_last_entry_whatever_is_refused():
    board, now = after("START", "HINT")
    now.return_value += 10_000
    board.command("transition BACK")
    now.return_value += 59_999
    board.command("transition START")
    assert step_of(board) == "STEP_RIDDLE"
    now.return_value += 1
    assert step_of(board) == "STEP_LOST"


def test_the_chest_stays_shut_once_time_is_up():
    board, now = after("START")
    now.return_value += 70_000
    assert board.command("transition UNLOCK_COFFRE").startswith("ERR")
