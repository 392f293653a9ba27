from unittest.mock import Mock

import pytest
from target import Board, checksum


def send(board, image, claimed=None):
    headers = {"X-Sha256": claimed or checksum(image)}
    return board.http("POST", "/api/ota", headers, image)


def status(board, *names):
    fields = dict(word.split("=") for word in board.command("status").split()[1:])
    return [fields[name] for name in names]


def on_trial():
    now = Mock(return_value=0)
    board = Board(now)
    send(board, b"v2")
    return board, now


@pytest.mark.parametrize(("size", "code"), [(0, 400), (4096, 200), (4097, 413)])
def test_an_image_must_fit_its_slot(size, code):
    assert send(Board(lambda: 0), b"x" * size) == code


def test_a_damaged_image_leaves_no_trace():
    board = Board(lambda: 0)
    assert send(board, b"v2", "0" * 64) == 400
    assert status(board, "image", "reset", "heap") == ["factory", "power", "245000"]


def test_a_restart_goes_back_to_the_last_confirmed_image():
    board, _ = on_trial()
    assert send(board, b"v3") == 409
    assert board.command("confirm") == "OK"
    assert send(board, b"v3") == 200
    board.command("reboot")
    assert status(board, "image") == ["fb04dcb6"]


@pytest.mark.parametrize(
    ("time", "seen"),
    [(29_999, ["update", "29999"]), (30_000, ["trial", "0"]), (30_250, ["trial", "250"])],
)
def test_a_trial_ends_on_time(time, seen):
    board, now = on_trial()
    now.return_value = time
    assert status(board, "reset", "uptime") == seen


def test_the_next_update_is_taken_once_a_trial_has_run_out():
    board, now = on_trial()
    now.return_value = 31_000
    assert send(board, b"v3") == 200


@pytest.mark.parametrize(("start", "late"), [(0, 0), (100, 70), (28_000, 0)])
def test_the_watchdog_ends_a_hang_and_its_trial(start, late):
    board, now = on_trial()
    now.return_value = start
    board.command("hang")
    now.return_value = start + 4_999
    with pytest.raises(TimeoutError):
        board.command("status")
    now.return_value = start + 5_000 + late
    assert status(board, "image", "reset", "uptime") == ["factory", "watchdog", str(late)]
