"""`/api/v1/projects`: making, listing and removing them."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field

from .. import accounts, audit
from ..backends import (
    Api,
    Body,
    Cursor,
    NewPiece,
    Page,
    PageSize,
    PieceReceipt,
    Rate,
    Role,
    delete,
    keep_piece,
)
from . import _member_routes, _token_routes
from ._access import PROJECTS, ProjectRoutes
from ._members import Member, joined
from ._project import NAMES, Project, ProjectRole, find_project, new_project
from ._removal import REMOVAL

_CREATIONS = Rate("projects", 100, 24 * 3600)


class NewProject(Body):
    name: Annotated[str, Field(max_length=64)]


class ProjectView(BaseModel):
    id: str
    name: str
    role: Annotated[ProjectRole, Field(description="The caller's own")]
    created_at: datetime

    @classmethod
    def of(cls, project: Project, role: ProjectRole) -> "ProjectView":
        return cls(id=project.id, name=project.name, role=role, created_at=project.created_at)


def add_routes(api: Api) -> None:
    home, store, routes = api.home, api.home.store, ProjectRoutes(api)
    _member_routes.add_routes(api)
    _token_routes.add_routes(api)

    @routes.on("POST", "/pieces", ProjectRole.REPORTER, status=201)
    def send_piece(project: str, body: NewPiece) -> PieceReceipt:
        """Send the next piece of a file that is too large for one request. It lasts a day."""
        return keep_piece(api, routes.project, body)

    @api.on("GET", PROJECTS, who=Role.LEARNER)
    def list_projects(cursor: Cursor = None, page_size: PageSize = 50) -> Page[ProjectView]:
        """One's projects, by name. An admin sees them all."""
        after, limit = api.position(cursor), page_size + 1
        if api.caller.is_admin:
            everyones = store.query(Project, NAMES, after=after, limit=limit)
            views = [(sort, ProjectView.of(one, ProjectRole.OWNER)) for sort, one in everyones]
            return Page[ProjectView].of(views, page_size)
        own = store.query(Member, f"memberships#{api.caller.id}", after=after, limit=limit)
        page = Page[Member].of(own, page_size)
        # A removed project's members go a moment after it.
        found = ((find_project(store, member.project_name), member) for member in page.items)
        items = [ProjectView.of(p, m.role) for p, m in found if p and p.id == m.project_id]
        return Page[ProjectView](items=items, next_cursor=page.next_cursor)

    @api.on("POST", PROJECTS, who=Role.LEARNER, status=201, creates=True)
    def create_project(body: NewProject) -> ProjectView:
        """Make a project. The caller is its owner."""
        project, writes = new_project(store, body.name, api.caller.id)
        if user := accounts.find_user(store, api.caller.id):  # an operator is nobody
            writes += joined(project, user.id, ProjectRole.OWNER)
            writes += [accounts.still_exists(user), _CREATIONS.take(store, user.id)]
        return api.create(writes, ProjectView.of(project, ProjectRole.OWNER))

    @routes.on("GET", "", ProjectRole.VIEWER)
    def read_project(project: str) -> ProjectView:
        """A project, and the caller's role in it"""
        return ProjectView.of(routes.project, routes.role)

    @routes.on("DELETE", "", ProjectRole.OWNER, people_only=True, status=202)
    def remove_project(project: str) -> accounts.Done:
        """Remove a project with all that is in it"""
        doomed, actor = routes.project, api.caller.id
        event = audit.record(
            store, actor, "project.remove", doomed.subject, old={"name": doomed.name}
        )
        job = home.jobs.enqueue(REMOVAL, doomed.id, owner=doomed.id, lane="outbound")
        store.commit([delete(doomed.name_key, doomed), *job, *event])
        home.jobs.ring()
        return accounts.Done()
