"""What can be done to a device, and what comes of it: the same on a desk and across the link."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Name = Annotated[str, Field(pattern=r"^\w[\w.-]*$", max_length=64)]
Permission = Literal["console", "http", "reset", "flash"]
Crash = Literal["watchdog", "brownout", "panic", "reboot"]  # a line may look like several

_Seconds = Annotated[float, Field(ge=0, le=600)]
# One slash and then visible ASCII, so that it can name no other host and end no header.
_Path = Annotated[str, Field(pattern=r"^/([!-.0-~][!-~]*)?$", max_length=2000)]
_HeaderName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$", max_length=100)]
_HeaderValue = Annotated[str, Field(pattern=r"^([!-~]([ -~]*[!-~])?)?$", max_length=2000)]
_Headers = Annotated[dict[_HeaderName, _HeaderValue], Field(max_length=30)]


class Message(BaseModel):
    """A field that one side does not know is passed over, so benches can be upgraded at leisure."""

    model_config = ConfigDict(
        defer_build=True,
        ser_json_bytes="base64",
        val_json_bytes="base64",
        allow_inf_nan=False,
        json_schema_serialization_defaults_required=True,
    )


class Describe(Message):
    do: Literal["describe"] = "describe"


class Send(Message):
    """One line, and then wait for its answer."""

    do: Literal["send"] = "send"
    text: Annotated[str, Field(pattern=r"^[^\r\n]*$", max_length=4000)]
    timeout: _Seconds = 5


class Write(Message):
    """As it is, with no line end and no waiting."""

    do: Literal["write"] = "write"
    text: Annotated[str, Field(max_length=4000)]


class Listen(Message):
    """Wait for any output."""

    do: Literal["listen"] = "listen"
    timeout: Annotated[float, Field(ge=0, le=10)] = 0
    partial: Annotated[str, Field(max_length=5000, description="The half line that is known")] = ""


class Request(Message):
    do: Literal["request"] = "request"
    method: Literal["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"] = "GET"
    path: _Path
    headers: _Headers = {}
    body: bytes = b""
    authorize: Annotated[bool, Field(description="Add the token that the bench holds")] = True
    pad_to: Annotated[int, Field(ge=0, le=16 << 20, description="With spaces, on the bench")] = 0
    times: Annotated[int, Field(ge=1, le=100, description="As fast as the device answers")] = 1
    timeout: _Seconds = 5


class Subscribe(Message):
    """Open a WebSocket in place of the last. Its messages join the device's output."""

    do: Literal["subscribe"] = "subscribe"
    path: _Path
    headers: _Headers = {}
    authorize: bool = True
    timeout: _Seconds = 5


class Restart(Message):
    do: Literal["reset"] = "reset"


class Flash(Message):
    """Write the run's image through esptool."""

    do: Literal["flash"] = "flash"


class Update(Message):
    """Send the run's image over the air."""

    do: Literal["update"] = "update"


class Scan(Message):
    """Look for credentials. It is done on the bench, which alone knows the device's token."""

    do: Literal["scan"] = "scan"
    of: Literal["image", "flash"]


Action = Annotated[
    Describe | Send | Write | Listen | Request | Subscribe | Restart | Flash | Update | Scan,
    Field(discriminator="do"),
]


class Call(Message):
    device: Name
    action: Action
    after: Annotated[
        int | None, Field(ge=0, description="`cursor` of the last answer. 0 is all that is kept")
    ] = None


class Line(Message):
    number: int
    at: Annotated[float, Field(description="By the bench's clock, in seconds since 1970")]
    source: Literal["device", "sent", "event", "bench"]
    text: str
    crash: Crash | None = None


class Description(Message):
    name: str
    profile: str
    tags: list[str]
    commands: dict[str, str]
    routes: dict[str, str]
    variables: dict[str, str]


class Response(Message):
    statuses: Annotated[list[int], Field(min_length=1, description="The rest is of the last")]
    headers: dict[str, str] = {}
    body: bytes = b""
    is_cut: bool = False


class Answer(Message):
    fault: Annotated[str, Field(description="What went wrong with the bench")] = ""
    silence: Annotated[str, Field(description="How the device failed to answer")] = ""
    seconds: Annotated[float, Field(description="The device's own time, without the link's")] = 0
    reply: list[str] = []
    is_ok: bool = False
    response: Response | None = None
    description: Description | None = None
    findings: list[str] = []

    lines: Annotated[list[Line], Field(description="All output since the call's `after`")] = []
    partial: Annotated[str, Field(description="A line that has not ended, such as a prompt")] = ""
    cursor: int = 0
    has_more: bool = False
    has_gap: Annotated[bool, Field(description="Output was missed since `after`")] = False
