"""Single commands from the service: each is done once, in time, and only if the owner allows it."""

import logging
import posixpath
import sqlite3
import threading
from collections import Counter
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote

from qa_arena.bench_messages import MOST_BYTES, Answer, Answered, Command, Permission, Request, Up

from .._driver import Driver
from .clock import ServiceClock
from .spool import Spool

# The driver itself sees to `reset` and `flash`, which also hold for suites.
_NEEDS: dict[str, Permission] = {
    "send": "console",
    "write": "console",
    "request": "http",
    "subscribe": "http",
}
_LOOKING = ("listen", "describe")
_MOST_LOOKING, _MOST_WAITING_FOR_A_DEVICE = 64, 16
_ROOM_FOR_LINES = 48 << 10
_ROOM_FOR_ALL = MOST_BYTES - 200

_log = logging.getLogger(__name__)


class Commands:
    def __init__(
        self,
        drivers: Mapping[str, Driver],
        spool: Spool,
        clock: ServiceClock,
        is_in_a_run: Callable[[str], bool],
        send: Callable[[Up], None],
    ) -> None:
        self._drivers, self._spool, self._clock = drivers, spool, clock
        self._is_in_a_run, self._send = is_in_a_run, send
        self._in_order = {name: ThreadPoolExecutor(1) for name in drivers}
        self._side_by_side = ThreadPoolExecutor(_MOST_LOOKING)
        self._lock, self._under_way = threading.Lock(), dict[str, ThreadPoolExecutor]()
        # Each device's newest lease, and the one that it last served, by when they began.
        self._newest, self._served = dict.fromkeys(drivers, 0.0), dict.fromkeys(drivers, 0.0)

    def close(self) -> None:
        for lane in [*self._in_order.values(), self._side_by_side]:
            lane.shutdown(wait=False, cancel_futures=True)

    def take(self, command: Command) -> None:
        """What there is no room for is dropped, and the service sends it again."""
        is_a_deed = command.action.do not in _LOOKING and command.device in self._drivers
        lane = self._in_order[command.device] if is_a_deed else self._side_by_side
        room = _MOST_WAITING_FOR_A_DEVICE if is_a_deed else _MOST_LOOKING
        with self._lock:
            if command.device in self._newest:
                self._newest[command.device] = max(self._newest[command.device], command.held_since)
            if command.id in self._under_way or Counter(self._under_way.values())[lane] >= room:
                return
            self._under_way[command.id] = lane
        lane.submit(self._answer, command, is_a_deed)

    def _answer(self, command: Command, is_a_deed: bool) -> None:
        try:
            earlier = self._spool.begin_command(command.id) if is_a_deed else None
            answer = earlier or _fitted(self._carry_out(command, is_a_deed))
            self._send(Answered(id=command.id, answer=answer))
            if is_a_deed and not earlier:
                self._spool.end_command(command.id, answer)
        except sqlite3.Error as error:
            fault = f"The bench's spool cannot be written: {error}."
            self._send(Answered(id=command.id, answer=Answer(fault=fault)))
        except Exception:
            _log.exception("A command was not carried out")
            self._send(Answered(id=command.id, answer=Answer(fault="A fault in qa-bench.")))
        finally:
            with self._lock:
                del self._under_way[command.id]

    def _carry_out(self, command: Command, is_a_deed: bool) -> Answer:
        if (driver := self._drivers.get(command.device)) is None:
            return Answer(fault="The bench has no such device.")
        allowed = driver.config.allow
        if lacking := [one for one in _needs(command, driver) if one not in allowed]:
            return Answer(fault=f"The bench's owner does not allow `{lacking[0]}` on this device.")
        if is_a_deed and self._clock.is_past(command.deadline):
            return Answer(fault="The command came too late, and was not carried out.")
        if is_a_deed and self._is_in_a_run(command.device):
            return Answer(fault="A run is using the device.")
        if is_a_deed and command.held_since < self._newest[driver.name]:
            return Answer(fault="The lease has ended, and the command was not carried out.")
        if is_a_deed and command.held_since > self._served[driver.name]:
            self._served[driver.name] = command.held_since
            driver.hang_up()
        answer = driver.perform(command, _ROOM_FOR_LINES)
        if "console" not in allowed:  # then its output is not the service's to read
            sources = {"event", "bench"} if "http" in allowed else set()
            answer.lines = [line for line in answer.lines if line.crash or line.source in sources]
            answer.partial = ""
        return answer


def _needs(command: Command, driver: Driver) -> list[Permission]:
    action, update = command.action, driver.config.profile.routes.get("update")
    if isinstance(action, Request) and update and _plain(action.path) == _plain(update.split()[1]):
        return ["http", "flash"]
    return [_NEEDS[action.do]] if action.do in _NEEDS else []


def _plain(path: str) -> str:
    """As a lenient server might read it."""
    bare = unquote(path.partition("?")[0].partition("#")[0])
    return posixpath.normpath("/" + bare.lstrip("/")).casefold()


def _fitted(answer: Answer) -> Answer:
    """Into one message."""
    if answer.response and len(answer.model_dump_json().encode()) > _ROOM_FOR_ALL:
        answer.response.body, answer.response.is_cut = b"", True
    if len(answer.model_dump_json().encode()) > _ROOM_FOR_ALL:
        return Answer(fault="The answer is too large to be carried. Run this test on the bench.")
    return answer
