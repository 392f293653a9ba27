"""Accounts in the store."""

import unicodedata
from datetime import datetime

from .. import audit
from ..backends import (
    Api,
    Caller,
    Key,
    Record,
    Refusal,
    Role,
    Store,
    Write,
    delete,
    digest,
    now,
    save,
    unchanged,
)
from ..language import Phrase

USERNAME = r"^\w[\w.-]{0,49}$"
EMAIL = r"^[A-Za-z0-9.!#$%&'*+/=?^_`{|}~-]+@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*$"
_GONE = Phrase("This account no longer exists.", "삭제된 계정입니다.")
NO_SUCH_USER = Phrase("There is no such user.", "그런 사용자가 없습니다.")

_NAMES = "usernames"
_SUPER_ADMINS = Key("super-admins")
_NAME_TAKEN = Phrase("That name is taken.", "이미 사용 중인 이름입니다.")
_NAME_TOO_LONG = Phrase("That name is too long.", "이름이 너무 깁니다.")
_EMAIL_TAKEN = Phrase("That address has an account.", "이미 가입한 이메일 주소입니다.")
_LAST_SUPER_ADMIN = Phrase(
    "This is the last super-admin. Make another first.",
    "마지막 최고 관리자입니다. 먼저 다른 최고 관리자를 지정하세요.",
)
_ONLY_SUPER_ADMINS = Phrase(
    "Only a super-admin manages admins.", "관리자는 최고 관리자만 관리할 수 있습니다."
)


class User(Record):
    id: str
    username: str
    email: str | None
    role: Role
    created_at: datetime
    # Raising one of these ends every token of that kind at once.
    session_epoch: int = 0
    token_epoch: int = 0

    @property
    def key(self) -> Key:
        return _account_key(self.id)

    @property
    def subject(self) -> str:
        return f"user:{self.id}"


class _Pointer(Record):
    user_id: str


class _SuperAdmins(Record):
    ids: set[str] = set()


def partition_of(user_id: str) -> str:
    """Whatever is kept here goes when the person is erased."""
    return f"user#{user_id}"


def find_user(store: Store, user_id: str) -> User | None:
    return store.get(User, _account_key(user_id))


def calling_user(api: Api) -> User:
    if user := find_user(api.home.store, api.caller.id):
        return user
    raise Refusal(401, _GONE)


def require_user(store: Store, user_id: str) -> User:
    if user := find_user(store, user_id):
        return user
    raise Refusal(404, NO_SUCH_USER)


def still_exists(user: User) -> Write:
    """For a transaction that would otherwise bring back part of an erased person."""
    return unchanged(user.key, user)


def find_by_login(store: Store, login: str) -> User | None:
    """By e-mail address or by name."""
    return _pointed_at(store, _email_key(email_digest(login)) if "@" in login else _name_key(login))


def find_by_email_digest(store: Store, address: str) -> User | None:
    return _pointed_at(store, _email_key(address))


def email_digest(email: str) -> str:
    return digest(folded(email))


def users_by_name(
    store: Store, start: str, after: str | None, limit: int
) -> list[tuple[str, User]]:
    pointers = store.query(_Pointer, _NAMES, folded(start), after=after, limit=limit)
    found = ((name, find_user(store, pointer.user_id)) for name, pointer in pointers)
    return [(name, user) for name, user in found if user]


def new_user(
    store: Store, id: str, username: str, email: str | None, role: Role, *, actor: str | None = None
) -> tuple[User, list[Write]]:
    if not _name_key(username).fits():  # one character may fold into eighteen
        raise Refusal(422, _NAME_TOO_LONG, field="username")
    if store.get(_Pointer, _name_key(username)):
        raise Refusal(409, _NAME_TAKEN, field="username")
    if email and store.get(_Pointer, _email_key(email_digest(email))):
        raise Refusal(409, _EMAIL_TAKEN, field="email")
    user = User(id=id, username=username, email=email, role=role, created_at=now())
    return user, [
        save(user.key, user),
        *(save(key, _Pointer(user_id=user.id)) for key in _pointers_to(user)),
        *_count_super_admins(store, user.id, None, role),
        *audit.record(store, actor or user.id, "user.create", user.subject, new={"role": role}),
    ]


def change_role(store: Store, user: User, role: Role, *, actor: str, reason: str) -> list[Write]:
    old, user.role = user.role, role
    values = {"old": {"role": old}, "new": {"role": role}}
    return [
        save(user.key, user),
        *_count_super_admins(store, user.id, old, role),
        *audit.record(store, actor, "user.role", user.subject, reason=reason, **values),  # type: ignore[arg-type]
    ]


def remove_user(store: Store, user: User) -> list[Write]:
    return [
        delete(user.key, user),
        *map(delete, _pointers_to(user)),
        *_count_super_admins(store, user.id, user.role, None),
    ]


def has_super_admin(store: Store) -> bool:
    return store.get(_SuperAdmins, _SUPER_ADMINS) is not None


def may_manage(own: Role, role: Role) -> bool:
    """`role` is the one that the account has, or would get."""
    return own.includes(Role.SUPER_ADMIN if role.includes(Role.ADMIN) else Role.ADMIN)


def check_may_manage(caller: Caller, role: Role) -> None:
    if not may_manage(caller.role, role):
        raise Refusal(403, _ONLY_SUPER_ADMINS)


def folded(login: str) -> str:
    """Names that only look different are the same name."""
    return unicodedata.normalize("NFKC", login).strip().casefold()


def _count_super_admins(
    store: Store, user_id: str, old: Role | None, new: Role | None
) -> list[Write]:
    if (old is Role.SUPER_ADMIN) == (new is Role.SUPER_ADMIN):
        return []
    known = store.get(_SuperAdmins, _SUPER_ADMINS) or _SuperAdmins()
    known.ids ^= {user_id}
    if not known.ids:
        raise Refusal(409, _LAST_SUPER_ADMIN)
    return [save(_SUPER_ADMINS, known)]


def _pointers_to(user: User) -> list[Key]:
    emails = [_email_key(email_digest(user.email))] if user.email else []
    return [_name_key(user.username), *emails]


def _pointed_at(store: Store, key: Key) -> User | None:
    pointer = store.get(_Pointer, key)
    return find_user(store, pointer.user_id) if pointer else None


def _account_key(user_id: str) -> Key:
    """Apart from what is theirs, so that the right to write that is no right to change a role."""
    return Key(f"account#{user_id}")


def _name_key(username: str) -> Key:
    return Key(_NAMES, folded(username))


def _email_key(address: str) -> Key:
    """`address` is a digest."""
    return Key(f"email#{address}")
