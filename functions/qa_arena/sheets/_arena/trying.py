"""Runs a case on a page in a fresh context, which is told nothing of which page it has.

The page is handed to the browser from memory. So no port serves a bug's source, every variant has
the same address, and the fence can refuse every connection.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence
from functools import cache, partial

from playwright.async_api import Browser, Error, Route

from ...language import Language, Phrase
from .._browser.launching import NoBrowser, chromium, first_line
from .._browser.playing import Player
from .._browser.running import set_stage
from .._browser.stage import Stage
from .._browser.watch import Watch
from .._case import Case
from .._plan import Plan
from .._planner import Planner
from .._screen import Screen
from .._site import Site
from .._verdict import judged
from .._vocabulary import Vocabulary
from .app import APP_POLICY
from .showing import View, facts_of
from .trial import Attempt, BrowserTrouble, Trial

_ADDRESS = "http://app.invalid/"
_HEADERS = {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": APP_POLICY}
# Every run draws the same numbers, so that luck cannot fail a case on a bug alone.
_NO_CHANCE = """(() => {
  let state = 1;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  Math.random = next;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.forEach((_, at) => (bytes[at] = 256 * next()));
    return array;
  };
})();"""

_TOO_LONG = Phrase("It took over {seconds} seconds.", "{seconds}초를 넘겼습니다.")
_OUR_FAULT = Phrase("A fault in QA Arena: {what}", "QA Arena의 결함입니다: {what}")
_UNREAD = Phrase(
    "{clause}: No rule can read this. Reword it, with labels and texts in quotes.",
    "{clause}: 읽을 수 없는 문장입니다. 이름과 문구를 따옴표로 감싸 고쳐 쓰세요.",
)
_ELSEWHERE = Phrase(
    "The browser can reach only this app, and not {host}.",
    "브라우저는 이 앱에만 접속할 수 있고 {host}에는 접속할 수 없습니다.",
)


class _WatchedStage(Stage):
    """It keeps the last view of each step."""

    def __init__(self, watch: Watch, site: Site, language: Language) -> None:
        super().__init__(watch, site)
        self.views: list[View] = []
        self._language = language

    async def look(self, *, fully: bool = False) -> Screen:
        screen = await super().look(fully=fully)
        if self.views and self.views[-1].step == self.step:
            self.views.pop()
        self.views.append(View(self.step, facts_of(screen, self.watch.fleeting, self._language)))
        return screen


@contextlib.asynccontextmanager
async def attempts(
    program: str, cases: Sequence[Case], seconds: int, language: Language
) -> AsyncIterator[Attempt]:
    planner, by_id = Planner(Vocabulary(), cases), {case.id: case for case in cases}
    plan = cache(lambda id: planner.plan(by_id[id]))  # when it is due, so within the budget
    try:
        async with chromium(program, is_headed=False) as browser:
            yield lambda case, page: _attempt(browser, plan(case.id), page, seconds, language)
    except NoBrowser as error:
        raise BrowserTrouble(error.reason.say(language)) from None
    except Error as error:
        raise BrowserTrouble(f"The browser has stopped: {first_line(error)}") from None


async def _attempt(
    browser: Browser, plan: Plan, page: str, seconds: int, language: Language
) -> Trial:
    site = Site(_ADDRESS, allowed_hosts=[])
    bare, fence = await set_stage(browser, site, is_traced=False)
    stage, context = _WatchedStage(bare.watch, site, language), bare.watch.context
    player = Player(stage, plan, None)
    try:
        await context.add_init_script(_NO_CHANCE)
        await context.route(f"{_ADDRESS}**", partial(_serve, page))
        is_in_time = await _play(player, seconds)
    finally:
        fence.close()
        await context.close()
    if not browser.is_connected():
        raise BrowserTrouble("The browser has stopped.")
    verdict, _, reason = judged(player.story)
    if fence.blocked:
        verdict, reason = "needs_review", _ELSEWHERE.fill(host=fence.blocked[0])
    elif not is_in_time:
        verdict, reason = "needs_review", _TOO_LONG.fill(seconds=seconds)
    elif verdict == "needs_review" and (unread := [p for p in plan.unread if not p.needs_a_person]):
        # The usual advice is to write a vocabulary.
        reason = unread[0].obstacle or _UNREAD.fill(clause=unread[0].text)
    elif verdict == "needs_review" and reason.en.endswith("in the vocabulary."):
        reason = Phrase(*(f"{text.rpartition('. ')[0]}." for text in reason))  # a learner has none
    return Trial(verdict, reason.say(language), stage.views)


async def _play(player: Player, seconds: int) -> bool:
    try:
        async with asyncio.timeout(seconds):
            await player.play()
    except TimeoutError:
        return False
    except Exception as error:  # one odd case must not cost the whole grading
        player.story.fault = _OUR_FAULT.fill(what=type(error).__name__)
    return True


async def _serve(page: str, route: Route) -> None:
    is_the_page = route.request.url.partition("?")[0] == _ADDRESS
    body = page.encode(errors="replace") if is_the_page else b"Not found"
    with contextlib.suppress(Error):  # the case may have ended
        await route.fulfill(status=200 if is_the_page else 404, headers=_HEADERS, body=body)
