"""A page of a list, and the cursor that leads to the next."""

import base64
from collections.abc import Sequence
from typing import Annotated, Generic, Self, TypeVar

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import BaseModel

from ..language import Phrase
from ._refusal import Refusal

Entry = TypeVar("Entry")
Cursor = Annotated[
    str | None, Query(max_length=1000, description="`next_cursor` of the page before")
]
PageSize = Annotated[int, Query(ge=1, le=100)]

BAD_CURSOR = Phrase("This is not a cursor of ours.", "올바른 커서가 아닙니다.")


class Page(BaseModel, Generic[Entry]):
    items: list[Entry]
    next_cursor: str | None

    @classmethod
    def of(cls, rows: Sequence[tuple[str, Entry]], size: int) -> Self:
        """`rows` were read with a limit of `size + 1`, each with the position after it."""
        cursor = cursor_for(rows[size - 1][0]) if len(rows) > size else None
        return cls(items=[entry for _, entry in rows[:size]], next_cursor=cursor)


def cursor_for(position: str | None) -> str | None:
    return base64.urlsafe_b64encode(position.encode()).decode().rstrip("=") if position else None


def position_of(cursor: str | None) -> str | None:
    try:
        return base64.b64decode(f"{cursor}==", b"-_").decode() if cursor else None
    except ValueError:
        raise Refusal(422, BAD_CURSOR, field="cursor") from None
