"""`qa-arena bench send`."""

from typing import Annotated

import typer
from pydantic import ValidationError

from ... import terminal
from ...bench_messages import Call
from ...client import ServerOption
from ...judge import BadInput
from ...leasing import Lease
from ...projects import ProjectOption
from ...terminal import Exit, JsonFlag, LanguageOption
from .reaching import benches_of


def send(
    device: Annotated[str, typer.Argument(metavar="[BENCH/]DEVICE", show_default=False)],
    words: Annotated[list[str], typer.Argument(metavar="COMMAND...", show_default=False)],
    project: ProjectOption,
    language: LanguageOption,
    timeout: Annotated[float, typer.Option(min=0, max=600, help="Seconds for its answer.")] = 5,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Send one line to a device's console, when its turn comes, and print the answer."""
    with benches_of(project, server, language, as_json) as remote:
        action = {"do": "send", "text": " ".join(words), "timeout": timeout}
        try:
            call = Call.model_validate({"device": device.rpartition("/")[2], "action": action})
        except ValidationError:
            raise BadInput(
                "Give a device's name, and one line of up to 4,000 characters."
            ) from None
        with Lease(remote.client, project, names=[device]) as lease:
            answer = lease.perform(call)
    if answer.fault:
        terminal.fail(answer.fault, Exit.COULD_NOT_RUN, as_json=as_json)
    crashes = [line.text for line in answer.lines if line.crash]
    text = "\n".join([*answer.reply, *crashes]) or f"{device} {answer.silence}"
    terminal.tell(answer.model_dump(mode="json"), text, as_json=as_json)
    terminal.finish(Exit.PASSING if answer.is_ok and not crashes else Exit.NOT_PASSING)
