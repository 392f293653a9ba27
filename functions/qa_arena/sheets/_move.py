"""What a plan is made of: actions, which do something, and checks, which judge a screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from ..language import Phrase
from ._language.clause import Clause
from ._screen import Line, Screen
from ._target import Data

if TYPE_CHECKING:
    from ._browser.stage import Stage


class Stuck(Exception):
    """A step cannot be done on this screen. That is for a person to judge."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason.en)
        self.reason = reason


class Move(Data):
    # Sentences, and how the plan says them back. They are the tests and the docs of its rules.
    examples: ClassVar[dict[str, str]]

    @classmethod
    def read(cls, clause: Clause) -> Sequence["Move"] | None:
        raise NotImplementedError

    def said(self) -> Phrase:
        raise NotImplementedError

    def as_code(self) -> str | None:
        """For an exported test. None if plain Playwright has no such thing."""
        raise NotImplementedError


class Action(Move):
    # False for what only moves about, so that "save, and reload" is judged as a save.
    is_a_cause: ClassVar[bool] = True
    # Several such in a row are one cause: filling in a form.
    is_an_entry: ClassVar[bool] = False

    async def perform(self, stage: "Stage") -> None:
        raise NotImplementedError


class Finding(NamedTuple):
    outcome: Literal["met", "unmet", "unsure"]
    reason: Phrase = Phrase("", "")


MET = Finding("met")


def unmet(reason: Phrase, **values: object) -> Finding:
    return Finding("unmet", reason.fill(**values))


def unsure(reason: Phrase, **values: object) -> Finding:
    return Finding("unsure", reason.fill(**values))


@dataclass(frozen=True)
class Scene:
    """All that a check may go by."""

    now: Screen
    before: Screen | None = None  # just before the last action that could cause something
    earlier: Sequence[Screen] = ()  # each that the case passed through
    fleeting: Sequence[Line] = ()  # what came and went since that action
    long_gone: Sequence[Line] = ()  # and before it
    downloads: Sequence[str] = ()
    trouble: Phrase | None = None  # why the page is not healthy
    server_error: int = 0  # the status of an answer since that action, if it was 500 or more
    refusals: Sequence[str] = ()  # of what that action sent
    has_written: bool = False  # that action sent something to the server
    typed: Sequence[str] = ()  # in the whole case
    until_then: Sequence[Screen] = ()  # those before that action
    base_url: str = ""
    is_lenient: bool = False


_ALREADY_TRUE = Phrase(
    'It was already so before the step that should cause it. If it should stay so, write "still".',
    '원인이 되어야 할 단계 전에도 이미 그랬습니다. 유지되어야 한다면 "여전히"라고 쓰세요.',
)
_NOT_SO_BEFORE = Phrase(
    "It should stay so, but was not so before.", "유지되어야 하지만 전에는 그렇지 않았습니다."
)
_UNSETTLED = Phrase("The page never settled.", "페이지가 끝내 안정되지 않았습니다.")
SERVER_ERROR = Phrase(
    "The server answered with error {status}.", "서버가 {status} 오류로 응답했습니다."
)


class Check(Move):
    stays: bool = False  # it says that something is unchanged
    is_the_place: bool = False  # it only says where the next checks hold, and no step need cause it

    @property
    def is_an_absence(self) -> bool:
        return False

    @property
    def is_a_presence(self) -> bool:
        """It asks for something to be there, beyond the page that it is on."""
        return not (self.is_an_absence or self.is_the_place)

    @property
    def needs_a_cause(self) -> bool:
        """It is met only if the steps brought it about."""
        return self.is_a_presence and not self.stays

    def look_at(self, scene: Scene) -> Finding:
        raise NotImplementedError

    def was_true_before(self, scene: Scene, before: Screen) -> bool:
        return self._held_on(before, scene)

    def _held_on(self, screen: Screen, scene: Scene) -> bool:
        then = Scene(screen, base_url=scene.base_url, is_lenient=scene.is_lenient)
        return self.look_at(then).outcome == "met"

    def is_final(self, scene: Scene) -> bool:
        """Whether nothing that the page may yet do could undo its being met."""
        return False

    def judge(self, scene: Scene) -> Finding:
        """Its own finding, less all that could make a pass a false one."""
        finding = self.look_at(scene)
        if finding.outcome != "met":
            return finding
        if scene.now.status >= 500 or scene.server_error:
            return unsure(SERVER_ERROR, status=scene.server_error or scene.now.status)
        if not (scene.now.is_settled or self.is_final(scene)):
            return unsure(_UNSETTLED)
        must_have_been_so = self.stays and not self.is_an_absence and scene.until_then
        if must_have_been_so and not any(self._held_on(one, scene) for one in scene.until_then):
            return unsure(_NOT_SO_BEFORE)
        if not self.needs_a_cause:
            return unsure(scene.trouble) if scene.trouble else MET
        if scene.before and self.was_true_before(scene, scene.before):
            return unsure(_ALREADY_TRUE)
        return MET


def phrase(english: str, korean: str, **values: object) -> Phrase:
    return Phrase(english, korean).fill(**values)
