"""What a team and its mentor write to each other: messages, files, and comments on files."""

from datetime import datetime

from pydantic import BaseModel

from ._documents import StoredFile
from ._event import Event
from ._records import Kept, Part, Round


class Promotion(BaseModel):
    round: str
    slot: str
    by: str
    at: datetime


class Post(Kept):
    round: str
    entry: str
    id: str
    by: str  # an account
    part: Part
    at: datetime
    text: str
    file: StoredFile | None = None
    reply_to: str | None = None
    promotions: list[Promotion] = []

    @property
    def sort(self) -> str:
        return f"post#{self.round}#{self.entry}#{self.id}"


def posts_in(event: Event, round: Round, entry_id: str) -> list[Post]:
    return sorted(event.each(Post, f"post#{round.key}#{entry_id}#"), key=lambda one: one.at)
