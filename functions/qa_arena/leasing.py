"""A client's lease on devices of a remote bench, for commands and for the pytest plugin."""

import contextlib
import secrets
import sys
import threading
import time
from collections.abc import Sequence
from typing import Self

from .bench_messages import Answer, Call
from .client import Client, Refused, ServerTrouble, path_to
from .judge import BadInput

_RENEW_SECONDS = 15
_QUEUE_SECONDS = 3600
_OUTAGE_SECONDS = 60  # a bench or a broker may be away for this long, on top of a call's own time
_RESTART_SECONDS = 600  # the longest that a profile allows


def want_of(
    names: Sequence[str], tags: Sequence[str], count: int, bench: str | None = None
) -> dict[str, object]:
    """A name is `device` or `bench/device`."""
    benches = {bench, *(name.rpartition("/")[0] for name in names)} - {"", None}
    if len(benches) > 1:
        raise BadInput("The devices of one run or lease are on one bench.")
    devices = [name.rpartition("/")[2] for name in names]
    return {"bench": next(iter(benches), None), "devices": devices, "tags": [*tags], "count": count}


class Lease:
    def __init__(
        self,
        client: Client,
        project: str,
        *,
        names: Sequence[str] = (),
        tags: Sequence[str] = (),
        count: int = 1,
    ) -> None:
        self._want = want_of(names, tags, count)
        self._client, self._path = client, path_to("/api/v1/projects", project, "leases")
        self._is_over = threading.Event()
        self.devices: list[str] = []

    def __enter__(self) -> Self:
        """It waits for its turn."""
        lease = self._client.call("POST", self._path, self._want)
        self._path, deadline = path_to(self._path, lease["id"]), time.monotonic() + _QUEUE_SECONDS
        with contextlib.ExitStack() as undo:
            undo.push(self)
            if lease["position"]:
                print(f"Waiting for a device: number {lease['position']}.", file=sys.stderr)
            while lease["position"]:
                if time.monotonic() > deadline:
                    raise ServerTrouble("No device came free in an hour.")
                time.sleep(1)
                lease = self._client.call("PUT", self._path)
            undo.pop_all()
        self.devices = lease["devices"]
        threading.Thread(target=self._keep, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_over.set()
        with contextlib.suppress(Refused, ServerTrouble):  # it expires by itself
            self._client.call("DELETE", self._path)

    def perform(self, call: Call) -> Answer:
        """Whatever goes wrong is in the answer. However often it is sent, it is done once."""
        body = {"id": secrets.token_hex(16), **call.model_dump(mode="json")}
        usual = 0 if call.action.do in ("describe", "write") else _RESTART_SECONDS
        deadline = time.monotonic() + getattr(call.action, "timeout", usual) + _OUTAGE_SECONDS
        try:
            while time.monotonic() < deadline:
                if answer := self._client.call("POST", f"{self._path}/commands", body)["answer"]:
                    return Answer.model_validate(answer)
                time.sleep(0.2)
        except (Refused, ServerTrouble) as trouble:
            return Answer(fault=str(trouble))
        return Answer(fault="The bench does not answer.")

    def _keep(self) -> None:
        while not self._is_over.wait(_RENEW_SECONDS):
            # The next command tells of it. A client that was closed meanwhile raises the last.
            with contextlib.suppress(Refused, ServerTrouble, RuntimeError):
                self._client.call("PUT", self._path)
