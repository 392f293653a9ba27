"""Reaches a project's history."""

import contextlib
from typing import TYPE_CHECKING

from ...projects import Place, Remote

if TYPE_CHECKING:
    from ...backends import Api


def history_of(
    place: Place, project: str, *, may_create: bool = False
) -> contextlib.AbstractContextManager[Remote]:
    return place.project(project, _add_routes, may_create=may_create)


def _add_routes(api: "Api") -> None:
    from .._routes import add_routes  # only a data folder needs them

    add_routes(api)
