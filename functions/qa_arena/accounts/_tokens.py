"""People's sessions and API tokens."""

from typing import Literal

from ..backends import Caller, Key, Store, digest
from ._bearing import BearerToken
from ._users import User, find_user, partition_of

SESSION_DAYS = 30

Kind = Literal["session", "api"]


class Token(BearerToken):
    user_id: str
    kind: Kind
    epoch: int

    @property
    def keys(self) -> tuple[Key, Key]:
        return Key(f"token#{self.hash}"), _owned(self.user_id, self.id)

    def is_valid_for(self, user: User) -> bool:
        return self.epoch == _epoch(user, self.kind) and not self.has_expired


def issue(user: User, kind: Kind, name: str, days: int | None) -> tuple[str, Token]:
    return Token.issue("qa", name, days, user_id=user.id, kind=kind, epoch=_epoch(user, kind))


def authenticate(store: Store, secret: str) -> Caller | None:
    token = store.get(Token, Key(f"token#{digest(secret)}"))
    user = find_user(store, token.user_id) if token else None
    if token and user and token.is_valid_for(user):
        return Caller(user.id, user.role, token.id)
    return None


def find_token(store: Store, user_id: str, token_id: str) -> Token | None:
    return store.get(Token, _owned(user_id, token_id))


def tokens_of(store: Store, user_id: str) -> list[Token]:
    return [token for _, token in store.each(Token, partition_of(user_id), "token#")]


def _owned(user_id: str, token_id: str) -> Key:
    return Key(partition_of(user_id), f"token#{token_id}")


def _epoch(user: User, kind: Kind) -> int:
    return user.session_epoch if kind == "session" else user.token_epoch
