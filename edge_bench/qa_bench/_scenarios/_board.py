"""The scenario engine of a device, over HTTP."""

import time
from collections import deque
from typing import NamedTuple

from .._contract import ask, fields_of, in_short
from .._device import Device
from .._errors import BenchFault
from ._compiled import document_of
from ._model import Scenario

_WINDOW_SECONDS = 1.05  # in which a device takes ten requests
_HALF_A_WINDOW = 5
_NO_SUCH_ROUTE = (404, 405, 501)


class Answer(NamedTuple):
    status: int
    step: str  # empty if the answer names none
    text: str
    asked: float  # the device acted at some moment between these two
    heard: float

    @property
    def is_ok(self) -> bool:
        return 200 <= self.status < 300


class Board:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._recent = deque[float](maxlen=_HALF_A_WINDOW + 1)

    def status(self) -> Answer:
        return self._ask("status")

    def upload(self, scenario: Scenario) -> Answer | None:
        """None if it has no route for that."""
        if "scenario" not in self._device.routes:
            return None
        answer = self._ask("scenario", document_of(scenario))
        return None if answer.status in _NO_SUCH_ROUTE else answer

    def send(self, event: str) -> Answer:
        kind, _, name = event.partition(":")
        return self._ask("transition", {"event_type": kind, "event_name": name})

    def jump(self, step: str) -> Answer:
        return self._ask(
            "transition", {"event_type": "action", "event_name": "JUMP", "target": step}
        )

    def wait_until(self, moment: float) -> None:
        self._device.wait(moment - time.monotonic())

    def make_room(self) -> None:
        """So that the next few requests are not held back while a timer runs."""
        if len(self._recent) > _HALF_A_WINDOW:
            self.wait_until(self._recent[0] + _WINDOW_SECONDS)

    def _ask(self, route: str, body: object = None) -> Answer:
        for _ in range(3):
            asked = time.monotonic()
            response = ask(self._device, route, body)
            self._recent.append(heard := time.monotonic())
            if response.status_code != 429:
                break
            self._device.wait(_WINDOW_SECONDS)
        if response.status_code in (401, 403):
            raise BenchFault(f"{self._device.name} refused the token: {in_short(response)}")
        step = fields_of(response).get("step") if response else None
        named = "" if step is None else str(step)[:200]
        return Answer(response.status_code, named, in_short(response), asked, heard)
