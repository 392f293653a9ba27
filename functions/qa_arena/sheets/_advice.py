"""What a model adds to a plan. It answers in sentences that the rules read, and judges nothing."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from pydantic import BaseModel

from .. import model
from ..backends import digest
from ..language import Phrase
from ._case import Case
from ._checks.text import Text
from ._counsel import Counsel, Mending, Reading, Sentences, Task
from ._grounding import bears_out, is_on_the_screen
from ._move import Action, Check, Move
from ._plan import Part, Plan
from ._planner import Planner
from ._screen import Screen

if TYPE_CHECKING:
    from ._browser.stage import Stage

Reply = TypeVar("Reply", bound=BaseModel)

_MOST_ROUNDS, _MOST_SENTENCES = 6, 12
_LONGEST_TREE = 12_000

_SEEN = Phrase(
    'A model reads "{text}" in the screenshot, though the page has no such text.',
    '페이지에는 없는 "{text}"을(를) 모델이 스크린샷에서 읽었습니다.',
)


class Advice(NamedTuple):
    moves: Sequence[Move]
    is_whole: bool
    is_a_guess: bool


class Repair(NamedTuple):
    action: Action
    comes_first: bool

    def has_revealed(self, wanted: Action, screen: Screen) -> bool:
        return hasattr(wanted, "target") and is_on_the_screen(wanted, screen)


class Adviser:
    """Of one case. Each answer is kept, a useless one too, so that a rerun asks nothing."""

    def __init__(
        self, counsel: Counsel, planner: Planner, case: Case, plan: Plan, *, has_eyes: bool = False
    ) -> None:
        self._counsel, self._planner, self._case, self._has_eyes = counsel, planner, case, has_eyes
        self._secrets = {f"secret{n}": one for n, one in enumerate(plan.passwords, 1)}
        self._remembered: dict[str, str] | None = None
        self._rounds = 0
        self.was_heeded = False
        self.trouble: Phrase | None = None

    def fill_in(self, plan: Plan) -> None:
        """With what earlier runs planned, where that was whole."""
        for at, part in enumerate(plan.parts):
            if part.may_be_advised and (moves := self._remembered_moves(at, part)):
                part.moves, part.by = moves, "model"

    def _remembered_moves(self, at: int, part: Part) -> list[Move] | None:
        moves: list[Move] = []
        while kept := self._answers.get(f"plan {at} {len(moves)} {self._name(part)}"):
            reply = Sentences.model_validate_json(kept)
            if not (read := self._read(part, reply.sentences)):
                break
            moves += read
            if reply.is_whole or part.source == "expected":
                part.is_a_guess = not bears_out(part, moves, self._case)
                return moves
        return None

    async def plan(
        self, at: int, part: Part, done: Sequence[Move], stage: "Stage"
    ) -> Advice | None:
        self._rounds = self._rounds + 1 if done else 1
        if self._rounds > _MOST_ROUNDS:
            return None
        is_a_result = part.source == "expected"

        async def ask() -> Sentences | None:
            material = {"clause": part.text, "done": [move.said().en for move in done]}
            reply = await self._ask(
                Sentences, "expected" if is_a_result else "step", material, stage
            )
            if reply is None:
                return None
            moves = self._read(part, reply.sentences)
            is_sound = moves and (is_a_result or is_on_the_screen(moves[0], stage.screen))
            return reply if is_sound else Sentences(sentences=[], is_whole=True)

        reply = await self._once(f"plan {at} {len(done)} {self._name(part)}", Sentences, ask)
        if reply is None or not (moves := self._read(part, reply.sentences)):
            return None
        self.was_heeded = True
        is_a_guess = not bears_out(part, moves, self._case)
        return Advice(moves, reply.is_whole or is_a_result, is_a_guess)

    async def repair(self, at: int, action: Action, why: Phrase, stage: "Stage") -> Repair | None:
        material = {"clause": stage.step, "action": action.said().en, "trouble": why.en}
        question = f"repair {at} {digest(stage.site.secrets.hidden_in(action.said().en))[:12]}"
        reply = await self._once(
            question, Mending, lambda: self._ask(Mending, "repair", material, stage)
        )
        moves = reply and self._read(Part(source="step", text=""), reply.sentences[:1])
        if not (reply and moves and isinstance(moves[0], Action)):
            return None
        if not is_on_the_screen(moves[0], await stage.look()):
            return None
        self.was_heeded = True
        return Repair(moves[0], reply.comes_first)

    async def doubt(self, check: Text, stage: "Stage") -> Phrase | None:
        """It can turn a failure into a question for a person, and nothing into a pass."""
        from ._browser.evidence import sighting_of

        async def ask() -> Reading | None:
            picture = (await sighting_of(stage, is_whole=False)).picture
            material = {"text": stage.site.secrets.hidden_in(check.text)}
            return await self._send(Reading, "vision", material, picture) if picture else None

        if not self._has_eyes:
            return None
        reply = await self._once(f"vision {digest(check.text)[:12]}", Reading, ask)
        return _SEEN.fill(text=check.text) if reply and reply.is_visible else None

    def _name(self, part: Part) -> str:
        return digest(self._marked(part.text))[:12]  # a case that it repeats may have changed

    def _read(self, part: Part, sentences: Sequence[str]) -> list[Move] | None:
        source, kind = ("expected", Check) if part.source == "expected" else ("step", Action)
        readings = [self._planner.read(source, one, self._secrets) for one in sentences]  # type: ignore[arg-type]
        moves = [move for one in readings for move in one or ()]
        is_sound = all(readings) and len(sentences) <= _MOST_SENTENCES
        return moves if is_sound and all(isinstance(move, kind) for move in moves) else None

    @property
    def _answers(self) -> dict[str, str]:
        if self._remembered is None:
            self._remembered = self._counsel.answers_for(self._case)
        return self._remembered

    async def _once(
        self, question: str, kind: type[Reply], ask: Callable[[], Awaitable[Reply | None]]
    ) -> Reply | None:
        if kept := self._answers.get(question):
            return kind.model_validate_json(kept)
        if not self._counsel.has_a_model or (reply := await ask()) is None:
            return None
        self._answers[question] = reply.model_dump_json()
        self._counsel.keep(self._case, self._answers)
        return reply

    async def _ask(
        self, kind: type[Reply], task: Task, material: Mapping[str, object], stage: "Stage"
    ) -> Reply | None:
        screen, case = await stage.look(fully=True), self._case
        tree = await stage.accessibility_tree()
        material = {**material, "title": case.title, "steps": case.steps, "data": case.data}
        material |= {"url": screen.url, "page": tree[: _LONGEST_TREE * 2]}
        material |= {"about_the_app": brief} if (brief := self._planner.vocabulary.brief) else {}

        def hidden(value: object) -> object:
            if isinstance(value, list):
                return [hidden(one) for one in value]
            return stage.site.secrets.hidden_in(self._marked(str(value)))[:_LONGEST_TREE]

        return await self._send(kind, task, {name: hidden(one) for name, one in material.items()})

    def _marked(self, text: str) -> str:
        for name, password in sorted(self._secrets.items(), key=lambda one: -len(one[1])):
            text = text.replace(password, f"{{{name}}}") if len(password) > 3 else text
        return text

    async def _send(
        self,
        kind: type[Reply],
        task: Task,
        material: Mapping[str, object],
        picture: bytes | None = None,
    ) -> Reply | None:
        try:
            answer = await asyncio.to_thread(self._counsel.ask, task, material, picture)
        except model.ModelTrouble as trouble:
            self.trouble = trouble.reason
            return None
        return kind.model_validate_json(answer)
