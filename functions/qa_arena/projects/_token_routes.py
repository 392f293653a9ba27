"""A project's tokens."""

from pydantic import BaseModel

from .. import accounts
from ..backends import Api, Refusal
from ..language import Phrase
from . import _tokens as tokens
from ._access import ProjectRoutes
from ._project import ProjectRole

_NO_SUCH_TOKEN = Phrase("The project has no such token.", "이 프로젝트에는 그런 토큰이 없습니다.")
_TOO_MANY = Phrase(
    f"The project has {accounts.MOST_TOKENS} tokens. Revoke one first.",
    f"프로젝트의 토큰이 이미 {accounts.MOST_TOKENS}개입니다. 먼저 하나를 폐기하세요.",
)


class NewProjectToken(accounts.NewToken):
    role: ProjectRole = ProjectRole.REPORTER


class ProjectTokenView(accounts.ApiToken):
    role: ProjectRole


class ProjectTokenList(BaseModel):
    items: list[ProjectTokenView]


def add_routes(api: Api) -> None:
    store, routes = api.home.store, ProjectRoutes(api)

    def valid_tokens() -> list[tokens.ProjectToken]:
        return [one for one in tokens.tokens_of(store, routes.project.id) if not one.has_expired]

    @routes.on("GET", "/tokens", ProjectRole.OWNER, people_only=True)
    def list_project_tokens(project: str) -> ProjectTokenList:
        """The project's tokens"""
        return ProjectTokenList(items=[*map(ProjectTokenView.model_validate, valid_tokens())])

    @routes.on("POST", "/tokens", ProjectRole.OWNER, people_only=True, status=201, creates=True)
    def create_project_token(project: str, body: NewProjectToken) -> accounts.IssuedToken:
        """Make a token that reaches only this project"""
        if len(valid_tokens()) >= accounts.MOST_TOKENS:
            raise Refusal(409, _TOO_MANY)
        secret, token = tokens.issue(routes.project, body.name, body.role, body.days)
        event = routes.audited(
            [], "project.token-create", new={"token": token.id, "role": token.role}
        )
        return accounts.hand_out(api, token, secret, event)

    @routes.on("DELETE", "/tokens/<token_id>", ProjectRole.OWNER, people_only=True)
    def revoke_project_token(project: str, token_id: str) -> accounts.Done:
        """Revoke one of the project's tokens"""
        if (token := tokens.find_token(store, routes.project, token_id)) is None:
            raise Refusal(404, _NO_SUCH_TOKEN)
        store.commit(
            routes.audited(token.revoked(), "project.token-revoke", old={"token": token.id})
        )
        return accounts.Done()
