"""Pages of a list that is worked out whole."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from aws_lambda_powertools.event_handler.openapi.params import Query

from ._api import Api
from ._cursors import BAD_CURSOR, cursor_for
from ._refusal import Refusal

Entry = TypeVar("Entry")
Search = Annotated[str, Query(max_length=1000, description="A part of a name")]


def page_of(
    api: Api, entries: Sequence[Entry], cursor: str | None, size: int
) -> tuple[Sequence[Entry], str | None]:
    """With the cursor of the next."""
    position = api.position(cursor) or "0"
    if not (position.isdecimal() and len(position) < 10):
        raise Refusal(422, BAD_CURSOR, field="cursor")
    end = int(position) + size
    return entries[int(position) : end], cursor_for(str(end) if end < len(entries) else None)
