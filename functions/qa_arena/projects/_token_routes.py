"""A project's tokens."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from .. import accounts
from ..backends import Api, Body, Refusal
from ..language import Phrase
from . import _tokens as tokens
from ._access import ProjectRoutes
from ._project import ProjectRole

_MOST_TOKENS = 100
_NO_SUCH_TOKEN = Phrase("The project has no such token.", "이 프로젝트에는 그런 토큰이 없습니다.")
_TOO_MANY = Phrase(
    f"The project has {_MOST_TOKENS} tokens. Revoke one first.",
    f"프로젝트의 토큰이 이미 {_MOST_TOKENS}개입니다. 먼저 하나를 폐기하세요.",
)


class NewProjectToken(Body):
    name: Annotated[str, Field(pattern=r"\S", max_length=100)]
    role: ProjectRole = ProjectRole.REPORTER
    days: Annotated[int | None, Field(ge=1, le=3650, description="Null: it never expires")] = None


class ProjectTokenView(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: str
    name: str
    role: ProjectRole
    created_at: datetime
    expires_at: datetime | None


class ProjectTokenList(BaseModel):
    items: list[ProjectTokenView]


class IssuedProjectToken(BaseModel):
    id: str
    token: Annotated[str | None, Field(description="Shown once: null if the request is repeated")]


def add_routes(api: Api) -> None:
    store, routes = api.home.store, ProjectRoutes(api)

    def valid_tokens() -> list[tokens.ProjectToken]:
        return [token for token in tokens.tokens_of(store, routes.project.id) if token.is_valid]

    @routes.on("GET", "/tokens", ProjectRole.OWNER, people_only=True)
    def list_project_tokens(project: str) -> ProjectTokenList:
        """The project's tokens"""
        return ProjectTokenList(items=[*map(ProjectTokenView.model_validate, valid_tokens())])

    @routes.on("POST", "/tokens", ProjectRole.OWNER, people_only=True, status=201, creates=True)
    def create_project_token(project: str, body: NewProjectToken) -> IssuedProjectToken:
        """Make a token that reaches only this project"""
        if len(valid_tokens()) >= _MOST_TOKENS:
            raise Refusal(409, _TOO_MANY)
        secret, token, writes = tokens.issue(routes.project, body.name, body.role, body.days)
        writes = routes.audited(
            writes, "project.token-create", new={"token": token.id, "role": token.role}
        )
        answer, again = (IssuedProjectToken(id=token.id, token=shown) for shown in (secret, None))
        return api.create(writes, answer, again)

    @routes.on("DELETE", "/tokens/<token_id>", ProjectRole.OWNER, people_only=True)
    def revoke_project_token(project: str, token_id: str) -> accounts.Done:
        """Revoke one of the project's tokens"""
        if (token := tokens.find_token(store, routes.project, token_id)) is None:
            raise Refusal(404, _NO_SUCH_TOKEN)
        store.commit(
            routes.audited(tokens.revoke(token), "project.token-revoke", old={"token": token.id})
        )
        return accounts.Done()
