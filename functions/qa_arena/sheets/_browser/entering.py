"""Types into a field. An account's password goes only where it belongs."""

import re
from typing import TYPE_CHECKING

from playwright.async_api import Locator

from ...language import Phrase
from .._accounts import account_for
from .._addresses import origin_of
from .._code import ACCOUNT_VALUE
from .._move import Stuck
from .._screen import Control

if TYPE_CHECKING:
    from .stage import Stage

_NO_ACCOUNT = Phrase('No account is given for "{who}".', '"{who}" 계정이 없습니다.')
_REFUSED_BEFORE = Phrase(
    "The app has refused the password of {name}, so it is not tried again.",
    "앱이 {name}의 비밀번호를 거부했으므로 다시 시도하지 않습니다.",
)
_ELSEWHERE = Phrase(
    "An account's password is typed only into the app's own password fields.",
    "계정 비밀번호는 앱 자체의 비밀번호 입력란에만 입력합니다.",
)


async def type_into(stage: "Stage", control: Control, value: str) -> None:
    value = _value(stage, value, control)
    if "masked" in control.states:
        stage.site.secrets.add(value)
        _mind_the_account(stage, value)
    else:
        stage.typed.append(value)
    if not (value or any(control.values)):
        return  # to leave it empty causes nothing
    if control.type == "number" and not re.fullmatch(r"-?\d*\.?\d*", value):
        await stage.act(control, lambda element: _type_by_key(element, value))
    else:
        await stage.act(control, lambda element: element.fill(value))


def _mind_the_account(stage: "Stage", password: str) -> None:
    """Whether the case names the account or spells out its password."""
    for account in stage.site.accounts:
        if account.password.get_secret_value() == password and account.username in stage.typed[-1:]:
            if account.username in stage.site.refusals:
                raise Stuck(_REFUSED_BEFORE.fill(name=account.username))
            stage.typed_account = account


def _value(stage: "Stage", value: str, control: Control) -> str:
    if not (found := ACCOUNT_VALUE.fullmatch(value)):
        return value
    who = stage.own_account if found[1] == "account" and stage.own_account else found[1]
    if (account := account_for(stage.site.accounts, who)) is None:
        raise Stuck(_NO_ACCOUNT.fill(who=who))
    if found[2] == "username":
        return account.username
    frame_url = stage.watch.url_of(control.box)
    if "masked" not in control.states or origin_of(frame_url) not in stage.site.own_origins:
        raise Stuck(_ELSEWHERE)
    return account.password.get_secret_value()


async def _type_by_key(element: Locator, value: str) -> None:
    """Playwright refuses to put letters into a field for numbers, which a person can try."""
    await element.clear()
    await element.press_sequentially(value)
