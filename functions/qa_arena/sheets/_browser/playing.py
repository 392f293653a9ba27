"""Takes one case through its plan, with the last rungs of recovery."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from playwright.async_api import Error

from ...language import Phrase
from .._accounts import DEFAULT, account_for
from .._actions.answer import answer_in
from .._actions.click import Click
from .._actions.fill import Fill
from .._actions.go import Go
from .._actions.open import Open
from .._actions.press import Press
from .._actions.sign_in import SignIn, sign_in_fields
from .._checks.address import Address
from .._checks.dialog import Dialog
from .._checks.download import Download
from .._checks.page import Page
from .._checks.text import Text
from .._move import Action, Check, Finding, Move, Scene, Stuck
from .._plan import Part, Plan
from .._proof.tone import complains, complaints_in
from .._result import Assertion
from .._verdict import Story
from .going import Detour
from .launching import first_line
from .sessions import NoSession, refusal_in, sign_in
from .stage import Stage
from .watch import Frozen

if TYPE_CHECKING:
    from .._advice import Adviser

_REPAIRS = {"precondition": 1, "step": 2, "expected": 0}
_TURNS_AWAY = re.compile(
    r"\b40[134]\b|not found|forbidden|denied|permission|authori[sz]ed|not allowed|only|"
    r"(?:sign|log) ?-?in|권한|찾을 수 없|접근|로그인",
    re.IGNORECASE,
)

_UNREAD = Phrase(
    "No rule can read this. Reword it, or give its meaning in the vocabulary.",
    "읽을 수 있는 규칙이 없습니다. 고쳐 쓰거나 어휘 파일에 뜻을 적으세요.",
)
_FOR_A_PERSON = Phrase("This needs a person.", "사람이 확인해야 합니다.")
_UNMET = Phrase("The precondition is unmet. {why}", "사전 조건을 갖추지 못했습니다. {why}")
_NO_ACCOUNT = Phrase(
    'It must be signed in as "{who}", and no such account is given.',
    '"{who}"(으)로 로그인해야 하지만 그런 계정이 없습니다.',
)
_NOT_REACHED = Phrase("The case stopped before this.", "여기에 이르기 전에 케이스가 멈췄습니다.")
_DISMISSED = Phrase(
    'The browser asked "{question}", which no step answers. It was dismissed.',
    '브라우저가 "{question}"라고 물었지만 답하는 단계가 없어 닫았습니다.',
)
_REPAIRED = Phrase(
    "{why} A model had this done: {what}", "{why} 모델의 제안으로 다음을 했습니다: {what}"
)
_A_GUESS = Phrase(
    "A model chose this check, and the case's own words do not bear it out.",
    "모델이 고른 확인이며, 케이스의 문장만으로는 맞는지 알 수 없습니다.",
)
_EARLIER = Phrase(
    "It was so after an earlier step, and not at the end.",
    "앞 단계에서는 그랬지만 마지막에는 아닙니다.",
)
_TYPED_AS_WRITTEN = Phrase(
    '"{value}" was typed as it is written, but may describe a value. Put a value in quotes.',
    '"{value}"을(를) 그대로 입력했지만 값에 대한 설명일 수도 있습니다. 값은 따옴표로 감싸세요.',
)
_BROKE = Phrase("The browser could not go on: {why}", "브라우저가 계속할 수 없습니다: {why}")
_FROZEN = Phrase("The page stopped answering.", "페이지가 응답하지 않습니다.")


class Player:
    def __init__(self, stage: Stage, plan: Plan, adviser: "Adviser | None") -> None:
        self._stage, self._plan, self._adviser = stage, plan, adviser
        self.story = Story(heals=stage.heals)
        self._repairs_left = dict(_REPAIRS)
        self._last: Action | None = None
        self._reached = 0

    async def play(self) -> None:
        stage, story = self._stage, self.story
        try:
            await self._begin()
            for part in self._plan.parts:
                await self._play(part)
                self._reached += 1
        except Stuck as stuck:
            is_setup = any(one.source == "precondition" for one in self._rest[:1])
            stage.heal("stopped", _UNMET.fill(why=stuck.reason) if is_setup else stuck.reason)
        except NoSession as trouble:
            story.fault = trouble.reason
        except Frozen:
            story.fault = _FROZEN
        except Error as error:
            story.fault = _BROKE.fill(why=first_line(error))
        for part in self._rest:
            if part.source == "expected":
                story.note(Assertion(clause=part.text, outcome="not_reached", reason=_NOT_REACHED))
        is_assumed = any(part.is_assumed for part in self._plan.parts)
        story.rests_on_an_assumption = is_assumed and not any(
            one.is_a_presence for one in self._plan.checks
        )

    @property
    def _rest(self) -> list[Part]:
        return self._plan.parts[self._reached :]

    async def _begin(self) -> None:
        stage, plan = self._stage, self._plan
        account = account_for(stage.site.accounts, plan.account) if plan.account else None
        if plan.account and plan.needs_the_account and account is None:
            raise Stuck(
                _NO_ACCOUNT.fill(who="any user" if plan.account == DEFAULT else plan.account)
            )
        if account:
            await sign_in(stage, account)
            stage.own_account = account.username
            return
        first = next((part.moves for part in plan.parts if part.moves != []), None)
        knows_the_way = first and (isinstance(first[0], Go | SignIn) or _opens_sign_in(first[0]))
        if not knows_the_way:
            await stage.go("")

    async def _play(self, part: Part) -> None:
        self._stage.step = part.text
        if self._adviser and part.may_be_advised:
            await self._play_as_advised(part, self._adviser)
        else:
            await self._make(part, part.moves or [])
        if part.moves is None:
            why = (
                _FOR_A_PERSON
                if part.needs_a_person
                else part.obstacle or (self._adviser and self._adviser.trouble) or _UNREAD
            )
            if part.source != "expected":
                raise Stuck(why)
            await self._stage.look(fully=True)  # a person will look at this screen
            self.story.note(Assertion(clause=part.text, outcome="unread", reason=why))

    async def _play_as_advised(self, part: Part, adviser: "Adviser") -> None:
        done: list[Move] = []
        while advice := await adviser.plan(self._reached, part, done, self._stage):
            part.by, part.is_a_guess = "model", advice.is_a_guess
            await self._make(part, advice.moves)
            done += advice.moves
            if advice.is_whole:
                part.moves = done
                return

    async def _make(self, part: Part, moves: Sequence[Move]) -> None:
        later = [move for one in self._rest[1:] for move in one.moves or ()]
        for at, move in enumerate(moves):
            if isinstance(move, Action):
                await self._act(part, move, [*moves[at + 1 :], *later])
            elif isinstance(move, Check):
                await self._check(part, move)

    async def _act(self, part: Part, action: Action, later: Sequence[Move]) -> None:
        following = next((one for one in later if isinstance(one, Action)), None)
        try:
            await self._perform(action, following)
        except Stuck as stuck:
            if isinstance(stuck, Detour) and following is None and _expects_a_detour(later):
                self._stage.note_sign_out()
                self._stage.accept_a_refusal()
                return
            if not await self._repair(part, action, stuck):
                raise
        stage = self._stage
        if stage.watch.unasked_questions:
            # It may be just what the case wants to see, but nothing after it would be as written.
            question = stage.watch.unasked_questions.pop()
            looks = [isinstance(one, Text | Dialog) and not one.is_an_absence for one in later]
            if not all(looks):
                raise Stuck(_DISMISSED.fill(question=question[:150]))
        await self._mind_the_password(action)

    async def _perform(self, action: Action, following: Action | None) -> None:
        stage, last = self._stage, self._last
        goes_on = action.is_an_entry and last and last.is_an_entry and stage.is_filling_in
        stage.begins_a_cause, self._last = action.is_a_cause and not goes_on, action
        stage.is_an_entry = action.is_an_entry
        await stage.look()
        if answer_in(action) is None:
            stage.watch.take_answer()
        stage.watch.next_answer = answer_in(following)
        await action.perform(stage)
        await stage.look()

    async def _mind_the_password(self, action: Action) -> None:
        """A case that signs in by its own steps may be the first to have a password refused."""
        stage = self._stage
        if stage.typed_account and isinstance(action, SignIn | Click | Press):
            account, stage.typed_account = stage.typed_account, None
            is_new = account.username not in stage.site.accepted
            if is_new and not stage.account:
                await stage.until(lambda screen: not sign_in_fields(screen))
                if stage.watch.writes and refusal_in(stage, account) is None:
                    stage.site.accepted.add(account.username)

    async def _repair(self, part: Part, action: Action, stuck: Stuck) -> bool:
        if not (self._adviser and self._repairs_left[part.source]):
            return False
        self._repairs_left[part.source] -= 1
        stage = self._stage
        repair = await self._adviser.repair(self._reached, action, stuck.reason, stage)
        if repair is None:
            return False
        stage.heal("model", _REPAIRED.fill(why=stuck.reason, what=repair.action.said()))
        await self._perform(repair.action, None)
        # Opening a menu is no progress by itself, whatever the model says of it.
        if repair.comes_first or repair.has_revealed(action, await stage.look()):
            await self._perform(action, None)
        return True

    async def _check(self, part: Part, check: Check) -> None:
        stage = self._stage
        await stage.look()
        if isinstance(check, Download):
            await stage.watch.wait_for_a_download()
        if not (check.is_final(stage.scene()) and check.judge(stage.scene()).outcome == "met"):
            await stage.look(fully=True)
        outcome, reason = _finding(part, check, stage.scene())
        if outcome == "met" and isinstance(check, Text) and _expects_a_detour([check]):
            stage.accept_a_refusal()
        if outcome == "met" and (value := self._may_be_a_description(check)):
            outcome, reason = "unsure", _TYPED_AS_WRITTEN.fill(value=value)
        if part.source == "precondition":
            if check.model_copy(update={"stays": True}).judge(stage.scene()).outcome != "met":
                raise Stuck(reason)
            return
        assertion = Assertion(clause=part.text, check=check.said(), outcome=outcome, reason=reason)
        is_missed = outcome == "unmet" and not check.is_an_absence
        if is_missed and self._adviser and isinstance(check, Text):
            doubt = await self._adviser.doubt(check, stage)
            assertion.outcome, assertion.reason = ("unsure", doubt) if doubt else (outcome, reason)
        self.story.note(assertion)

    def _may_be_a_description(self, check: Check) -> str | None:
        """An app turns down the word "negative" too, so that refusal says nothing of numbers."""
        is_a_refusal = isinstance(check, Text) and (check.tone == "error" or complains(check.text))
        only_absences = not any(one.needs_a_cause for one in self._plan.checks)
        if not (is_a_refusal or only_absences or complaints_in(self._stage.scene())):
            return None
        fills = (one for one in self._plan.actions if isinstance(one, Fill) and one.is_bare_words)
        return next((one.value for one in fills), None)


def _finding(part: Part, check: Check, scene: Scene) -> Finding:
    finding = check.judge(scene)
    if part.is_a_guess and finding.outcome != "unsure":
        return Finding("unsure", _A_GUESS)
    if finding.outcome == "unmet" and part.is_not_last and not check.is_an_absence:
        # A list of results may follow the list of steps, and not say so.
        on_the_way = (Scene(one, base_url=scene.base_url) for one in scene.earlier)
        if any(check.look_at(one).outcome == "met" for one in on_the_way):
            return Finding("unsure", _EARLIER)
    return finding


def _opens_sign_in(move: Move) -> bool:
    return isinstance(move, Open) and move.is_the_sign_in_page


def _expects_a_detour(checks: Sequence[Move]) -> bool:
    """The case is about where the browser lands, or about being turned away."""
    return any(
        isinstance(one, Address | Page) or (isinstance(one, Text) and _TURNS_AWAY.search(one.text))
        for one in checks
        if isinstance(one, Check) and one.is_a_presence
    )
