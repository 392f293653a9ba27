"""Calls to a server's API, which ride out its restarts."""

import base64
import contextlib
import json
import math
import secrets
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from ..judge import BadInput
from ..language import Language

if TYPE_CHECKING:
    import httpx

_PAUSES = (0.5, 1, 2, 4)
_LONGEST_POLL, _OUTAGE_SECONDS = 2.0, 300
_PIECE_BYTES = 2_500_000  # as Base64 it fits in a request


def path_to(root: str, *parts: object) -> str:
    return "/".join([root, *(quote(str(part), safe="") for part in parts)])


class ServerTrouble(Exception):
    """Not the user's mistake."""


class Refused(BadInput):
    def __init__(self, message: str, status: int, errors: list[dict[str, str]]) -> None:
        super().__init__(message)
        self.status, self.errors = status, errors


def polling(ask: Callable[[], Any], *, rides_out: bool = False) -> Iterator[Any]:
    """Answers without end, ever less often. One who follows a run rides out an outage with it."""
    pause, reached_at = 0.1, time.monotonic()
    while True:
        try:
            answer = ask()
        except ServerTrouble:
            if not rides_out or time.monotonic() - reached_at > _OUTAGE_SECONDS:
                raise
        else:
            reached_at = time.monotonic()
            yield answer
        time.sleep(pause := min(1.1 * pause, _LONGEST_POLL))


class Client:
    def __init__(
        self,
        server: str,
        token: str | None,
        language: Language,
        transport: "httpx.BaseTransport | None" = None,
    ) -> None:
        import httpx  # slow to import, and most commands have no use for it

        if not server.startswith(("http://", "https://")):
            raise BadInput(f"{server!r} is not an address like http://127.0.0.1:8000.")
        self.server = server.rstrip("/")
        headers = {"Accept-Language": language.value}
        try:
            # On AWS a large answer is fetched from S3. httpx sends no token there.
            self._http = httpx.Client(
                base_url=self.server,
                headers=headers,
                timeout=150,
                follow_redirects=True,
                transport=transport,
            )
        except httpx.InvalidURL as error:
            raise BadInput(f"{server!r} is not an address: {error}.") from None
        if token:
            self.use_token(token)

    @property
    def has_token(self) -> bool:
        return "Authorization" in self._http.headers

    def use_token(self, token: str) -> None:
        if not (token.isascii() and token.isprintable()):
            raise BadInput("That is not a token.")
        self._http.headers["Authorization"] = f"Bearer {token.strip()}"

    def close(self) -> None:
        self._http.close()

    def call(self, method: str, path: str, body: object = None, /, **query: Any) -> Any:
        try:
            return self.send(method, path, body, **query).json()
        except json.JSONDecodeError:
            raise ServerTrouble(f"{self.server} does not answer as QA Arena does.") from None

    def every_item(self, path: str, /, **query: Any) -> list[Any]:
        """Of a list with cursors."""
        items, cursor = [], None
        while True:
            page = self.call("GET", path, cursor=cursor, **query)
            items += page["items"]
            if not (cursor := page["next_cursor"]):
                return items

    def poll(
        self, path: str, is_done: Callable[[Any], bool], patience: float = math.inf, **query: Any
    ) -> Any:
        """The first answer that is done, or None if `patience` seconds were not enough."""
        deadline = time.monotonic() + patience
        for answer in polling(lambda: self.call("GET", path, **query)):
            if is_done(answer):
                return answer
            if time.monotonic() > deadline:
                break
        return None

    def graded(self, submission_id: str, patience: float = math.inf) -> Any:
        path, waiting = f"/api/v1/submissions/{submission_id}", ("PENDING", "RUNNING")
        return self.poll(path, lambda submission: submission["status"] not in waiting, patience)

    def send(self, method: str, path: str, body: object, /, **query: Any) -> "httpx.Response":
        """It rides out a restart of the server. The key keeps a repeat from counting twice."""
        import httpx

        parameters = {name: value for name, value in query.items() if value is not None}
        headers = {"Idempotency-Key": secrets.token_hex(16)}
        for pause in (*_PAUSES, 0):
            try:
                answer = self._http.request(
                    method, path, json=body, params=parameters, headers=headers
                )
            except httpx.RequestError as error:
                trouble = f"{self.server} cannot be reached: {error}"
            else:
                if answer.status_code not in (502, 503, 504):
                    return _checked(answer)
                trouble = f"{self.server} is not available ({answer.status_code})."
            time.sleep(pause)
        raise ServerTrouble(trouble)


class Resource:
    """The routes below one path, such as a project's."""

    def __init__(self, client: Client, root: str) -> None:
        self.client, self._root = client, root

    def call(self, method: str, path: str, body: object = None, /, **query: Any) -> Any:
        return self.client.call(method, self._root + path, body, **query)

    def every_item(self, path: str, /, **query: Any) -> list[Any]:
        return self.client.every_item(self._root + path, **query)

    def poll(self, path: str, is_done: Callable[[Any], bool]) -> Any:
        return self.client.poll(self._root + path, is_done)

    @contextlib.contextmanager
    def posting_if_interrupted(self, path: str) -> Iterator[None]:
        """So that a cancelled CI job does not leave its run to hold up the next."""
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            with contextlib.suppress(Refused, ServerTrouble):
                self.call("POST", path)
            raise

    def sent_ahead(self, name: str, content: bytes) -> dict[str, object]:
        """A file for a request's body. What would not fit in that is sent now."""
        *first, last = (
            base64.b64encode(content[start : start + _PIECE_BYTES]).decode()
            for start in range(0, len(content) or 1, _PIECE_BYTES)
        )
        pieces = [self.call("POST", "/pieces", {"base64": piece})["id"] for piece in first]
        return {"name": name, "pieces": pieces, "base64": last}


def _checked(answer: "httpx.Response") -> "httpx.Response":
    if answer.is_success:
        return answer
    try:
        details = answer.json()
        message, errors = str(details["detail"]), details["errors"]
    except (ValueError, KeyError, TypeError):
        raise ServerTrouble(f"{answer.url} answered {answer.status_code}.") from None
    if answer.status_code == 429 or answer.is_server_error:
        raise ServerTrouble(message)
    if "www-authenticate" in answer.headers:
        message += " (qa-arena login)"
    raise Refused(message, answer.status_code, errors)
