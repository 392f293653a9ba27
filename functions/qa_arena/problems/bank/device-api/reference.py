import json
from unittest.mock import Mock

import pytest
from target import Board

KEY = {"Authorization": "Bearer s3cret"}


def new_board():
    return Board("s3cret", lambda: 0)


def post(board, **fields):
    return board.http("POST", "/api/audio", KEY, json.dumps(fields))


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/api/status", {"authorization": "Bearer s3cret"}, 200),
        ("/api/status", {}, 401),
        ("/api/status", {"Authorization": "Bearer s3cret!"}, 401),
        ("/api/other", {}, 401),
    ],
)
def test_only_the_exact_token_is_told_anything(path, headers, status):
    assert new_board().http("GET", path, headers).status_code == status


def test_a_volume_is_kept_until_another_is_given():
    board = new_board()
    assert post(board, src="/audio/a.mp3", vol=0).json == {"src": "/audio/a.mp3", "vol": 0}
    assert post(board, src="/audio/b..mp3").json == {"src": "/audio/b..mp3", "vol": 0}


@pytest.mark.parametrize(
    "body",
    [
        '{"src": "/audio/../wifi.json"}',
        '{"src": "/audio-private/a.mp3"}',
        '{"src": "/audio/a.mp3", "vol": true}',
        '{"src": "/audio/a.mp3", "vol": 101}',
        "[]",
    ],
)
def test_a_bad_body_changes_nothing(body):
    board = new_board()
    assert board.http("POST", "/api/audio", KEY, body).status_code == 400
    assert board.http("GET", "/api/status", KEY).json == {"src": "", "vol": 70}


@pytest.mark.parametrize(("size", "status"), [(1024, 200), (1025, 413)])
def test_the_limit_is_in_bytes(size, status):
    body = '{"src": "/audio/é.mp3"}'.ljust(size - 1)
    assert new_board().http("POST", "/api/audio", KEY, body).status_code == status


def test_guesses_use_up_the_allowance_and_turned_away_requests_do_not():
    now = Mock(return_value=500)
    board = Board("s3cret", now)
    assert {board.http("GET", "/api/status").status_code for _ in range(10)} == {401}
    now.return_value = 1499
    assert {board.http("GET", "/api/status", KEY).status_code for _ in range(10)} == {429}
    now.return_value = 1500
    assert board.http("GET", "/api/status", KEY).status_code == 200
