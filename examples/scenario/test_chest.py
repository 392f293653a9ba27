"""pytest examples/scenario --bench-url http://192.168.4.1:8080"""

from pathlib import Path

import qa_bench


def test_the_board_plays_the_chest_as_it_is_written(device):
    played = qa_bench.play(device, Path(__file__).with_name("chest.yaml"))
    assert played.outcome == "passed"
