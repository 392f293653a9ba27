"""What somebody with access to the data folder or the stack can do for accounts."""

import secrets

from .. import audit
from ..backends import Home, Role, new_id, retrying
from ..judge import BadInput
from . import _links as links
from . import _tokens as tokens
from ._users import User, find_by_login, new_user


def create_token(
    home: Home, role: Role | None, login: str | None, name: str, username: str | None = None
) -> str:
    """For the account with that login, or else for a new one, which may be given a username."""
    store = home.store

    def create() -> str:
        if login:
            user = _named(home, login)
            if role not in (None, user.role):
                raise BadInput(
                    f"{login} has the role {user.role}, and a token has its user's role."
                )
            writes = audit.record(store, audit.OPERATOR, "token.create", user.subject)
        else:
            given = role or Role.LEARNER
            called = username or f"{given}-{secrets.token_hex(4)}"
            user, writes = new_user(store, new_id(), called, None, given, actor=audit.OPERATOR)
        secret, token = tokens.issue(user, "api", name, days=None)
        store.commit([*writes, *token.saved()])
        return secret

    return retrying(create)  # a running server writes to the audit log too


def create_reset_link(home: Home, login: str) -> str:
    def create() -> str:
        user = _named(home, login)
        address, _, write = links.reset_link(home, user)
        event = audit.record(home.store, audit.OPERATOR, "user.reset-link", user.subject)
        home.store.commit([write, *event])
        return address

    return retrying(create)


def _named(home: Home, login: str) -> User:
    if user := find_by_login(home.store, login):
        return user
    raise BadInput(f"There is no user called {login!r}.")
