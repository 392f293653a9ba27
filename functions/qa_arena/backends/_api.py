"""HTTP: the Powertools resolver, with the conventions that every route keeps."""

import base64
import contextlib
import math
import re
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeVar

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, CORSConfig, Response
from pydantic import BaseModel

from ..language import Language, Phrase
from ._access import Caller, Guard, Role
from ._bodies import checked_json
from ._cursors import position_of
from ._failures import as_refusal
from ._home import Home
from ._rates import Rate
from ._refusal import ProblemDetails, Refusal
from ._repeats import Repeatable
from ._store import Write, retrying
from ._turns import turn_of

Handler = TypeVar("Handler", bound=Callable[..., Any])
Answer = TypeVar("Answer", bound=BaseModel)
Outcome = TypeVar("Outcome")
Who = Role | Literal["anyone"]

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Vary": "Origin",
}
# Each one that waits holds a thread of the server, and some must be left for other requests.
_WAITERS = threading.Semaphore(16)
_SIGN_IN = Phrase("Sign in first.", "먼저 로그인하세요.")
_BAD_TOKEN = Phrase(
    "The token is unknown, revoked or expired, or it is only for one project.",
    "토큰이 없거나, 폐기됐거나, 만료됐거나, 한 프로젝트 전용입니다.",
)
_NEEDS_ROLE = Phrase("This needs the role {role}.", "{role} 권한이 필요합니다.")
_UNDECLARED = Phrase("Nobody may call this route.", "호출할 수 없는 경로입니다.")
_NO_ROUTE = Phrase("There is no such route.", "없는 경로입니다.")
_WRONG_METHOD = Phrase("This route takes {methods}.", "이 경로는 {methods}만 받습니다.")
_NOT_JSON = Phrase("Send application/json.", "application/json으로 보내세요.")


class Api(APIGatewayHttpResolver):
    """It serves one request at a time. A server with threads makes one for each."""

    def __init__(self, home: Home, authenticate: Callable[[str], Caller | None]) -> None:
        origins = [origin.strip() for origin in home.settings.cors_origins.split(",") if origin]
        cors = origins and CORSConfig(
            allow_origin=origins[0],
            extra_origins=origins[1:],
            allow_headers=["Idempotency-Key", "Accept-Language"],
            expose_headers=["Retry-After", "X-Next-Cursor"],
            max_age=600,
        )
        super().__init__(cors=cors or None, enable_validation=True)
        self.home, self._authenticate = home, authenticate
        self.access: dict[tuple[str, str], Who] = {}
        self.guards: dict[tuple[str, str], Guard] = {}
        self._creating: set[tuple[str, str]] = set()
        self._turn = contextlib.ExitStack()
        self.exception_handler(Exception)(self._on_error)
        self.not_found(self._on_no_route)

    def on(
        self,
        method: Literal["GET", "POST", "PUT", "DELETE"],
        path: str,
        *,
        who: Who,
        guard: Guard | None = None,
        status: int = 200,
        creates: bool = False,
    ) -> Callable[[Handler], Handler]:
        """A handler is run again if its commit conflicts. `creates` takes an Idempotency-Key."""

        def register(handler: Handler) -> Handler:
            self.access[method, path] = who
            extensions = {"x-role": str(who), "x-idempotent": creates}
            if guard:
                self.guards[method, path] = guard
                extensions["x-needs"] = guard.needs
            if creates:
                self._creating.add((method, path))
            summary, _, description = (handler.__doc__ or "").partition("\n\n")
            self.route(
                path,
                method,
                summary=summary,
                description=" ".join(description.split()) or None,
                operation_id=handler.__name__,
                tags=[handler.__module__.split(".")[1]],
                security=None if who == "anyone" else [{"bearer": []}],
                openapi_extensions=extensions,
                status_code=status,
            )(handler)
            return handler

        return register

    @property
    def caller(self) -> Caller:
        caller: Caller = self.context["caller"]
        return caller

    @property
    def language(self) -> Language:
        wanted = self.current_event.headers.get("accept-language", "").lower()
        first = re.search(r"(?:^|,)\s*(en|ko)\b", wanted)
        return Language(first[1]) if first else Language.EN

    @property
    def address(self) -> str:
        return str(self.current_event.request_context.http.source_ip)

    def position(self, cursor: str | None) -> str | None:
        """The inverse of `cursor_for`."""
        return position_of(cursor)

    def create(
        self, writes: Sequence[Write], answer: Answer, again: Answer | None = None
    ) -> Answer:
        """Commit. A repeat of the request gets the answer, or `again` if that holds a secret."""
        if repeatable := self.context.get("repeatable"):
            writes = [*writes, repeatable.answered((again or answer).model_dump_json())]
        self.home.store.commit(writes)
        self._turn.close()  # the handler may go on to wait for a job
        return answer

    def once(self, name: str, action: Callable[[], Outcome]) -> Outcome:
        """For what must not be done again when the handler is, after a conflict."""
        done = self.context.setdefault("once", {})
        if name not in done:
            done[name] = action()
        outcome: Outcome = done[name]
        return outcome

    def spend(self, *allowances: tuple[Rate, str]) -> None:
        """Commits now, however the request ends."""
        store = self.home.store
        self.once("spend", lambda: store.commit([r.take(store, who) for r, who in allowances]))

    def wait_until(
        self,
        has_happened: Callable[[], bool],
        seconds: float = math.inf,
        sleep: Callable[[float], object] | None = None,
    ) -> None:
        """It gives up once the home's patience is over, or at once if too many wait.

        `sleep` is for a caller that can be woken early.
        """
        if not _WAITERS.acquire(blocking=False):
            return
        try:
            deadline, pause = time.monotonic() + min(seconds, self.home.patience), 0.04
            while not has_happened() and time.monotonic() < deadline:
                (sleep or time.sleep)(pause := min(1.1 * pause, 1))
        finally:
            _WAITERS.release()

    def answer_with(self, status: int) -> None:
        """Instead of the route's usual status."""
        self.context["status"] = status

    def resolve(self, event: Any, context: Any) -> dict[str, Any]:
        answer = super().resolve(event, context)
        answer["headers"] = _HEADERS | answer["headers"]
        return answer

    def _to_proxy_event(self, event: dict[str, Any]) -> Any:
        # Powertools keeps it on a base class, where all threads would see the latest request's.
        self.current_event = super()._to_proxy_event(event)  # type: ignore[assignment]
        return self.current_event

    def _call_route(self, route: Any, route_arguments: dict[str, str]) -> Any:
        """Access comes before Powertools' validation, which no middleware can precede."""
        if route.func.__name__ == "not_found_handler":
            return super()._call_route(route, route_arguments)

        creates = (route.method, route.path) in self._creating
        guard = self.guards.get((route.method, route.path))

        def attempt() -> Any:
            if guard:
                guard.admit(self.caller, route_arguments)
            if creates and (answer := self._answered()):
                return Response(route.status_code, "application/json", answer)
            response: Any = self._to_response(route([], self, route_arguments))
            response.status_code = self.context.get("status", response.status_code)
            return response

        try:
            self._reset_processed_stack()  # type: ignore[no-untyped-call]
            self._admit(self.access.get((route.method, route.path)), guard)
            self._read_body()
            with self._turn:
                if creates:  # all that one caller creates draws on the same allowance
                    self._turn.enter_context(turn_of(self.caller.id))
                response = retrying(attempt)
        except Exception as error:
            response = self._on_error(error)
        return self._response_builder_class(response, self._serializer, route)

    def _admit(self, who: Who | None, guard: Guard | None) -> None:
        if who is None:
            raise Refusal(403, _UNDECLARED)
        if who == "anyone":
            return
        scheme, _, token = self.current_event.headers.get("authorization", "").partition(" ")
        is_bearer = scheme.lower() == "bearer"
        caller = self._authenticate(token.strip()) if is_bearer else None
        if caller is None and is_bearer and guard:
            caller = guard.identify(token.strip())
        if caller is None:
            challenge = {"WWW-Authenticate": "Bearer"}
            raise Refusal(401, _BAD_TOKEN if is_bearer else _SIGN_IN, headers=challenge)
        if not caller.role.includes(who):
            raise Refusal(403, _NEEDS_ROLE.fill(role=who))
        self.context["caller"] = caller

    def _read_body(self) -> None:
        event = self.current_event.raw_event
        text = event.get("body") or ""
        body = base64.b64decode(text) if event.get("isBase64Encoded") else text.encode()
        kind = self.current_event.headers.get("content-type", "application/json")
        if body and kind.partition(";")[0].strip().lower() != "application/json":
            raise Refusal(415, _NOT_JSON)
        headers = {**event["headers"], "content-type": "application/json"}
        text = checked_json(body) if body else "{}"
        self._to_proxy_event({**event, "headers": headers, "body": text, "isBase64Encoded": False})

    def _answered(self) -> str | None:
        event = self.current_event
        if not (given := event.headers.get("idempotency-key")):
            return None
        request = f"{event.path} {event.body}"
        repeatable = Repeatable(self.home.store, self.caller.id, given, request)
        self.context["repeatable"] = repeatable
        return repeatable.answer

    def _on_no_route(self, error: Exception) -> Response[str]:
        routes = [*self._static_routes, *self._dynamic_routes]
        matching = {route.method for route in routes if route.rule.match(self.current_event.path)}
        if methods := ", ".join(sorted(matching)):
            allowed = {"Allow": methods}
            return self._on_error(
                Refusal(405, _WRONG_METHOD.fill(methods=methods), headers=allowed)
            )
        return self._on_error(Refusal(404, _NO_ROUTE))

    def _on_error(self, error: Exception) -> Response[str]:
        refusal = as_refusal(error)
        details: ProblemDetails = refusal.details(self.language)
        kind = "application/problem+json"
        return Response(refusal.status, kind, details.model_dump_json(), refusal.headers)
