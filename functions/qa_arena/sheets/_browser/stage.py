"""What actions act through: it finds a control, with the first rungs of recovery."""

import re
from collections.abc import Awaitable, Callable, Collection, Sequence
from pathlib import Path

from playwright.async_api import Error, Locator, Page
from playwright.async_api import TimeoutError as TimedOut

from ...language import Phrase
from .._accounts import Account
from .._locating import CLICKABLE, controls_for, lines_called, nearly, plain
from .._move import Scene, Stuck
from .._result import Heal
from .._screen import Control, Line, Screen
from .._site import Site
from .._target import Target
from . import entering, going
from .health import refusals_in, server_error_in, trouble_of
from .launching import first_line
from .watch import Watch

_CLOSES = re.compile(
    r"close|dismiss|got it|no,? thanks|not now|later|skip|accept(?: all)?(?: cookies)?|[x×✕✖]|"
    r"닫기|나중에|.*보지 않기",
)

_MISSING = Phrase("{target} is not on the page.", "페이지에 {target}이(가) 없습니다.")
_AMBIGUOUS = Phrase(
    '{target} could mean {count} controls. Say which: "in the … row", "the first".',
    '{target}에 해당하는 요소가 {count}개입니다. "… 행의", "첫 번째"처럼 지정하세요.',
)
_SNAPPED = Phrase(
    '{target} is not there, so "{name}" was used.', '{target} 대신 "{name}"을(를) 사용했습니다.'
)
_DID_NOT_TAKE = Phrase(
    '"{name}" did not keep the choice.', '"{name}"에 선택이 반영되지 않았습니다.'
)
_DISABLED = Phrase('"{name}" is disabled.', '"{name}"이(가) 비활성 상태입니다.')
_COVERED = Phrase('Something covers "{name}".', '무언가가 "{name}"을(를) 가리고 있습니다.')
_UNCOVERED = Phrase('What covered "{name}" was closed.', '"{name}"을(를) 가리던 창을 닫았습니다.')
_CANNOT = Phrase('It cannot be done to "{name}": {why}', '"{name}"에 할 수 없는 동작입니다: {why}')
_INERT = Phrase(
    '"{name}" is only text, and clicking it did nothing.',
    '"{name}"은(는) 텍스트일 뿐이며 클릭해도 반응이 없습니다.',
)
_NO_FILE = Phrase("{file} is not in the sheet's folder.", "시트 폴더에 {file} 파일이 없습니다.")


class Stage:
    def __init__(self, watch: Watch, site: Site) -> None:
        self.watch, self.site = watch, site
        self.screen = Screen(url="about:blank")
        self.account: Account | None = None  # that it is signed in as
        self.heals: list[Heal] = []
        self.step = ""  # the words that are being done
        self.begins_a_cause = False  # whether the next thing done is one
        self.is_an_entry = False
        self.own_account = ""  # the role that `{account.password}` stands for in this case
        self.typed_account: Account | None = None  # whose password was last typed
        self._is_stale = False  # a blank tab need not be looked at
        self._filled_form: tuple[object, ...] = ()
        self.forget()

    def forget(self) -> None:
        """What signing in showed is no part of the case."""
        self._before: Screen | None = None
        self._before_the_form: Screen | None = None  # which the last cause filled in or sent
        self.is_filling_in = False
        self._writes_before, self._screens_before = self.watch.writes, 0
        self.typed: list[str] = []  # in the open
        self._earlier: list[Screen] = []
        self._long_gone: list[Line] = []
        self._mishaps_before = [*self.watch.mishaps]
        self.watch.fleeting, self.watch.downloads = [], []

    @property
    def page(self) -> Page:
        return self.watch.page

    async def look(self, *, fully: bool = False) -> Screen:
        if self._is_stale or (fully and not self.screen.is_settled):
            self.screen, self._is_stale = await self.watch.look(fully=fully), False
            self._earlier.append(self.screen)
        return self.screen

    def note_a_change(self) -> None:
        self._is_stale = True

    async def until(self, is_there: Callable[[Screen], object]) -> Screen:
        """That something is not there is believed only of a settled page."""
        return self.screen if is_there(await self.look()) else await self.look(fully=True)

    async def accessibility_tree(self) -> str:
        """For a model. What a field for passwords holds is hidden wherever it came from."""
        for control in self.screen.controls:
            self.site.secrets.add(*control.values if "masked" in control.states else ())
        trees = [await frame.locator(":root").aria_snapshot() for frame in self.watch.frames]
        return "\n".join(trees)

    def scene(self) -> Scene:
        old = {(line.text, line.place) for line in self._before.lines} if self._before else set()
        noise, mishaps = self.site.vocabulary.noise, self.watch.mishaps
        return Scene(
            now=self.screen,
            before=self._before,
            earlier=[screen for screen in self._earlier if screen is not self.screen],
            fleeting=[one for one in self.watch.fleeting if (one.text, one.place) not in old],
            long_gone=self._long_gone,
            downloads=self.watch.downloads,
            trouble=trouble_of(self.screen, mishaps, self.site, is_signed_in=bool(self.account)),
            server_error=server_error_in(mishaps, self._mishaps_before, noise),
            refusals=refusals_in(mishaps, self._mishaps_before, noise),
            has_written=self.watch.writes > self._writes_before,
            typed=self.typed,
            until_then=self._earlier[: self._screens_before],
            base_url=self.site.url,
            is_lenient=self.site.vocabulary.lenient,
        )

    def begin_a_cause(self) -> None:
        if self.begins_a_cause:
            self._before_the_form = self._before if self.is_filling_in else None
            self.is_filling_in = self.is_an_entry
            self._before, self._mishaps_before = self.screen, [*self.watch.mishaps]
            self._writes_before, self._screens_before = self.watch.writes, len(self._earlier)
            self.watch.downloads = []
            self._let_notices_go()

    def begin_to_leave(self) -> None:
        """What a page that is loaded afresh has of a form, the app has kept."""
        self._before, self._before_the_form = self._before_the_form or self._before, None
        self.is_filling_in = False
        self._let_notices_go()
        self.note_a_change()

    def _let_notices_go(self) -> None:
        self._long_gone += self.watch.fleeting
        self.watch.fleeting = []

    def note_sign_out(self) -> None:
        self.account = None

    def accept_a_refusal(self) -> None:
        """The case expects to be turned away, so that is no sign of ill health."""
        self.watch.mishaps = [one for one in self.watch.mishaps if one.status not in (401, 403)]

    def heal(self, kind: str, detail: Phrase) -> None:
        self.heals.append(Heal.model_validate({"step": self.step, "kind": kind, "detail": detail}))

    async def find(self, target: Target, roles: Collection[str]) -> Control:
        def usable(screen: Screen) -> bool:
            found = self._candidates(screen, target, roles)
            return len(found) == 1 and found[0].states.isdisjoint({"disabled", "blocked"})

        found = self._candidates(await self.until(usable), target, roles)
        if len(found) == 1 and "blocked" in found[0].states:
            await self._uncover(found[0])
            found = self._candidates(await self.look(), target, roles)
        if not found and len(found := nearly(self.screen, target, roles)) == 1:
            self.heal("label", _SNAPPED.fill(target=target.said(), name=found[0].name))
        elif len(found) > 1 and self._candidates(self.screen, target, roles):
            raise Stuck(_AMBIGUOUS.fill(target=target.said(), count=len(found)))
        if len(found) != 1:
            raise Stuck(_MISSING.fill(target=target.said()))
        return found[0]

    def _candidates(self, screen: Screen, target: Target, roles: Collection[str]) -> list[Control]:
        found = controls_for(screen, target, roles)
        if "text" in roles:  # "Search" is the button, and not the field beside it
            found = [one for one in found if one.role in CLICKABLE] or found
        if not found and "text" in roles and not nearly(screen, target, roles):
            found = lines_called(screen, target)
        if len(found) > 1 and (own := self.in_the_filled_form(found)):
            return own  # the form's "Sign in", and not the menu's
        return found

    def in_the_filled_form(self, controls: Sequence[Control]) -> list[Control]:
        """Those nearest to the field that was last filled in, within its form."""
        screen = self.screen
        fields = [one for one in screen.controls if self._filled_form == _identity(screen, one)]
        form = screen.nearest(fields[0].box, "form") if len(fields) == 1 else None
        return [one for one in controls if form is not None and form in screen.around(one.box)]

    async def cleared(self, control: Control) -> Control:
        """The same control, with nothing over it."""
        if "blocked" not in control.states:
            return control
        await self._uncover(control)
        return await self.find(Target(label=control.name), (control.role,))

    async def _uncover(self, control: Control) -> None:
        ways_out = [
            one
            for one in self.screen.controls
            if one.role in CLICKABLE and "blocked" not in one.states
            if any(_CLOSES.fullmatch(plain(name)) for name in one.names)
        ]
        if ways_out:
            await self.attempt(ways_out[-1], lambda element: element.click())
        else:
            await self.page.keyboard.press("Escape")
        self.note_a_change()
        self.heal("overlay", _UNCOVERED.fill(name=control.name))

    async def act(self, control: Control, deed: Callable[[Locator], Awaitable[object]]) -> None:
        for state, reason in (("disabled", _DISABLED), ("blocked", _COVERED)):
            if state in control.states:
                raise Stuck(reason.fill(name=control.name))
        before = self.screen
        self.begin_a_cause()
        if not await self.attempt(control, deed):
            await self._uncover(control)
            target = Target(label=control.name)
            if not await self.attempt(await self.find(target, (control.role,)), deed):
                raise Stuck(_COVERED.fill(name=control.name))
        if control.role in ("field", "select", "checkbox", "radio"):
            self._filled_form = _identity(before, control)
        if control.role == "text" and (await self.look(fully=True)).text == before.text:
            raise Stuck(_INERT.fill(name=control.name))

    async def make_sure(self, control: Control, has_taken: Callable[[Control], bool]) -> None:
        """Of a choice that was just made, if its control is still there."""
        identity = self._filled_form

        def is_so(screen: Screen) -> bool:
            same = [one for one in screen.controls if _identity(screen, one) == identity]
            return len(same) != 1 or has_taken(same[0])

        if not is_so(await self.until(is_so)):
            raise Stuck(_DID_NOT_TAKE.fill(name=control.name))

    async def attempt(self, control: Control, deed: Callable[[Locator], Awaitable[object]]) -> bool:
        """False if something was in the way, and so nothing was done."""
        self.note_a_change()
        page = self.page
        try:
            await deed(self.watch.locator(control.box).describe(control.name))
        except TimedOut as error:
            if "waiting for scheduled navigations" in error.message:
                return True  # the next look waits for a slow page
            if "intercepts pointer events" in error.message:
                return False
            raise Stuck(_CANNOT.fill(name=control.name, why=first_line(error))) from None
        except Error as error:
            if not page.is_closed():
                raise Stuck(_CANNOT.fill(name=control.name, why=first_line(error))) from None
        return True

    async def type_into(self, control: Control, value: str) -> None:
        await entering.type_into(self, control, value)

    async def go(self, address: str) -> None:
        await going.go(self, address)

    async def go_to_sign_in(self) -> None:
        await going.go_to_sign_in(self)

    async def verify_route(self, asked: str) -> None:
        await going.verify_route(self, asked)

    def file_called(self, name: str) -> Path:
        folder = self.site.folder
        file = (folder / name).resolve() if folder else None
        is_inside = folder and file and file.is_relative_to(folder.resolve()) and file.is_file()
        if not (file and is_inside) or file in self.site.private_files:
            raise Stuck(_NO_FILE.fill(file=name))
        return file


def _identity(screen: Screen, control: Control) -> tuple[object, ...]:
    """What stays the same of a field from one look to the next."""
    row = screen.nearest(control.box, "row", "item")
    first = screen.lines_in(row)[:1] if row is not None else []
    return control.names, control.hints, *(line.text for line in first)
