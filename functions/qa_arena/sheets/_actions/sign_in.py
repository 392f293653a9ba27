"""Signing in through the app's own form, as a step of a case."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from ...language import Phrase
from .. import _code
from .._language.clause import Clause, Setting
from .._locating import plain
from .._move import Action, Move, Stuck, phrase

if TYPE_CHECKING:
    from .._browser.stage import Stage

from collections.abc import Mapping

from .._language.data import PASSWORD, USERNAME, from_an_account, key_of
from .._screen import Control, Screen

SIGN_IN = "sign ?-?in|log ?-?(?:in|on)|로그인"

SIGN_IN_PAGE = rf"(?:\w+ )?(?:{SIGN_IN})"

_VERB = r"(?:(?:sign|log)s? ?-?in)"
_ANYBODY = (
    r"(?:valid|correct|registered|existing) (?:user|account|credentials|username and password)"
)
_ANYBODY += r"|(?:올바른|유효한|정상)(?: ?(?:계정|사용자|정보))?|credentials"
_NO_FORM = Phrase("There is no form to sign in with here.", "여기에는 로그인 양식이 없습니다.")


class SignIn(Action):
    do: Literal["sign_in"] = "sign_in"
    username: str = "{account.username}"
    password: str = "{account.password}"

    examples = {
        "Log in as admin": 'Sign in as "{admin.username}"',
        'Sign in with "kim" and "s3cret"': 'Sign in as "kim"',
        'Login with username "kim" and password "s3cret"': 'Sign in as "kim"',
        "Sign in with valid credentials": 'Sign in as "{account.username}"',
        "관리자 계정으로 로그인한다": 'Sign in as "{관리자.username}"',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        setting = clause.setting
        if found := clause.fits(
            rf"{_VERB} (?:as|with|using) (?:(?:{USERNAME}) )?{{text}} (?:with|and|/) "
            rf"(?:the )?(?:(?:{PASSWORD}) )?{{words}}",
            r"{text} ?/ ?{words}{로}로그인{한다}",
        ):
            password = setting.quotes.inside(found["words"])
            if password is None and " " in found["words"]:
                password = setting.data.take("password") or from_an_account(
                    found["words"], "password"
                )
            elif password is None and key_of(found["words"]) != "password":
                password = found["words"]
            if password is not None:
                return [cls(username=found["text"].value, password=password)]
        found = clause.fits(
            rf"{_VERB}(?: (?:as|with|using) {{name}})?", r"(?:{name}(?: 계정)?{로})?로그인{한다}"
        )
        return cls.of(found["name"].value if found.get("name") else "", setting) if found else None

    @classmethod
    def of(cls, who: str, setting: Setting) -> Sequence["SignIn"] | None:
        if isinstance(named := setting.data.named(who), Mapping):
            values = {key_of(name): value for name, value in named.items()}
            password = values.pop("password", None)
            is_whole = password is not None and values
            return (
                [cls(username=next(iter(values.values())), password=password or "")]
                if is_whole
                else None
            )
        is_anybody = re.fullmatch(rf"|{_ANYBODY}|(?:the )?(?:test )?data|테스트 ?데이터", who, re.I)
        if is_anybody or re.fullmatch(r"(?:\w+ )?credentials", who):
            username, password = (
                setting.data.take("username"),
                setting.data.take("password"),
            )
            if setting.data.has_loose_values and username is None and password is None:
                both = setting.data.take_several(2)
                return [cls(username=both[0], password=both[1])] if both else None
            if username is not None and password is not None:
                return [cls(username=username, password=password)]
            return [cls()] if is_anybody and username is None and password is None else None
        who = re.sub(r" (?:user|account)$", "", named or who, flags=re.IGNORECASE)
        if len(who.split()) > 2 or re.search(r"[{}]", who):
            return None
        return [cls(username=f"{{{who}.username}}", password=f"{{{who}.password}}")]

    def said(self) -> Phrase:
        return phrase('Sign in as "{name}"', '"{name}"(으)로 로그인', name=self.username)

    def as_code(self) -> str:
        return f"app.sign_in({_code.value(self.username)}, {_code.value(self.password)})"

    async def perform(self, stage: "Stage") -> None:
        await stage.go_to_sign_in()
        for position, value in enumerate((self.username, self.password)):
            if not (fields := sign_in_fields(await stage.look())):
                raise Stuck(_NO_FORM)
            await stage.type_into(await stage.cleared(fields[position]), value)
        buttons = [one for one in (await stage.look()).controls if one.role == "button"]
        named = [one for one in buttons if re.fullmatch(SIGN_IN, plain(one.name))]
        if chosen := stage.in_the_filled_form(named) or named[-1:]:
            await stage.act(chosen[0], lambda element: element.click())
        elif fields := sign_in_fields(stage.screen):
            await stage.act(fields[1], lambda element: element.press("Enter"))


def sign_in_fields(screen: Screen) -> tuple[Control, Control] | None:
    """The only field for a password, and the one before it."""
    fields = [
        one for one in screen.controls if one.role == "field" and "readonly" not in one.states
    ]
    secret = [n for n, field in enumerate(fields) if "masked" in field.states]
    return (fields[secret[0] - 1], fields[secret[0]]) if len(secret) == 1 and secret[0] else None
