"""What each part of the demo works with: the site, its people, and things that must end with it."""

import contextlib
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from typing import NamedTuple, TypeVar

import httpx

from ... import accounts
from ...client import Client, Resource
from ...language import Language, Phrase
from ..server import Server

ADMIN = "admin"

_Kept = TypeVar("_Kept")


class LeftOut(Exception):
    """This machine lacks what a part needs. The message says what to install."""


class Over(Exception):
    pass


class Sight(NamedTuple):
    title: Phrase
    path: str


class Part(NamedTuple):
    name: Phrase
    fill: Callable[["Site"], list[Sight]]


class Site:
    def __init__(self, server: Server, language: Language) -> None:
        self.home, self.address, self.language = server.home, server.address, language
        self.admin, self.password = self._client(), secrets.token_hex(8)
        self.over = threading.Event()
        self._kept, self._change, self._busy = contextlib.ExitStack(), threading.Condition(), 0

    def say(self, phrase: Phrase, **values: object) -> str:
        return phrase.say(self.language, **values)

    def set_up(self) -> None:
        link = accounts.setup_link(self.home)
        assert link, "a new data folder has no super-admin"
        _sign_up(self.admin, ADMIN, self.password, link)

    def person(self, username: str) -> Client:
        """By invitation, since an unconfined server has no open sign-up."""
        link = self.admin.call("POST", "/api/admin/invitations", {})["link"]
        _sign_up(client := self._client(), username, secrets.token_hex(16), link)
        return client

    def project(self, name: str) -> Resource:
        self.admin.call("POST", "/api/v1/projects", {"name": name})
        return Resource(self.admin, f"/api/v1/projects/{name}")

    def keep(self, thing: AbstractContextManager[_Kept]) -> _Kept:
        """Until the demo ends."""
        with self.uninterrupted():
            return self._kept.enter_context(thing)

    @contextlib.contextmanager
    def uninterrupted(self) -> Iterator[None]:
        """Around what writes files or starts processes, which the clean-up would otherwise miss."""
        with self._change:
            if self.over.is_set():
                raise Over
            self._busy += 1
        try:
            yield
        finally:
            with self._change:
                self._busy -= 1
                self._change.notify_all()

    def close(self) -> None:
        with self._kept, self._change:
            self.over.set()
            self._change.wait_for(lambda: not self._busy)

    def _client(self) -> Client:
        # With a transport of its own, httpx uses no proxy that a variable names.
        return Client(self.address, None, self.language, httpx.HTTPTransport())


def code_in(link: str) -> str:
    return link.partition("#")[2]


def _sign_up(client: Client, username: str, password: str, link: str) -> None:
    account = {"username": username, "email": f"{username}@example.invalid", "password": password}
    answer = client.call("POST", "/api/v1/auth/sign-up", account | {"code": code_in(link)})
    client.use_token(answer["token"])
