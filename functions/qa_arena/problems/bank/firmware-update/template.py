from unittest.mock import Mock

from target import Board, checksum


def update(board, image):
    return board.http("POST", "/api/ota", {"X-Sha256": checksum(image)}, image)


def test_an_update_that_is_not_confirmed_is_gone_after_a_reboot():
    now = Mock(return_value=0)
    board = Board(now)
    assert update(board, b"v2") == 200
    assert board.command("status") == "OK image=fb04dcb6 reset=update uptime=0 heap=245000"
    assert update(board, b"v3") == 409
    board.command("reboot")
    assert "image=factory" in board.command("status")


def test_an_image_that_was_damaged_on_the_way_is_refused():
    board = Board(Mock(return_value=0))
    assert board.http("POST", "/api/ota", {"X-Sha256": "0" * 64}, b"v2") == 400


# Next: move now.return_value, hang the board, and let two things go wrong at once.
