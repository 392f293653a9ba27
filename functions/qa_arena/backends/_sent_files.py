"""A file in a request's body, and the pieces of one that is too large for a request."""

import codecs
from datetime import datetime, timedelta
from typing import Annotated, Protocol

from pydantic import BaseModel, Field

from ..language import Phrase
from ._api import Api
from ._base64 import from_base64
from ._bodies import Body
from ._home import Home
from ._ids import new_id, now
from ._rates import Rate
from ._refusal import Refusal
from ._store import Key, Record, delete, overwrite

_MOST_PIECES = 20
_PIECES_LAST = timedelta(days=1)
_PIECES = Rate("pieces", 1000, 3600)

_IN_FILE = Phrase("{file}: {why}", "{file}: {why}")
_TWO_CONTENTS = Phrase("Give its content in one way only.", "내용은 한 가지 방식으로만 보내세요.")
_LOST_PIECE = Phrase(
    "One of its pieces is not there, or was used. Send it again.",
    "조각 하나가 없거나 이미 쓰였습니다. 다시 보내세요.",
)


class Keeper(Protocol):
    """What pieces are sent to, such as a project. They go when it does."""

    @property
    def partition(self) -> str: ...

    @property
    def folder(self) -> str: ...


class SentFile(Body):
    name: Annotated[str, Field(min_length=1, max_length=500)]
    text: str = ""
    base64: Annotated[str, Field(description="Its bytes, instead of `text`")] = ""
    pieces: Annotated[
        list[Annotated[str, Field(pattern="^[0-9a-f]{32}$")]],
        Field(max_length=_MOST_PIECES, description="Bytes that were sent before the rest"),
    ] = []

    def content(self, home: Home, keeper: Keeper, field: str = "file") -> bytes:
        """`field` is where the request has it."""
        try:
            return b"".join(self._parts(home, keeper))
        except Refusal as refusal:
            why = _IN_FILE.fill(file=self.name, why=refusal.detail)
            raise Refusal(422, why, field=field) from None

    def content_to_read(self, home: Home, keeper: Keeper, field: str = "file") -> bytes:
        """Text is marked as UTF-8, whatever encoding it declares or a reader would guess."""
        is_all_text = self.text and not self.pieces and not self.text.startswith("\ufeff")
        return (codecs.BOM_UTF8 if is_all_text else b"") + self.content(home, keeper, field)

    def _parts(self, home: Home, keeper: Keeper) -> list[bytes]:
        if self.text and self.base64:
            raise Refusal(422, _TWO_CONTENTS)
        if not all(home.store.get(_Piece, _key(keeper, one)) for one in self.pieces):
            raise Refusal(422, _LOST_PIECE)
        rest = self.text.encode() if self.text else from_base64(self.base64, field="")
        return [*(home.blobs.need(f"{_folder(keeper, p)}/bytes") for p in self.pieces), rest]

    def drop_pieces(self, home: Home, keeper: Keeper) -> None:
        """Once what they were for is committed."""
        for piece in self.pieces:
            _drop(home, keeper, piece)


class NewPiece(Body):
    base64: Annotated[str, Field(min_length=1)]


class PieceReceipt(BaseModel):
    id: str


class _Piece(Record):
    sent_at: datetime


def keep_piece(api: Api, keeper: Keeper, body: NewPiece) -> PieceReceipt:
    home, store = api.home, api.home.store
    api.spend((_PIECES, api.caller.id))
    piece, content = new_id(), from_base64(body.base64, field="base64")
    for sort, old in store.query(_Piece, keeper.partition, "piece#", limit=20):
        if old.sent_at + _PIECES_LAST < now():
            _drop(home, keeper, sort.removeprefix("piece#"))
    home.blobs.put(f"{_folder(keeper, piece)}/bytes", content)
    store.commit([overwrite(_key(keeper, piece), _Piece(sent_at=now()))])
    return PieceReceipt(id=piece)


def _key(keeper: Keeper, piece: str) -> Key:
    return Key(keeper.partition, f"piece#{piece}")


def _folder(keeper: Keeper, piece: str) -> str:
    return f"{keeper.folder}/pieces/{piece}"


def _drop(home: Home, keeper: Keeper, piece: str) -> None:
    home.blobs.delete_below(_folder(keeper, piece))
    home.store.commit([delete(_key(keeper, piece))])
