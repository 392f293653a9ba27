"""What a case leaves behind for a person, with no password in it."""

import contextlib
import fnmatch
import json
import re
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

from playwright.async_api import Error, Locator

from .._baselines import MASK_COLOUR
from .._screen import Line
from .._secrets import HIDDEN, Secrets
from .stage import Stage

_TALLEST = 4000
_CSS = "css:"
# These give a trace its structure, and hold nothing of a user's.
_STRUCTURE = {
    "type",
    "class",
    "method",
    "callId",
    "pageId",
    "frameId",
    "snapshotName",
    "_sha1",
    "sha1",
    "mimeType",
    "beforeSnapshot",
    "afterSnapshot",
    "inputSnapshot",
}
_CREDENTIALS = {"authorization", "proxy-authorization", "cookie", "set-cookie"}


class Sighting(NamedTuple):
    """A case's last screen."""

    picture: bytes | None
    text: str
    steady_text: str  # without what is masked, and with its notices and its controls' states


async def sighting_of(stage: Stage, *, is_whole: bool) -> Sighting:
    screen, secrets, masks = stage.screen, stage.site.secrets, stage.site.vocabulary.masks
    selectors = [mask.removeprefix(_CSS) for mask in masks if mask.startswith(_CSS)]
    covered: list[Locator] = [stage.page.locator(f"css={selector}") for selector in selectors]
    inside, picture = "", None
    with contextlib.suppress(Error):
        inside = " ".join(
            [" ".join(" ".join(await one.all_inner_texts()).split()) for one in covered]
        )

    def is_masked(line: Line) -> bool:
        return line.text in inside or any(_fits(mask, line.text) for mask in masks)

    boxes = {line.box for line in screen.lines if is_masked(line) or secrets.are_in(line.text)}
    boxes |= {
        one.box
        for one in screen.controls
        if "masked" not in one.states and any(map(secrets.are_in, one.values))
    }
    with contextlib.suppress(Error):
        picture = await _picture(stage, [*covered, *map(stage.watch.locator, boxes)], is_whole)
    steady = [line.text for line in screen.lines if not is_masked(line)]
    notices = (line for line in stage.scene().fleeting if "message" in line.kinds)
    steady += sorted({line.text for line in notices if not is_masked(line)})
    steady += [
        repr((one.role, sorted(one.states - {"focused"}), "masked" in one.states or one.values))
        for one in screen.controls
    ]
    return Sighting(picture, secrets.hidden_in(screen.text), secrets.hidden_in("\n".join(steady)))


async def _picture(stage: Stage, masks: list[Locator], is_whole: bool) -> bytes:
    if not (is_whole or masks):
        return await stage.watch.quick_picture()
    width = (stage.page.viewport_size or {"width": 1280})["width"]
    return await stage.page.screenshot(
        full_page=True,
        clip={"x": 0, "y": 0, "width": width, "height": _TALLEST},
        mask=masks,
        mask_color=MASK_COLOUR,
        animations="disabled",
    )


def _fits(mask: str, text: str) -> bool:
    return fnmatch.fnmatchcase(text, mask.replace("[", "[[]"))


def scrub_trace(raw: Path, clean: Path, secrets: Secrets) -> None:
    """A trace has each value that was typed, each page, and each request with its cookies."""
    with zipfile.ZipFile(raw) as source, zipfile.ZipFile(clean, "w", zipfile.ZIP_DEFLATED) as out:
        for name in source.namelist():
            content = source.read(name)
            if name.endswith((".trace", ".network")):
                events = (
                    _scrubbed(json.loads(line), secrets) for line in content.splitlines() if line
                )
                out.writestr(name, "".join(json.dumps(event) + "\n" for event in events))
            elif not name.endswith(".stacks"):  # which has only our own source's paths
                text = secrets.hidden_in(content.decode(errors="surrogateescape"))
                out.writestr(name, text.encode(errors="surrogateescape"))


def _scrubbed(value: Any, secrets: Secrets) -> Any:
    if isinstance(value, str):
        return secrets.hidden_in(value)
    if isinstance(value, list):
        return [_scrubbed(one, secrets) for one in value]
    if not isinstance(value, dict):
        return value
    if str(value.get("name")).lower() in _CREDENTIALS and "value" in value:
        return {**value, "value": HIDDEN}
    return {
        key: []
        if key == "cookies"
        else one
        if key in _STRUCTURE and isinstance(one, str) and re.fullmatch(r"[\w@./-]*", one)
        else _scrubbed(one, secrets)
        for key, one in value.items()
    }
