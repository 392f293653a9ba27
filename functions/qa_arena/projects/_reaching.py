"""How a command reaches a project: on a server, or by the same routes on a data folder."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .. import terminal
from ..client import (
    Client,
    Refused,
    Resource,
    ServerTrouble,
    connected,
    has_a_server,
    means_a_folder,
    path_to,
)
from ..judge import BadInput
from ..language import Language

if TYPE_CHECKING:
    from ..backends import Api, Home

ProjectOption = Annotated[
    str,
    typer.Option(
        metavar="NAME", envvar="QA_ARENA_PROJECT", show_default=False, help="The project."
    ),
]

PROJECTS = "/api/v1/projects"


class Remote(Resource):
    """The routes of one project."""

    def __init__(self, client: Client, name: str) -> None:
        super().__init__(client, path_to(PROJECTS, name))
        self._name = name

    def create_if_missing(self) -> None:
        try:
            self.call("GET", "")
        except Refused as missing:
            if missing.status != 404:
                raise
            try:
                self.client.call("POST", PROJECTS, {"name": self._name})
            except Refused as refused:
                if refused.status not in (401, 409):
                    raise
                self.call("GET", "")  # another shard may have made it; else this says why not


@dataclass(frozen=True)
class Place:
    """Where a command was told to look, and how to answer."""

    server: str | None
    data: Path | None
    language: Language
    as_json: bool = False

    @property
    def is_folder(self) -> bool:
        return means_a_folder(self.data, self.server)

    @contextlib.contextmanager
    def home(self, *, may_create: bool = False) -> Iterator["Home"]:
        from ..backends import operated_home

        with (
            operated_home(self.data, may_create=may_create, as_json=self.as_json) as home,
            self.refusals_as_messages(),
        ):
            yield home

    @contextlib.contextmanager
    def refusals_as_messages(self) -> Iterator[None]:
        from ..backends import Refusal

        with terminal.bad_input_as_message(as_json=self.as_json):
            try:
                yield
            except Refusal as refusal:
                raise BadInput(refusal.detail.say(self.language)) from None
            except ServerTrouble as error:
                terminal.fail(str(error), terminal.Exit.COULD_NOT_RUN, as_json=self.as_json)

    @contextlib.contextmanager
    def client(
        self, *add_routes: Callable[["Api"], None], may_create: bool = False
    ) -> Iterator[Client]:
        """On a folder, `add_routes` give what it may call beside the routes of projects."""
        if self.is_folder:
            with self.home(may_create=may_create) as home:
                yield _operators_client(home, add_routes, self.language)
            return
        with self.refusals_as_messages():
            if not (self.server or has_a_server()):
                raise BadInput(
                    "Name a data folder with --data DIR or a server with --server URL, "
                    "or run `qa-arena login URL` first."
                )
            with connected(self.server, self.language, as_json=self.as_json) as client:
                yield client

    @contextlib.contextmanager
    def project(
        self, name: str, *add_routes: Callable[["Api"], None], may_create: bool = False
    ) -> Iterator[Remote]:
        from ._project import checked_name

        with self.refusals_as_messages():
            name = checked_name(name)
        with self.client(*add_routes, may_create=may_create) as client:
            remote = Remote(client, name)
            if may_create:
                remote.create_if_missing()
            yield remote


def _operators_client(
    home: "Home", parts: tuple[Callable[["Api"], None], ...], language: Language
) -> Client:
    from .. import audit
    from ..backends import Api, Caller, InProcess, Role
    from ._routes import add_routes

    # The list of hosts protects a shared server from its users. This is the operator's own machine.
    home = replace(home, settings=home.settings.model_copy(update={"allowed_hosts": "*"}))
    api = Api(home, lambda token: Caller(audit.OPERATOR, Role.SUPER_ADMIN, token))
    for add in (add_routes, *parts):
        add(api)
    return Client("http://data-folder", audit.OPERATOR, language, InProcess(api))
