"""`make contracts` runs this through pytest, to keep this version's data for later ones to open."""

import json
import tempfile

import pytest

from qa_arena import __version__
from tests.contracts.surface import ROOT
from tests.model_server import model_server as model_server
from tests.shell import run

from . import archives, story, views


@pytest.mark.parametrize("home", ["laptop", "moto"])
def test_keep(home, tmp_path, judge, clock, model_server):
    archive = archives.KEPT / f"{__version__}-{home}.tar.xz"
    if archive.exists():
        pytest.skip("What a released version stored never changes.")
    hosts = model_server.url.removeprefix("http://")
    with archives.opened(home, tmp_path, judge, allowed_hosts=hosts) as arena:
        people, kept = story.tell(arena, model_server)
        # Settings are no part of the data.
        arena.configure()
        kept |= {"seconds": clock.seconds, "views": {}}
        unreached = set(views.routes())
        with arena.holding():
            for name, person in people.items():
                answers, reached = views.seen_by(person)
                token = person.headers["Authorization"].removeprefix("Bearer ")
                kept["views"][name] = {"token": token, "answers": answers}
                unreached -= reached
        assert unreached == set(), "the story needs something for these routes to show"
        (tmp_path / "expected").write_text(json.dumps(kept))
        if home == "laptop":
            assert run("backup backup.tar.gz --data .", tmp_path).code == 0
        archives.KEPT.mkdir(exist_ok=True)
        archives.pack(home, tmp_path, archive)
    everything = b"".join(one.read_bytes() for one in tmp_path.rglob("*") if one.is_file())
    for of_this_machine in (str(ROOT), f"{tempfile.gettempdir()}/"):
        if of_this_machine.encode() in everything:
            archive.unlink()
            pytest.fail(f"The data holds {of_this_machine}.")
