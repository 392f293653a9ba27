"""A bench that sends exactly the messages that a test wants, in any order, or none."""

import base64
import functools
import hashlib
import itertools
import math
import tempfile
from collections import defaultdict
from pathlib import Path

from qa_arena import bench_messages as messages
from qa_arena.backends import Link
from qa_arena.backends._link import Admission
from qa_arena.bench_messages import CHUNK_BYTES, CaseResult, RunResult
from qa_bench._commands.init import _write_key_and_request
from tests.arena import ok

EVERYTHING = ["console", "http", "reset", "flash"]


class Wire(Link):
    """`test_link.py` and `test_whole.py` have the real ones."""

    def __init__(self):
        self.sent, self.expelled = defaultdict(list), []

    def admit(self, bench, signing_request):
        return Admission(bench, "qa-arena", "localhost", 8883, "certificate", "")

    def expel(self, bench):
        self.expelled.append(bench)

    def send(self, bench, message):
        self.sent[bench].append(message)


@functools.cache
def signing_request():
    with tempfile.TemporaryDirectory() as folder:
        _write_key_and_request(Path(folder, "key"), request := Path(folder, "csr"))
        return request.read_text()


def device(name, **fields):
    usual = {"profile": "reference", "tags": ["serial"], "allow": EVERYTHING}
    return messages.DeviceState(name=name, **usual | fields)


def result_of(*outcomes, **fields):
    cases = [CaseResult(name=f"test_it::test_{n}", outcome=one) for n, one in enumerate(outcomes)]
    return RunResult(cases=cases, **fields)


def uploaded(team, image):
    """Half of it goes ahead."""
    middle = len(image) // 2
    first, rest = (base64.b64encode(half).decode() for half in (image[:middle], image[middle:]))
    piece = ok(team.post("/pieces", base64=first), 201)["id"]
    return {"name": "app.bin", "pieces": [piece], "base64": rest}


class StandIn:
    def __init__(self, team, deliver, sent_to, name="lab", devices=("a",)):
        """`deliver(client, bytes)` reaches the service. `sent_to(client)` lists what it sent."""
        self.identity = ok(team.post("/benches", name=name, csr=signing_request()), 201)
        self.client, self._deliver, self._sent_to = self.identity["bench"], deliver, sent_to
        self.devices = [device(one) if isinstance(one, str) else one for one in devices]
        self.boot, self._numbers, self._taken = "0" * 32, itertools.count(1), 0

    def send(self, message):
        self._deliver(self.client, message.model_dump_json().encode())

    def heard(self, kind):
        """Since the last time."""
        sent = self._sent_to(self.client)
        new, self._taken = sent[self._taken :], len(sent)
        return [one for one in map(messages.DOWN.validate_json, new) if one.kind == kind]

    def beat(self, *runs, number=None):
        beat = messages.Heartbeat(
            boot=self.boot,
            number=number or next(self._numbers),
            version="1",
            devices=self.devices,
            suites=["checks"],
            runs=[messages.RunProgress(run=run, stage="testing") for run in runs],
        )
        self.send(beat)
        return self

    def parts_of(self, run, result):
        packed = result if isinstance(result, bytes) else result.packed()
        whole = {"sha256": hashlib.sha256(packed).hexdigest()}
        whole["count"] = math.ceil(len(packed) / CHUNK_BYTES)
        return [
            messages.ResultPart(
                run=run, index=n, data=packed[n * CHUNK_BYTES :][:CHUNK_BYTES], **whole
            )
            for n in range(whole["count"])
        ]

    def finish(self, run, result):
        """Gives the service's last word."""
        for part in self.parts_of(run, result):
            self.send(part)
        return self.heard("stored")[-1]
