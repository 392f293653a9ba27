"""A project, and where its things are kept."""

import re
import unicodedata
from datetime import datetime

from .. import audit
from ..backends import (
    Key,
    Ranked,
    Record,
    Refusal,
    Store,
    Write,
    new_id,
    now,
    retrying,
    save,
    unchanged,
)
from ..language import Phrase

NAMES = "projects"
NO_SUCH_PROJECT = Phrase(
    "There is no project called {name}, or you are not a member of it.",
    "{name} 프로젝트가 없거나, 그 프로젝트의 구성원이 아닙니다.",
)

_NAME = re.compile(r"\w[\w.-]{0,63}")
_BAD_NAME = Phrase(
    "A project's name has up to 64 letters, digits, dots, hyphens and underscores.",
    "프로젝트 이름은 글자, 숫자, 점, 하이픈, 밑줄로 64자까지 쓸 수 있습니다.",
)
_NAME_TAKEN = Phrase(
    "A project called {name} exists. Ask its owner to add you, or choose another name.",
    "{name} 프로젝트가 이미 있습니다. 소유자에게 추가를 요청하거나 다른 이름을 쓰세요.",
)


class ProjectRole(Ranked):
    """Each may do all that the ones before it may."""

    VIEWER = "viewer"
    REPORTER = "reporter"
    TESTER = "tester"
    OWNER = "owner"


class Project(Record):
    id: str
    name: str
    created_at: datetime

    @property
    def name_key(self) -> Key:
        return _name_key(self.name)

    @property
    def partition(self) -> str:
        """Whatever is kept here, or among the blobs in `folder`, goes when the project does."""
        return partition_of(self.id)

    @property
    def folder(self) -> str:
        return folder_of(self.id)

    @property
    def subject(self) -> str:
        return f"project:{self.id}"

    def key(self, sort: str) -> Key:
        return Key(self.partition, sort)

    def still_exists(self) -> Write:
        return unchanged(self.name_key, self)


def partition_of(project_id: str) -> str:
    return f"project#{project_id}"


def folder_of(project_id: str) -> str:
    return f"projects/{project_id}"


def find_project(store: Store, name: str) -> Project | None:
    return store.get(Project, _name_key(name))


def checked_name(name: str) -> str:
    name = unicodedata.normalize("NFKC", name)
    if not _NAME.fullmatch(name):
        raise Refusal(422, _BAD_NAME, field="name")
    return name


def new_project(store: Store, name: str, actor: str) -> tuple[Project, list[Write]]:
    project = Project(id=new_id(), name=checked_name(name), created_at=now())
    if find_project(store, project.name):
        raise Refusal(409, _NAME_TAKEN.fill(name=project.name), field="name")
    event = audit.record(store, actor, "project.create", project.subject, new={"name": name})
    return project, [save(project.name_key, project), *event]


def find_or_create(store: Store, name: str) -> Project:
    """For an operator. It has no members, so a server shows it to admins alone."""

    def attempt() -> Project:
        while (project := find_project(store, name)) is None:
            store.commit(new_project(store, name, audit.OPERATOR)[1])
        return project

    try:
        return retrying(attempt)
    except Refusal:
        if project := find_project(store, name):  # another shard was a moment ahead
            return project
        raise


def _name_key(name: str) -> Key:
    return Key(NAMES, unicodedata.normalize("NFKC", name).casefold())
