"""The messages on a bench's two topics. Any may be lost, repeated or overtaken."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from ._actions import Answer, Call, Message, Name, Permission

MOST_BYTES = 128 << 10  # IoT Core's limit for a message
CHUNK_BYTES = 64 << 10  # as Base64, it fits in one
MOST_CHUNKS = 256
MOST_DEVICES = 64
HEARTBEAT_SECONDS = 15

Id = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
_Sha256 = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
_Index = Annotated[int, Field(ge=0, lt=MOST_CHUNKS)]
_Count = Annotated[int, Field(ge=0, le=10**6)]


def topic(prefix: str, bench: str, way: Literal["up", "down"]) -> str:
    return f"{prefix}/{bench}/{way}"


class Identity(Message):
    """What enrolling gives a bench. It holds no secret."""

    format: Literal[1] = 1
    name: str
    project: str
    bench: Annotated[str, Field(description="Its client id, and its part of the topics")]
    prefix: str
    host: str
    port: int
    certificate: str
    authority: Annotated[str, Field(description="The broker's. Empty for a public one")]


class DeviceState(Message):
    name: Name
    profile: Annotated[str, Field(max_length=64)]
    tags: Annotated[list[Name], Field(max_length=24)]
    allow: Annotated[list[Permission], Field(max_length=4)]
    trouble: Annotated[str, Field(max_length=200, description="Why it cannot be used")] = ""
    run: Annotated[Id | None, Field(description="The run that is using it")] = None


class RunProgress(Message):
    run: Id
    stage: Literal["fetching", "flashing", "testing", "sending"]
    planned: _Count = 0
    done: _Count = 0
    failed: _Count = 0
    current: Annotated[str, Field(max_length=200)] = ""


class Heartbeat(Message):
    """All of a bench's state, so that the next one makes up for any that is lost."""

    kind: Literal["heartbeat"] = "heartbeat"
    boot: Id
    number: Annotated[int, Field(ge=0)]
    version: Annotated[str, Field(max_length=40)]
    devices: Annotated[list[DeviceState], Field(max_length=MOST_DEVICES)]
    suites: Annotated[list[Name], Field(max_length=100)]
    runs: Annotated[list[RunProgress], Field(max_length=2 * MOST_DEVICES)]


class Gone(Message):
    """The bench's last will."""

    kind: Literal["gone"] = "gone"
    boot: Id


class Welcome(Message):
    """The answer to a heartbeat. Deadlines go by this clock, since a bench may have none."""

    kind: Literal["welcome"] = "welcome"
    number: int
    now: float


class Command(Call):
    kind: Literal["command"] = "command"
    id: Id
    deadline: Annotated[float, Field(description="It is not begun after this")]
    held_since: Annotated[float, Field(description="Of its lease. A later one ends it")] = 0


class Answered(Message):
    kind: Literal["answered"] = "answered"
    id: Id
    answer: Answer


class Firmware(Message):
    sha256: _Sha256
    size: Annotated[int, Field(ge=1, le=CHUNK_BYTES * MOST_CHUNKS)]


class StartRun(Message):
    kind: Literal["start"] = "start"
    run: Id
    deadline: float
    suite: Name
    devices: Annotated[list[Name], Field(min_length=1, max_length=MOST_DEVICES)]
    firmware: Firmware | None = None
    over_the_air: bool = False


class StopRun(Message):
    kind: Literal["stop"] = "stop"
    run: Id


class Fetch(Message):
    kind: Literal["fetch"] = "fetch"
    run: Id
    index: _Index


class Chunk(Message):
    kind: Literal["chunk"] = "chunk"
    run: Id
    index: _Index
    data: bytes


class ResultPart(Message):
    """The next is sent when this one is stored."""

    kind: Literal["result"] = "result"
    run: Id
    sha256: Annotated[_Sha256, Field(description="Of the whole")]
    index: _Index
    count: Annotated[int, Field(ge=1, le=MOST_CHUNKS)]
    data: Annotated[bytes, Field(max_length=CHUNK_BYTES)]


class Stored(Message):
    """For the last part, it means that the run is in history."""

    kind: Literal["stored"] = "stored"
    run: Id
    index: _Index
    refusal: Annotated[str, Field(description="Why it never will be")] = ""


Up = Heartbeat | Gone | Answered | Fetch | ResultPart
Down = Welcome | Command | StartRun | StopRun | Chunk | Stored

_LATER = Message.model_config
UP: TypeAdapter[Up] = TypeAdapter(Annotated[Up, Field(discriminator="kind")], config=_LATER)
DOWN: TypeAdapter[Down] = TypeAdapter(Annotated[Down, Field(discriminator="kind")], config=_LATER)
