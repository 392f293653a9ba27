"""`/api/v1/auth`: getting in and out."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from .. import audit
from ..backends import Api, Body, Rate, Refusal, Role, Write, new_id, save
from ..language import Phrase
from . import _links as links
from . import _tokens as tokens
from ._passes import spend_pass
from ._reset_mail import order_reset_mail
from ._users import User, find_by_login, find_user, folded, new_user, still_exists
from ._views import Account, Done, Email, NewPassword, Secret, Session, Username

# The tight limit is for one address, so that a stranger cannot lock somebody out with it.
GUESSES = Rate("guesses", 10, 900)
_GUESSES_FROM_ANYWHERE = Rate("guesses-anywhere", 100, 900)
# A classroom shares one address.
_TRIES_FROM_AN_ADDRESS = Rate("tries", 300, 300)
_SIGN_UPS = Rate("sign-ups", 200, 3600)
_RESET_MAILS = Rate("reset-mails", 3, 3600)

_WRONG = Phrase("The name or the password is wrong.", "이름 또는 비밀번호가 올바르지 않습니다.")
_BY_INVITATION = Phrase("Sign-up is by invitation here.", "초대받은 사람만 가입할 수 있습니다.")
_NO_MAIL = Phrase(
    "This server sends no mail. Ask its admin for a link.",
    "이 서버는 메일을 보내지 않습니다. 관리자에게 링크를 요청하세요.",
)


class SignUp(Body):
    username: Username
    email: Email
    password: NewPassword
    code: Annotated[Secret | None, Field(description="From an invitation or the setup link")] = None


class SignIn(Body):
    login: Annotated[Secret, Field(description="An e-mail address or a username")]
    password: Secret


class ResetRequest(Body):
    email: Email


class Reset(Body):
    code: Secret
    password: NewPassword


def set_password(api: Api, user: User, password: str) -> list[Write]:
    return api.once("password", lambda: api.home.passwords.set(user.id, password))


def start_session(api: Api, user: User, writes: Sequence[Write]) -> Session:
    secret, token = tokens.issue(user, "session", "", tokens.SESSION_DAYS)
    api.home.store.commit([*writes, *token.saved()])
    return Session(token=secret, user=Account.model_validate(user))


def add_routes(api: Api) -> None:
    home, store = api.home, api.home.store

    @api.on("POST", "/api/v1/auth/sign-up", who="anyone", status=201)
    def sign_up(body: SignUp) -> Session:
        """Make an account, and sign in to it"""
        api.spend((_SIGN_UPS, api.address))
        role, writes = Role.LEARNER, []
        if body.code and (admission := spend_pass(store, body.code)):
            writes = [admission]
        elif body.code:
            link, spending = links.spend(store, body.code, "setup", "invitation")
            links.check_maker(store, link, link.role)
            role, writes = link.role, [spending]
        elif home.settings.sign_up != "open":
            raise Refusal(403, _BY_INVITATION)
        user, creating = new_user(store, api.once("id", new_id), body.username, body.email, role)
        writes += [*creating, *set_password(api, user, body.password)]
        return start_session(api, user, writes)

    @api.on("POST", "/api/v1/auth/sign-in", who="anyone")
    def sign_in(body: SignIn) -> Session:
        """Trade a password for a token"""
        user = find_by_login(store, body.login)
        account = user.id if user else folded(body.login)
        from_here = f"{account} {api.address}"
        # Counted before the check, or guesses sent side by side would all be let through.
        api.spend(
            (GUESSES, from_here),
            (_GUESSES_FROM_ANYWHERE, account),
            (_TRIES_FROM_AN_ADDRESS, api.address),
        )
        if not home.passwords.is_right(user.id if user else None, body.password) or user is None:
            raise Refusal(401, _WRONG)
        event = audit.record(store, user.id, "user.sign-in", user.subject)
        return start_session(api, user, [GUESSES.refill(from_here), still_exists(user), *event])

    @api.on("POST", "/api/v1/auth/sign-out", who=Role.LEARNER)
    def sign_out() -> Done:
        """Revoke the token that this request came with"""
        caller = api.caller
        if token := tokens.find_token(store, caller.id, caller.token_id):
            event = audit.record(store, caller.id, "user.sign-out", f"user:{caller.id}")
            store.commit([*token.revoked(), *event])
        return Done()

    @api.on("POST", "/api/v1/auth/reset-requests", who="anyone", status=202)
    def request_reset(body: ResetRequest) -> Done:
        """Have a link for a new password sent

        The answer is the same whether or not the address has an account.
        """
        if home.mail is None:
            raise Refusal(409, _NO_MAIL)
        api.spend((_RESET_MAILS, folded(body.email)), (_TRIES_FROM_AN_ADDRESS, api.address))
        store.commit(order_reset_mail(home, body.email, api.language))
        home.jobs.ring()
        return Done()

    @api.on("POST", "/api/v1/auth/reset", who="anyone")
    def reset_password(body: Reset) -> Session:
        """Choose a new password

        Every session and API token of the account ends.
        """
        link, spending = links.spend(store, body.code, "reset")
        user = find_user(store, link.user_id or "")
        if user is None or user.session_epoch != link.epoch:
            raise Refusal(403, links.SPENT, field="code")
        links.check_maker(store, link, user.role)
        user.session_epoch += 1
        user.token_epoch += 1
        event = audit.record(store, user.id, "user.password-reset", user.subject)
        password = set_password(api, user, body.password)
        return start_session(api, user, [spending, save(user.key, user), *password, *event])
