"""Starts the server, has the parts filled side by side, and says how far they are."""

import contextlib
import os
import socket
import threading
from pathlib import Path

from ... import backends
from ...client import Refused, ServerTrouble
from ...language import Language, Phrase, printable
from ..server import Server, announce, started
from . import assessment, bench, competition, history, practice, studio
from .folder import demo_folder
from .site import ADMIN, LeftOut, Part, Sight, Site

_PARTS = (practice.PART, assessment.PART, history.PART, studio.PART, bench.PART, competition.PART)
_LOOPBACK = "127.0.0.1"
_STOPPING_SECONDS = 6  # waitress gives its requests five
# These describe the machine. Others could open the demo up, send mail or spend a model's budget.
_HEEDED = {f"QA_ARENA_{name}" for name in ("CHROMIUM", "WORKERS", "BROWSERS", "TIME_LIMIT")}

_SIGN_IN = Phrase(
    "Sign in at {address}/sign-in as {username}, with the password {password}",
    "{address}/sign-in 에서 로그인하세요. 사용자 이름: {username}, 비밀번호: {password}",
)
_FILLING = Phrase(
    "You can use it now. Its people are generated, and these are still being filled:\n  {parts}\n",
    "지금 바로 쓸 수 있습니다. 사람은 모두 자동으로 만든 것이며, 다음은 아직 채우는 중입니다:\n"
    "  {parts}\n",
)
_LEFT_OUT = Phrase("{part}: left out. {why}", "{part}: 제외했습니다. {why}")
_BROKE_OFF = Phrase("{part}: not finished. {why}", "{part}: 끝내지 못했습니다. {why}")
_AUDIT = Phrase("Audit log", "감사 로그")
_ALL_OF_IT = Sight(Phrase("Who did all this", "지금까지의 모든 기록"), "/admin/audit")
_DONE = Phrase(
    "\nNothing more is being filled. Ctrl-C ends the demo.",
    "\n더 채울 것이 없습니다. Ctrl-C로 데모를 끝냅니다.",
)


def show(data: Path | None, port: int, is_unconfined: bool, language: Language) -> None:
    for name in {name for name in os.environ if name.startswith("QA_ARENA_")} - _HEEDED:
        del os.environ[name]  # the workers read them too
    with demo_folder(data, language) as folder:
        settings = backends.read_settings(data=folder, broker=f"{_LOOPBACK}:{_free_port()}")
        with (
            started(settings, _LOOPBACK, port, is_unconfined) as server,
            contextlib.closing(Site(server, language)) as site,
        ):
            threading.Thread(target=_fill, args=(server, site), daemon=True).start()
            server.run()


def _free_port() -> int:
    """The usual one may be a real server's."""
    with socket.create_server((_LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def _fill(server: Server, site: Site) -> None:
    site.set_up()
    announce(server, site.language)
    _tell(site, site.say(_SIGN_IN, address=site.address, username=ADMIN, password=site.password))
    _tell(site, site.say(_FILLING, parts=", ".join(site.say(part.name) for part in _PARTS)))
    threads = [threading.Thread(target=_fill_part, args=(site, one), daemon=True) for one in _PARTS]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    _list(site, _AUDIT, [_ALL_OF_IT])
    _tell(site, site.say(_DONE))


def _fill_part(site: Site, part: Part) -> None:
    try:
        _list(site, part.name, part.fill(site))
    except LeftOut as error:
        _tell(site, site.say(_LEFT_OUT, part=part.name, why=error))
    except (Refused, ServerTrouble, OSError) as error:
        _tell(site, site.say(_BROKE_OFF, part=part.name, why=error))
    except Exception:
        # Ctrl-C also reaches a part's own children, and they may give way before we hear of it.
        if not site.over.wait(_STOPPING_SECONDS):
            raise


def _list(site: Site, name: Phrase, sights: list[Sight]) -> None:
    lines = [f"  {site.say(one.title)}: {site.address}{one.path}" for one in sights]
    _tell(site, "\n".join([site.say(name), *lines]))


def _tell(site: Site, text: str) -> None:
    if not site.over.is_set():
        print(f"{printable(text)}\n", end="", flush=True)  # in one piece, among threads
