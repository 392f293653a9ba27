"""Signs a case in before it begins. The runner decides who is signed in, and not the case."""

import contextlib
import re

from ...language import Phrase
from .._accounts import Account
from .._actions.sign_in import SignIn, sign_in_fields
from .._move import Stuck
from .._screen import Screen
from .stage import Stage

_MOST_FAILURES = 2
_REFUSES = re.compile(
    r"\b(?:invalid|incorrect|wrong|locked|failed|denied)\b|올바르지|일치하지|잘못|실패|잠겼",
    re.IGNORECASE,
)

_REFUSED = Phrase(
    "The app refused to sign {name} in. {words}", "앱이 {name}의 로그인을 거부했습니다. {words}"
)
_DID_NOT_TAKE = Phrase(
    "{name} could not be signed in. {why}", "{name}(으)로 로그인하지 못했습니다. {why}"
)
_NOT_SENT = Phrase("The form did not go.", "양식이 전송되지 않았습니다.")


class NoSession(Exception):
    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason.en)
        self.reason = reason


async def sign_in(stage: Stage, account: Account) -> None:
    site = stage.site
    # Until a password is known to be right, one case at a time tries it.
    is_known = account.username in site.accepted
    async with contextlib.nullcontext() if is_known else site.first_sign_in:
        if refusal := site.refusals.get(account.username):
            raise NoSession(refusal)
        if len(site.failed_sign_ins) >= _MOST_FAILURES:
            raise NoSession(site.failed_sign_ins[-1])
        if await _attempt(stage, account) and (why := await _attempt(stage, account)):
            site.failed_sign_ins.append(_DID_NOT_TAKE.fill(name=account.username, why=why))
            raise NoSession(site.failed_sign_ins[-1])
        site.accepted.add(account.username)
        site.failed_sign_ins.clear()
    stage.account, stage.typed_account = account, None
    stage.heals.clear()  # a banner over the sign-in form is no part of what the case tests
    stage.forget()


async def _attempt(stage: Stage, account: Account) -> Phrase | None:
    """Why it did not take, if the app neither accepted nor refused it."""
    writes, stage.begins_a_cause = stage.watch.writes, True
    try:
        await SignIn(
            username=account.username, password=f"{{{account.username}.password}}"
        ).perform(stage)
    except Stuck as stuck:
        return stuck.reason
    await stage.until(lambda screen: screen.lines and not sign_in_fields(screen))
    scene = stage.scene()
    if scene.server_error or (
        stage.watch.writes == writes and not _news(stage) and sign_in_fields(scene.now)
    ):
        await stage.page.goto(stage.site.sign_in_url or stage.site.url)
        stage.note_a_change()
        return scene.trouble or _NOT_SENT
    if refusal := refusal_in(stage, account):
        raise NoSession(refusal)
    return None


def refusal_in(stage: Stage, account: Account) -> Phrase | None:
    """Just after its password was sent. A refused one is never sent again: accounts get locked."""
    screen, news = stage.screen, _news(stage)
    complaints = [text for text in news if _REFUSES.search(text)]
    is_a_bare_complaint = complaints and _is_bare(screen)
    if not (sign_in_fields(screen) or screen.status >= 400 or is_a_bare_complaint):
        return None
    words = " ".join((complaints or news)[:2])[:300]
    stage.site.refusals[account.username] = _REFUSED.fill(name=account.username, words=words)
    return stage.site.refusals[account.username]


def _is_bare(screen: Screen) -> bool:
    """A dashboard may well list "Failed jobs", but it has a way to sign out or much else on it."""
    return len(screen.lines) < 8 and not any(
        re.search("out|아웃", one.name) for one in screen.controls
    )


def _news(stage: Stage) -> list[str]:
    scene = stage.scene()
    old = {line.text for line in scene.before.lines} if scene.before else set()
    return [
        line.text
        for line in [*scene.now.lines, *scene.fleeting]
        if line.text not in old and not line.is_replaced
    ]
