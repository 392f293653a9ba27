"""Who gets which devices. Plain rules over values."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from ..backends import Body
from ..bench_messages import DeviceState, Name
from ..language import Phrase
from ._bench import Bench

MOST_AT_ONCE = 16

_NO_BENCH = Phrase(
    "No such bench has connected to this project yet.",
    "이 프로젝트에 연결된 그런 벤치가 아직 없습니다.",
)
_NO_SUITE = Phrase(
    "The suite {suite} is not installed on a bench. They have: {suites}",
    "{suite} 스위트가 설치된 벤치가 없습니다. 설치된 스위트: {suites}",
)
_NO_DEVICE = Phrase(
    "No bench has that many devices with those names and tags.",
    "그 이름과 태그에 맞는 장치를 그만큼 가진 벤치가 없습니다.",
)
_NOT_ALLOWED = Phrase(
    "The bench's owner has not put `{permission}` in the device's `allow`.",
    "벤치 소유자가 장치의 `allow`에 `{permission}`을(를) 넣지 않았습니다.",
)


class Want(Body):
    """All the devices of one claim are on one bench."""

    bench: Name | None = None
    devices: Annotated[
        list[Name], Field(max_length=MOST_AT_ONCE, description="These, or else any that fit")
    ] = []
    tags: Annotated[list[Name], Field(max_length=10)] = []
    count: Annotated[int, Field(ge=1, le=MOST_AT_ONCE, description="If none is named")] = 1

    @model_validator(mode="after")
    def _agrees(self) -> Self:
        if self.count not in (1, self.size):
            raise ValueError(f"count is {self.count}, but the devices named are {self.size}")
        return self

    @property
    def size(self) -> int:
        return len({*self.devices}) or self.count


def place_of(bench: str, devices: Sequence[str]) -> str:
    """A run's environment in history, so that a pass on one device clears no other's failure."""
    return f"{bench}/{'+'.join(sorted(devices))}"[:200]


class Hold(BaseModel):
    bench_id: str
    bench: str
    devices: list[str]
    since: datetime

    @property
    def place(self) -> str:
        return place_of(self.bench, self.devices)


class Claim(BaseModel):
    """A place in the queue, and then a lease."""

    id: str
    kind: Literal["console", "run"]
    actor: str
    want: Want
    suite: str = ""
    flashes: bool = False
    created_at: datetime
    expires_at: datetime  # a run that has its devices lasts as long as its bench is heard from
    hold: Hold | None = None
    has_begun: bool = False
    is_stopping: bool = False

    def could_use(self, bench: Bench) -> list[DeviceState]:
        suites = bench.heartbeat.suites if bench.heartbeat else []
        has_the_suite = self.kind == "console" or self.suite in suites
        return [one for one in self._described(bench) if has_the_suite and self._is_allowed(one)]

    def likely_place(self, benches: Sequence[Bench]) -> str:
        """Where it would have run, had all been free."""
        for bench in benches:
            if len(usable := self.could_use(bench)) >= self.want.size:
                return place_of(bench.name, [one.name for one in usable[: self.want.size]])
        return "no bench"

    def _described(self, bench: Bench) -> list[DeviceState]:
        want, names = self.want, [*dict.fromkeys(self.want.devices)]
        if not (bench.heartbeat and self._names(bench)):
            return []
        tagged = {one.name: one for one in bench.heartbeat.devices if {*want.tags} <= {*one.tags}}
        return [tagged[name] for name in names or tagged if name in tagged]

    def _names(self, bench: Bench) -> bool:
        return (self.want.bench or bench.name).casefold() == bench.name.casefold()

    def _is_allowed(self, device: DeviceState) -> bool:
        if self.kind == "console":
            return "console" in device.allow or "http" in device.allow
        return not self.flashes or "flash" in device.allow

    def why_never(self, benches: Sequence[Bench]) -> Phrase | None:
        """By what the benches last said. One that is away or busy is worth waiting for."""
        known = [bench for bench in benches if bench.heartbeat and self._names(bench)]
        if any(len(self.could_use(bench)) >= self.want.size for bench in known):
            return None
        if not known:
            return _NO_BENCH
        suites = {bench.id: bench.heartbeat.suites for bench in known if bench.heartbeat}
        able = [
            bench for bench in known if self.kind == "console" or self.suite in suites[bench.id]
        ]
        if not able:
            installed = sorted({suite for some in suites.values() for suite in some})
            return _NO_SUITE.fill(suite=self.suite, suites=", ".join(installed[:20]) or "-")
        if all(len(self._described(bench)) < self.want.size for bench in able):
            return _NO_DEVICE
        return _NOT_ALLOWED.fill(permission="flash" if self.flashes else "console")


def grants(claims: Sequence[Claim], benches: Sequence[Bench], moment: datetime) -> dict[str, Hold]:
    """First come, first served: nobody takes a device that an earlier claim is waiting for.

    A claim waits only for devices that could serve it once they are free, so one that asks for
    an unplugged board holds nobody up.
    """
    taken = {(c.hold.bench_id, name) for c in claims if c.hold for name in c.hold.devices}
    online, granted = [bench for bench in benches if bench.is_online(moment)], {}
    for claim in (claim for claim in claims if claim.hold is None):
        awaited, size = set[tuple[str, str]](), claim.want.size
        for bench in online:
            usable = [device for device in claim.could_use(bench) if not device.trouble]
            free = [one.name for one in usable if not one.run and (bench.id, one.name) not in taken]
            if len(free) >= size:
                granted[claim.id] = Hold(
                    bench_id=bench.id, bench=bench.name, devices=free[:size], since=moment
                )
                awaited = {(bench.id, name) for name in free[:size]}
                break
            if len(usable) >= size:
                awaited |= {(bench.id, device.name) for device in usable}
        taken |= awaited
    return granted
