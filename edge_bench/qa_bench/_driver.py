"""Does to one device what a call asks for. The desk, the daemon and suites all go through it."""

import contextlib
import hashlib
import tempfile
import threading
import time
from pathlib import Path
from typing import Literal, Self, assert_never

from qa_arena import bench_messages as messages
from qa_arena.bench_messages import Action, Answer, Call, Description, Permission, Request

from ._config import DeviceConfig
from ._console import Console
from ._credentials import credentials_in
from ._errors import BenchFault, DeviceSilent
from ._esptool import esptool
from ._output import Output
from ._web import Web

_PROBE_SECONDS = 0.5
_GOING_DOWN_SECONDS = 2.0
_UPDATE_SECONDS = 300


class Driver:
    def __init__(self, name: str, config: DeviceConfig) -> None:
        self.name, self.config, self._profile = name, config, config.profile
        self.image: Path | None = None
        self._output = Output(config.secret)
        self._console = Console(config, self._output) if config.serial else None
        self._web = Web(config, self._output) if config.url else None
        self._one_at_a_time = threading.Lock()

    def __enter__(self) -> Self:
        if self._console:
            self._console.port.open()
        return self

    def __exit__(self, *_: object) -> None:
        self.hang_up()
        if self._console:
            self._console.port.close()

    @property
    def trouble(self) -> str:
        return self._console.port.trouble if self._console else ""

    @property
    def cursor(self) -> int:
        return self._output.cursor

    def hang_up(self) -> None:
        """Leave nothing of one user's for the next."""
        self.image = None
        if self._web:
            self._web.unsubscribe()

    def perform(self, call: Call, most_bytes: int = 1 << 20) -> Answer:
        """Whatever goes wrong is in the answer. `most_bytes` is the room for its lines."""
        after = self._output.cursor if call.after is None else call.after
        try:
            answer = self._do(call.action, after)
        except BenchFault as fault:
            answer = Answer(fault=str(fault))
        except DeviceSilent as silence:
            # A board whose port has gone was unplugged, and its silence is not its own.
            answer = Answer(fault=self.trouble) if self.trouble else Answer(silence=str(silence))
        self._output.fill(answer, after, most_bytes)
        return answer

    def _do(self, action: Action, after: int) -> Answer:
        if isinstance(action, messages.Describe):
            return Answer(description=self._description())
        if isinstance(action, messages.Listen):
            self._output.wait(after, action.partial, 0 if self._is_unplugged else action.timeout)
            return Answer(fault=self.trouble if self._is_unplugged else "")
        with self._one_at_a_time:
            if self._is_unplugged:
                raise BenchFault(self.trouble)
            match action:
                case messages.Send():
                    return self._send(action)
                case messages.Write():
                    self._write(action.text)
                case messages.Request():
                    self._wait_if_starting()
                    return self._answered(self._http().request(action))
                case messages.Subscribe():
                    self._wait_if_starting()
                    return self._answered(self._http().subscribe(action))
                case messages.Restart():
                    self._reset()
                case messages.Flash():
                    self._require("flash")
                    self._through_esptool("write-flash", self.config.flash_offset, self._image())
                case messages.Update():
                    self._update()
                case messages.Scan():
                    content = self._content_of(action.of)
                    return Answer(findings=credentials_in(content, self.config.secret))
                case _:
                    assert_never(action)
        return Answer()

    @property
    def _is_unplugged(self) -> bool:
        return bool(self.trouble) and not self._serial().is_starting

    def _description(self) -> Description:
        can = {"reset", "flash"}.intersection(self.config.allow) | (
            {"image"} if self.image else set()
        )
        return Description(
            name=self.name,
            profile=self._profile.name,
            tags=sorted({*self.config.all_tags, *can}),
            commands=self._profile.commands,
            routes=self._profile.routes,
            variables=self.config.variables,
        )

    def _send(self, action: messages.Send) -> Answer:
        console = self._serial()
        self._wait_if_starting()
        console.get_in_step(action.timeout)
        if self._profile.commands.get("reset") in console.commands_in(action.text + "\n"):
            self._require("reset")
            console.expect_restart()
            return console.send(action.text, action.timeout)
        return self._answered(console.send(action.text, action.timeout))

    def _write(self, text: str) -> None:
        console = self._serial()
        self._wait_if_starting()
        if self._profile.commands.get("reset") in console.commands_in(text):
            self._require("reset")
            console.expect_restart()
        console.write(text)

    def _answered(self, answer: Answer) -> Answer:
        if self._console and not self._console.is_starting:
            self._console.runs()
        return answer

    def _reset(self) -> None:
        self._require("reset")
        if self.config.reset == "esptool":
            self._through_esptool("read-mac")
            return
        if not (command := self._profile.commands.get("reset")):
            raise BenchFault("The profile has no `reset` command.")
        self._wait_if_starting()
        self._serial().expect_restart()
        self._serial().write(command + self._profile.line_end)
        self._wait_for_restart()

    def _update(self) -> None:
        self._require("flash")
        method, _, path = self._profile.routes.get("update", "").partition(" ")
        if not path:
            raise BenchFault("The profile has no `update` route.")
        image, web = self._image().read_bytes(), self._http()
        headers = {
            "Content-Type": "application/octet-stream",
            "X-Sha256": hashlib.sha256(image).hexdigest(),
        }
        request = Request(path=path, headers=headers, body=image, timeout=_UPDATE_SECONDS)
        self._wait_if_starting()
        if self._console:
            self._console.expect_restart()
        response = web.request(request.model_copy(update={"method": method})).response
        if response and not 200 <= response.statuses[-1] < 300:
            if self._console:
                self._console.runs()
            raise DeviceSilent(f"refused the update with {response.statuses[-1]}")
        self._wait_for_restart()

    def _content_of(self, place: Literal["image", "flash"]) -> bytes:
        if place == "image":
            return self._image().read_bytes()
        self._require("flash")
        with tempfile.TemporaryDirectory() as folder:
            self._through_esptool("read-flash", 0, "ALL", dump := Path(folder, "flash.bin"))
            return dump.read_bytes()

    def _through_esptool(self, command: str, *arguments: object) -> None:
        console = self._serial()
        self._output.add("sent", f"esptool {command}")
        with console.port.lent():
            console.expect_restart()
            esptool(self.config, command, *arguments)
        self._wait_until_up()

    def _wait_for_restart(self) -> None:
        """It is still running, so an answer would prove nothing yet."""
        if not (self._console and self._profile.ready):
            time.sleep(_GOING_DOWN_SECONDS)
            self._wait_until_up()
        elif not self._console.wait_for_start(self._profile.boot_seconds):
            raise DeviceSilent(f"did not restart in {self._profile.boot_seconds:g} s")

    def _wait_if_starting(self) -> None:
        if self._console and not self._console.wait_for_start(_GOING_DOWN_SECONDS):
            self._wait_until_up()

    def _wait_until_up(self) -> None:
        """Its word that it is ready may have come while another program had the port."""
        console, deadline = self._console, time.monotonic() + self._profile.boot_seconds
        while time.monotonic() < deadline:
            if console is None:
                time.sleep(_PROBE_SECONDS)
            elif console.wait_for_start(_PROBE_SECONDS):
                return
            with contextlib.suppress(BenchFault, DeviceSilent):
                self._probe()
                if console:
                    console.wait_for_quiet()
                    console.runs()
                return
        if console:
            console.is_starting = False  # or else each later call would wait as long
        raise DeviceSilent(f"was not ready in {self._profile.boot_seconds:g} s")

    def _probe(self) -> None:
        _, _, path = self._profile.routes.get("status", "").partition(" ")
        if self._web and path:
            self._web.request(Request(path=path, timeout=_PROBE_SECONDS), is_logged=False)
        elif self._console:
            harmless = self._profile.commands.get("status", "")
            self._console.send(harmless, _PROBE_SECONDS, is_logged=False)

    def _require(self, permission: Permission) -> None:
        if permission not in self.config.allow:
            raise BenchFault(f"The bench's owner does not allow `{permission}` on this device.")

    def _serial(self) -> Console:
        if self._console is None:
            raise BenchFault("It has no serial port.")
        return self._console

    def _http(self) -> Web:
        if self._web is None:
            raise BenchFault("It has no URL.")
        return self._web

    def _image(self) -> Path:
        if self.image is None:
            raise BenchFault("This run has no firmware image.")
        return self.image
