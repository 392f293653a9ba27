"""`/api/v1/me`: one's own account and API tokens."""

from pydantic import BaseModel

from .. import audit
from ..backends import Api, Body, Refusal, Role, save
from ..language import Phrase
from . import _tokens as tokens
from ._bearing import MOST_TOKENS, ApiToken, IssuedToken, NewToken, hand_out
from ._erasure import erase
from ._sign_in_routes import GUESSES, set_password, start_session
from ._users import User, require_user, still_exists
from ._views import Account, Done, NewPassword, Secret, Session

_WRONG_PASSWORD = Phrase("The password is wrong.", "비밀번호가 올바르지 않습니다.")
_NO_SUCH_TOKEN = Phrase("There is no such token.", "그런 토큰이 없습니다.")
_TOO_MANY = Phrase(
    f"You have {MOST_TOKENS} tokens. Revoke one first.",
    f"토큰이 이미 {MOST_TOKENS}개입니다. 먼저 하나를 폐기하세요.",
)


class PasswordChange(Body):
    password: Secret
    new_password: NewPassword


class Farewell(Body):
    password: Secret


class ApiTokens(BaseModel):
    items: list[ApiToken]


def add_routes(api: Api) -> None:
    home, store = api.home, api.home.store

    def me() -> User:
        return require_user(store, api.caller.id)

    def me_by_password(password: str) -> User:
        """A stolen token alone must not be enough to take or destroy the account."""
        api.spend((GUESSES, api.caller.id))
        user = me()
        epoch = api.once("epoch", lambda: user.session_epoch)
        # Once, since Cognito has the new password by the time that a conflict shows.
        is_right = api.once("is_right", lambda: home.passwords.is_right(user.id, password))
        if not is_right or user.session_epoch != epoch:
            raise Refusal(403, _WRONG_PASSWORD, field="password")
        return user

    def api_tokens(user: User) -> list[tokens.Token]:
        own = tokens.tokens_of(store, user.id)
        return [token for token in own if token.kind == "api" and token.is_valid_for(user)]

    @api.on("GET", "/api/v1/me", who=Role.LEARNER)
    def read_me() -> Account:
        """The caller's account"""
        return Account.model_validate(me())

    @api.on("POST", "/api/v1/me/password", who=Role.LEARNER)
    def change_password(body: PasswordChange) -> Session:
        """Change one's password

        Every session ends, and the answer holds a new one. API tokens stay.
        """
        user = me_by_password(body.password)
        user.session_epoch += 1
        event = audit.record(store, user.id, "user.password-change", user.subject)
        password = set_password(api, user, body.new_password)
        return start_session(api, user, [save(user.key, user), *password, *event])

    @api.on("POST", "/api/v1/me/erasure", who=Role.LEARNER, status=202)
    def erase_me(body: Farewell) -> Done:
        """Erase one's account and submissions"""
        erase(home, me_by_password(body.password), actor=api.caller.id, reason="")
        return Done()

    @api.on("GET", "/api/v1/me/tokens", who=Role.LEARNER)
    def list_tokens() -> ApiTokens:
        """One's API tokens"""
        return ApiTokens(items=[*map(ApiToken.model_validate, api_tokens(me()))])

    @api.on("POST", "/api/v1/me/tokens", who=Role.LEARNER, status=201, creates=True)
    def create_token(body: NewToken) -> IssuedToken:
        """Make an API token"""
        user = me()
        if len(api_tokens(user)) >= MOST_TOKENS:
            raise Refusal(409, _TOO_MANY)
        secret, token = tokens.issue(user, "api", body.name, body.days)
        event = audit.record(store, user.id, "token.create", f"token:{token.id}")
        return hand_out(api, token, secret, [*event, still_exists(user)])

    @api.on("DELETE", "/api/v1/me/tokens/<token_id>", who=Role.LEARNER)
    def revoke_token(token_id: str) -> Done:
        """Revoke an API token"""
        if (token := tokens.find_token(store, api.caller.id, token_id)) is None:
            raise Refusal(404, _NO_SUCH_TOKEN)
        event = audit.record(store, api.caller.id, "token.revoke", f"token:{token.id}")
        store.commit([*token.revoked(), *event])
        return Done()
