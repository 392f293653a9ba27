import json
from unittest.mock import Mock

from target import Board

KEY = {"Authorization": "Bearer s3cret"}


def test_a_sound_is_played_for_whoever_has_the_token():
    board = Board("s3cret", now=Mock(return_value=0))
    sound = {"src": "/audio/a.mp3", "vol": 0}
    assert board.http("POST", "/api/audio", KEY, json.dumps(sound)).status_code == 200
    assert board.http("GET", "/api/status", KEY).json == sound
    assert board.http("GET", "/api/status").status_code == 401


def test_a_path_out_of_the_audio_folder_is_refused():
    board = Board("s3cret", now=Mock(return_value=0))
    assert (
        board.http("POST", "/api/audio", KEY, '{"src": "/audio/../wifi.json"}').status_code == 400
    )


# Next: go down the table of refusals. What comes closest to each row, and what fits two rows?
