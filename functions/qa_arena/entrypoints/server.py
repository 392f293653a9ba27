"""The local server: one process for HTTP, and a grading worker for each core."""

import contextlib
import fcntl
import ipaddress
import logging
import socket
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from waitress.server import create_server

from .. import accounts, backends, benches, problems, submissions
from ..backends import LocalHome, Settings
from ..judge import BadInput, Options
from ..language import Language, Phrase
from .trace_viewer import TraceViewer
from .workers import Workers
from .wsgi import NO_PAGES, PAGES, Site, TraceSite

LOCK = "server.lock"

_THREADS = 32  # twice as many as may wait for a job
_TICK_SECONDS = 0.5
_SWEEP_SECONDS = 3600
# The API refuses what is over its own limit in plain words. This bounds what is read at all.
_MOST_BYTES_READ = 32 << 20
_LOCK_SECONDS = 3
_MQTT_PORT = 8883
_BENCH_SECONDS = 60

_READY = Phrase("QA Arena is at {address}", "QA Arena 주소: {address}")
_SETUP = Phrase(
    "Make the first account, the super-admin, with this one-time link:\n  {link}",
    "이 일회용 링크로 첫 계정(최고 관리자)을 만드세요:\n  {link}",
)
_UNCONFINED = Phrase(
    "*** UNCONFINED: suites may run with all of your rights. Submit only your own code. ***",
    "*** 샌드박스 없음: 테스트가 사용자의 모든 권한을 가질 수 있습니다. 직접 쓴 코드만 내세요. ***",
)

_log = logging.getLogger(__name__)


class CannotServe(Exception):
    pass


class Server(NamedTuple):
    home: LocalHome
    address: str
    run: Callable[[], None]  # answers until Ctrl-C


def serve(
    settings: Settings, host: str, port: int, is_unconfined: bool, language: Language
) -> None:
    with started(settings, host, port, is_unconfined) as server:
        announce(server, language)
        server.run()


@contextlib.contextmanager
def started(settings: Settings, host: str, port: int, is_unconfined: bool) -> Iterator[Server]:
    """It is listening, and its workers are warm. Requests wait for `run`."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a burst is no fault
    with contextlib.ExitStack() as stack:
        listener = stack.enter_context(_bound(host, port))
        bound_host, port = listener.getsockname()[:2]
        is_loopback = ipaddress.ip_address(bound_host).is_loopback
        if is_unconfined and (not is_loopback or settings.trusted_proxy):
            raise BadInput("--unconfined is for one person: it serves on loopback only.")
        address = _address(bound_host, port)
        changes: dict[str, Any] = {"public_url": settings.public_url or address}
        changes |= {"sign_up": "invitation"} if is_unconfined else {}
        is_shared = not is_loopback or settings.public_url or settings.trusted_proxy
        changes |= {} if is_shared or settings.allowed_hosts else {"allowed_hosts": "*"}
        changes["broker"] = settings.broker or _usual_broker(changes["public_url"], is_loopback)
        changes["trace_url"] = _serve_traces(settings, host, stack)
        if "browsers" not in settings.model_fields_set:
            changes["browsers"] = min(settings.browsers, Options().jobs)
        settings = settings.model_copy(update=changes)

        workers = Workers(settings, address)
        link, home = backends.BrokerLink(settings), backends.local_home(settings, workers.ring)
        home = replace(home, link=link, is_unconfined=is_unconfined)
        stack.enter_context(alone_in(settings.data.expanduser()))
        if not is_unconfined:
            _refuse_without_sandbox(settings)
        home.jobs.release()
        stack.callback(workers.close)
        problems.load_bank(home)
        release = partial(_release, home)
        workers.start(settings.workers or Options().jobs, release)
        threading.Thread(target=_tick_forever, args=(home, workers), daemon=True).start()
        threading.Thread(target=_sweep_forever, args=(home,), daemon=True).start()
        stack.callback(link.close)
        link.listen(partial(benches.receive, home))
        threading.Thread(target=_mind_benches_forever, args=(home,), daemon=True).start()

        names = {"localhost", bound_host, urlsplit(settings.public_url).hostname or ""}
        with _as_port_trouble(host, port):  # another server may have started on it meanwhile
            listener.listen()
        server = create_server(
            Site(home, names if is_loopback else ()),
            sockets=[listener],
            threads=_THREADS,
            connection_limit=500,
            asyncore_use_poll=True,
            max_request_body_size=_MOST_BYTES_READ,
            inbuf_overflow=8 << 20,  # beyond it, a body is put on a disk that may be full
            ident="QA Arena",
            **_proxy_options(settings),
        )
        yield Server(home, address, server.run)


def _serve_traces(settings: Settings, host: str, stack: contextlib.ExitStack) -> str:
    """On a second port. Gives the origin at which browsers find it, if there is one."""
    if settings.trace_url and not settings.trace_port:
        raise BadInput("QA_ARENA_TRACE_URL needs QA_ARENA_TRACE_PORT, for the proxy to pass it to.")
    trusted = f"{settings.public_url} {settings.cors_origins}".lower().replace(",", " ").split()
    if settings.trace_url in (origin.removesuffix("/") for origin in trusted):
        raise BadInput("QA_ARENA_TRACE_URL needs an origin of its own, which may not call the API.")
    viewer = TraceViewer.installed()
    if viewer is None or (settings.public_url and not settings.trace_url):
        return ""
    listener = stack.enter_context(_bound(host, settings.trace_port, "QA_ARENA_TRACE_PORT"))
    with _as_port_trouble(host, settings.trace_port, "QA_ARENA_TRACE_PORT"):
        listener.listen()
    server = create_server(
        TraceSite(viewer),
        sockets=[listener],
        threads=2,
        asyncore_use_poll=True,
        max_request_body_size=1024,
        ident="QA Arena",
    )
    threading.Thread(target=server.run, daemon=True).start()
    return settings.trace_url or _address(*listener.getsockname()[:2])


def announce(server: Server, language: Language) -> None:
    lines = [_READY.say(language, address=server.address)]
    lines += [_UNCONFINED.say(language)] if server.home.is_unconfined else []
    lines += [] if PAGES.is_dir() else [NO_PAGES]
    if link := accounts.setup_link(server.home):
        lines.append(_SETUP.say(language, link=link))
    print("\n".join([*lines, ""]), end="", flush=True)


def _refuse_without_sandbox(settings: Settings) -> None:
    with problems.open_judge(hidden=backends.private_paths(settings)) as judge:
        if warnings := judge.warnings():
            advice = "To practise alone on your own code, add --unconfined."
            raise CannotServe(
                " ".join(["Other people's suites cannot be graded safely.", *warnings, advice])
            )


@contextlib.contextmanager
def _bound(host: str, port: int, option: str = "--port") -> Iterator[socket.socket]:
    """Not yet listening, so that nothing connects before the server is ready."""
    try:
        family, kind, _, _, place = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (OSError, UnicodeError):
        raise BadInput(f"{host!r} is not an address of this machine.") from None
    with socket.socket(family, kind) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        with _as_port_trouble(host, port, option):
            listener.bind(place)
        yield listener


@contextlib.contextmanager
def _as_port_trouble(host: str, port: int, option: str = "--port") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"{host}:{port} cannot be used: {error.strerror}. Try {option}."
        raise CannotServe(message) from None


def _address(host: str, port: int) -> str:
    shown = "localhost" if ipaddress.ip_address(host).is_unspecified else host
    return f"http://[{shown}]:{port}" if ":" in shown else f"http://{shown}:{port}"


def _usual_broker(public_url: str, is_loopback: bool) -> str:
    """Benches find it where people find the server."""
    host = urlsplit(public_url).hostname or ""
    host = socket.gethostname() if host == "localhost" and not is_loopback else host
    return f"[{host}]:{_MQTT_PORT}" if ":" in host else f"{host}:{_MQTT_PORT}"


@contextlib.contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """So whatever the queue shows as running at our start has no worker."""
    with open(folder / LOCK, "a") as lock:
        deadline = time.monotonic() + _LOCK_SECONDS
        while True:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() > deadline:
                    raise CannotServe(f"Another server is using {folder}.") from None
                time.sleep(0.1)
        yield


def _proxy_options(settings: Settings) -> dict[str, Any]:
    if not settings.trusted_proxy:
        return {}
    return {"trusted_proxy": settings.trusted_proxy, "trusted_proxy_headers": "x-forwarded-for"}


def _release(home: LocalHome, worker: str) -> None:
    backends.patiently(lambda: home.jobs.release(worker))
    home.jobs.ring()


def _tick_forever(home: LocalHome, workers: Workers) -> None:
    while True:
        backends.patiently(home.jobs.start_those_due)
        backends.patiently(lambda: workers.start_extras(home.jobs, partial(_release, home)))
        time.sleep(_TICK_SECONDS)


def _mind_benches_forever(home: LocalHome) -> None:
    while True:
        time.sleep(_BENCH_SECONDS)  # first, so that benches can come back after our restart
        benches.sweep(home)


def _sweep_forever(home: LocalHome) -> None:
    while True:
        try:
            home.store.remove_expired()
            submissions.remove_old_trials(home)
        except backends.Unavailable as error:
            _log.warning("Nothing was swept: %s", error)
        time.sleep(_SWEEP_SECONDS)
