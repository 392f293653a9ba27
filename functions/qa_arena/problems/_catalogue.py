"""Problems in the store. An edit makes a new version, and no version ever changes."""

import functools
import re
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, StrictInt

from .. import audit
from ..backends import Caller, Home, Key, Record, Refusal, Store, Write, delete, digest, now, save
from ..language import Phrase
from ._content import Content
from ._problem import MAX_SLUG, Difficulty, Kind, Problem


def _id_or_slug(name: object) -> object:
    """The union would report a fault for each of its members, under names that are no field's."""
    if type(name) is int or (isinstance(name, str) and len(name) <= MAX_SLUG):
        return name
    raise ValueError(Phrase("give a problem's id or slug", "문제의 id나 슬러그를 쓰세요"))


ProblemName = Annotated[
    StrictInt | Annotated[str, Field(max_length=MAX_SLUG)],
    BeforeValidator(_id_or_slug),
    Field(description="An id or a slug"),
]
Status = Literal["draft", "published", "archived"]
CheckStatus = Literal["PENDING", "PASSED", "FAILED", "ERROR"]

_ENTRIES = "problems"
_COUNTER = Key("counter#problems")
_NO_SUCH_PROBLEM = Phrase("There is no such problem.", "그런 문제가 없습니다.")
_NO_SUCH_VERSION = Phrase("There is no such version.", "그런 버전이 없습니다.")
_SLUG_TAKEN = Phrase("Another problem has this slug.", "이미 사용 중인 슬러그입니다.")
_SLUG_IS_FIXED = Phrase(
    "The slug cannot change after publishing: people have links to it.",
    "게시한 뒤에는 슬러그를 바꿀 수 없습니다.",
)


class Summary(BaseModel):
    version: int
    title: Phrase
    difficulty: Difficulty
    skills: list[str]
    tags: list[str]
    bugs: int
    is_private: bool = False
    kind: Kind = "code"

    @classmethod
    def of(cls, problem: Problem, version: int) -> "Summary":
        return cls(
            version=version,
            title=problem.title,
            difficulty=problem.difficulty,
            skills=list(problem.skills),
            tags=list(problem.tags),
            bugs=len(problem.bugs),
            is_private=problem.is_private,
            kind=problem.kind,
        )


class Entry(Record):
    id: int
    slug: str
    owner: str
    updated_at: datetime
    latest: Summary
    live: Summary | None = None  # the version that learners get
    is_archived: bool = False
    was_ever_listed: bool = False

    @property
    def key(self) -> Key:
        return Key(_ENTRIES, f"{self.id:09}")

    @property
    def subject(self) -> str:
        return f"problem:{self.id}"

    @property
    def status(self) -> Status:
        return "archived" if self.is_archived else "published" if self.live else "draft"

    @property
    def listed(self) -> Summary | None:
        """The version that is in the catalogue."""
        return None if self.is_archived or not self.live or self.live.is_private else self.live

    def is_managed_by(self, caller: Caller) -> bool:
        return caller.is_admin or caller.id == self.owner


class CheckState(BaseModel):
    id: str
    status: CheckStatus
    findings: str | None = None  # the name of their blob


class Publishing(BaseModel):
    """Somebody is waiting for the check, to publish."""

    actor: str
    reason: str


class Version(Record):
    problem_id: int
    number: int
    digest: str
    author: str
    created_at: datetime
    check: CheckState | None = None
    publishing: Publishing | None = None

    @property
    def key(self) -> Key:
        return _version_key(self.problem_id, self.number)


class _Number(Record):
    value: int = 0


class _Stored(Record):
    content: Content


def entries(store: Store) -> list[Entry]:
    return [entry for _, entry in store.each(Entry, _ENTRIES)]


def find_entry(store: Store, name: int | str) -> Entry | None:
    if isinstance(name, str) and not re.fullmatch(r"[0-9]{1,9}", name):
        pointer = store.get(_Number, _slug_key(name.lower()))
        name = pointer.value if pointer else 0
    return store.get(Entry, Key(_ENTRIES, f"{int(name):09}"))


def require_entry(store: Store, name: int | str) -> Entry:
    if entry := find_entry(store, name):
        return entry
    raise Refusal(404, _NO_SUCH_PROBLEM)


def once_published_entry(store: Store, name: int | str) -> Entry:
    """It may be archived. A draft or a private one is not admitted to exist."""
    entry = require_entry(store, name)
    if entry.live is None or entry.live.is_private:
        raise Refusal(404, _NO_SUCH_PROBLEM)
    return entry


def visible_entry(store: Store, name: int | str) -> tuple[Entry, Summary]:
    """A problem that learners can see, and its live version."""
    entry = require_entry(store, name)
    if entry.listed is None:
        raise Refusal(404, _NO_SUCH_PROBLEM)
    return entry, entry.listed


def managed_entry(store: Store, name: int | str, caller: Caller) -> Entry:
    """An author sees the answers to their own problems only."""
    entry = require_entry(store, name)
    if not entry.is_managed_by(caller):
        raise Refusal(404, _NO_SUCH_PROBLEM)
    return entry


def require_version(store: Store, problem_id: int, number: int) -> Version:
    if version := store.get(Version, _version_key(problem_id, number)):
        return version
    raise Refusal(404, _NO_SUCH_VERSION)


def is_as_bundled(store: Store, problem_id: int, number: int) -> bool:
    """An admin's edit of a bundled problem has answers that are not public."""
    return require_version(store, problem_id, number).author == audit.SYSTEM


def read_content(home: Home, version: Version) -> Content:
    return _Stored.model_validate_json(home.blobs.need(f"problems/{version.digest}")).content


@functools.lru_cache(64)
def read_problem(home: Home, problem_id: int, number: int) -> Problem:
    return read_content(home, require_version(home.store, problem_id, number)).to_problem()


def digest_of(content: Content) -> str:
    return digest(_Stored(content=content).model_dump_json())


def create(home: Home, content: Content, actor: str) -> tuple[Entry, list[Write]]:
    """The entry is left for the caller to save, and the event to record."""
    counter = home.store.get(_Number, _COUNTER) or _Number()
    counter.value += 1
    summary = Summary.of(content.to_problem(), 1)
    entry = Entry(
        id=counter.value, slug=content.slug, owner=actor, updated_at=now(), latest=summary
    )
    claim = _claim_slug(home.store, entry)
    return entry, [save(_COUNTER, counter), claim, _store_version(home, entry, content, actor)]


def revise(home: Home, entry: Entry, content: Content, actor: str) -> list[Write]:
    """Likewise."""
    writes = []
    if content.slug != entry.slug:
        if entry.live:
            raise Refusal(422, _SLUG_IS_FIXED, field="slug")
        writes.append(delete(_slug_key(entry.slug)))
        entry.slug = content.slug
        writes.append(_claim_slug(home.store, entry))
    entry.latest = Summary.of(content.to_problem(), entry.latest.version + 1)
    return [*writes, _store_version(home, entry, content, actor)]


def saved(
    store: Store, old: Entry | None, entry: Entry, actor: str, action: str, reason: str = ""
) -> list[Write]:
    """The entry, with the event that says how it changed."""
    entry.updated_at = now()
    entry.was_ever_listed |= entry.listed is not None
    before, after = (
        one and {"status": one.status, "version": one.latest.version, "live": _live_version(one)}
        for one in (old, entry)
    )
    event = audit.record(store, actor, action, entry.subject, old=before, new=after, reason=reason)  # type: ignore[arg-type]
    return [save(entry.key, entry), *event]


def _live_version(entry: Entry) -> int | None:
    return entry.live.version if entry.live else None


def _claim_slug(store: Store, entry: Entry) -> Write:
    if store.get(_Number, _slug_key(entry.slug)):
        raise Refusal(409, _SLUG_TAKEN, field="slug")
    return save(_slug_key(entry.slug), _Number(value=entry.id))


def _store_version(home: Home, entry: Entry, content: Content, actor: str) -> Write:
    version = Version(
        problem_id=entry.id,
        number=entry.latest.version,
        digest=digest_of(content),
        author=actor,
        created_at=now(),
    )
    home.blobs.put(
        f"problems/{version.digest}", _Stored(content=content).model_dump_json().encode()
    )
    return save(version.key, version)


def _slug_key(slug: str) -> Key:
    return Key(f"slug#{slug}")


def _version_key(problem_id: int, number: int) -> Key:
    return Key(f"problem#{problem_id}", f"version#{number:06}")
