"""The model, the coach and the designer from a terminal, on a real server with its workers."""

import re
import subprocess

import pytest

from tests.designer.drafts import DEAR, LATE, bug, written
from tests.fee_problem import GOLDEN, HALF
from tests.model_server import KEY, fails
from tests.served import Served
from tests.shell import COMMAND, environment, run, write


@pytest.fixture
def signed_in(model_server, tmp_path):
    host = model_server.url.removeprefix("http://")
    with Served(tmp_path / "data", workers=1, allowed_hosts=host) as served:
        yield {"QA_ARENA_SERVER": served.url, "QA_ARENA_TOKEN": served.token("admin")}


@pytest.mark.wide
def test_from_choosing_a_model_to_the_last_hint(signed_in, model_server, tmp_path):
    def command(line):
        return run(line, tmp_path, HOME=str(tmp_path), **signed_in)

    write(tmp_path, {"fee.py": GOLDEN, "test_fee.py": HALF})
    own = command("problem generate --golden fee.py --suite test_fee.py --out own --json")
    assert (own.code, command("problem import own --publish").code) == (0, 0), own.err
    assert command("problem generate Edges").code == 2

    choose = [COMMAND, "model", "set", f"{model_server.url}/v1", "small", "--with-key"]
    subprocess.run(choose, env=environment(**signed_in), input=KEY, text=True, check=True)
    model_server.plays(fails(401), {"greeting": "Hello"})
    assert [command("model test").code for _ in range(2)] == [1, 0]
    assert model_server.keys == [f"Bearer {KEY}"] * 2
    assert "2 calls" in command("model show").out

    model_server.plays(written(DEAR, LATE, bug("\x1b[2Jidle", "golden", "nothing")))
    drafted = command("problem generate Edges --skill boundaries").out
    assert "proved   late  (test_50)" in drafted
    assert "idle: It is the same code" in drafted
    assert "\x1b" not in drafted
    assert command("model forget --json").json["source"] is None
    assert command("problem import postage --publish").code == 0

    submitted = command("submit test_fee.py --problem postage").out
    submission = re.search(r"qa-arena hint (\S+) BUG", submitted)[1]
    first, _, last = (command(f"hint {submission} 2").out for _ in range(3))
    assert ("boundaries" in first, "fee(50)" in first, "fee(50)" in last) == (True, False, True)
    assert command(f"hint {submission} 1").code == 2
    assert re.search(r"\* test_10 +x \.", command(f"matrix {submission}").out)
