from unittest.mock import Mock

from target import Board


def test_a_game_starts_and_a_reboot_ends_it():
    now = Mock(return_value=500)
    board = Board(now)
    assert board.command("status\r\n") == "OK step=STEP_LOBBY uptime=0"
    assert board.command("transition START") == "OK step=STEP_RIDDLE"
    assert board.command("reboot") == "OK rebooting"
    assert board.command("status") == "OK step=STEP_LOBBY uptime=0"


# Next: take every arrow of the scenario, try some that it lacks, and move now.return_value.
