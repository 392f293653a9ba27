"""Runs the cases of a sheet, each in a fresh browser context, and gathers what they leave."""

import asyncio
import contextlib
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from playwright.async_api import Browser, Error

from ...backends import Home, digest
from ...language import Phrase
from .._addresses import route_of
from .._advice import Adviser
from .._baselines import Baselines, why_not_approvable
from .._case import Case
from .._plan import Plan
from .._planner import Planner
from .._result import NOTHING, Result, without_secrets
from .._site import Site
from .._verdict import Story, judged
from .evidence import Sighting, scrub_trace, sighting_of
from .launching import chromium, first_line, fresh_context
from .playing import Player
from .stage import Stage
from .watch import Frozen, Watch

_LONGEST_CASE_SECONDS = 600
_EVIDENCE_SECONDS = 30
_MOST_UNREACHABLE = 3

_CANCELLED = Phrase("The run was cancelled.", "실행이 취소됐습니다.")
_TOO_LONG = Phrase("The case took over ten minutes.", "케이스가 10분을 넘겼습니다.")
_OUR_FAULT = Phrase("A fault in QA Arena: {what}", "QA Arena의 결함입니다: {what}")
_NO_CONTEXT = Phrase("The browser has stopped: {why}", "브라우저가 멈췄습니다: {why}")
_DRIFTED = Phrase(
    "The screen is not the one that was approved. {why}", "승인된 화면과 다릅니다. {why}"
)


@dataclass
class Runner:
    home: Home
    site: Site
    planner: Planner
    rule: str  # the name under which a model's plans are kept
    folder: Path  # for evidence
    jobs: int = 1
    is_headed: bool = False
    has_eyes: bool = False
    on_result: Callable[[Result], None] = lambda _: None
    _results: dict[str, Result] = field(default_factory=dict)
    _unreachable: list[Phrase] = field(default_factory=list)

    async def run(self, cases: Sequence[Case], stop: asyncio.Event) -> list[Result]:
        """Every case gets a result. Raises `NoBrowser`."""
        planning = asyncio.create_task(asyncio.to_thread(lambda: [*map(self.planner.plan, cases)]))
        async with chromium(self.home.settings.chromium, is_headed=self.is_headed) as browser:
            plans = await planning
            self.site.secrets.add(*(one for plan in plans for one in plan.passwords))
            queue = enumerate(zip(cases, plans, strict=True), 1)
            stopped = asyncio.create_task(stop.wait())
            async with asyncio.TaskGroup() as group:
                for _ in range(min(self.jobs, len(cases))):
                    stopped.add_done_callback(group.create_task(self._work(browser, queue)).cancel)
            stopped.cancel()
        for case in cases:
            if case.id not in self._results:
                self._keep(self._result(case, Story(fault=_CANCELLED)))
        return [self._results[case.id] for case in cases]

    async def _work(self, browser: Browser, queue: Iterator[tuple[int, tuple[Case, Plan]]]) -> None:
        """The next case's context is made, and the last one's evidence taken, while a case runs."""
        ready, finishing = asyncio.create_task(self._stage(browser)), None
        try:
            for number, (case, plan) in queue:
                stage = await ready
                ready = asyncio.create_task(self._stage(browser))
                result = await self._play(stage, case, plan)
                if finishing:
                    await asyncio.shield(finishing)
                finishing = asyncio.create_task(self._finish(stage, result, number))
        finally:
            ready.cancel()
            if finishing:  # a case that ran keeps its result, even if the run is cancelled
                await asyncio.shield(finishing)

    async def _stage(self, browser: Browser) -> Stage | Phrase:
        try:
            context = await fresh_context(browser)
            # Whether a trace is wanted is known only at the end, and no case may be run twice.
            await context.tracing.start(snapshots=True)
            await (watch := Watch(context, self.site.patience, self.site.vocabulary.noise)).begin()
        except Error as error:
            return _NO_CONTEXT.fill(why=first_line(error))
        return Stage(watch, self.site)

    async def _play(self, stage: Stage | Phrase, case: Case, plan: Plan) -> Result:
        if not isinstance(stage, Stage):
            return self._result(case, Story(fault=stage))
        if len(self._unreachable) >= _MOST_UNREACHABLE and not self.site.was_reached:
            return self._result(case, Story(fault=self._unreachable[-1]))
        adviser = Adviser(self.home, self.planner, self.rule, case, plan, has_eyes=self.has_eyes)
        player, started = Player(stage, plan, adviser), time.monotonic()
        try:
            async with asyncio.timeout(_LONGEST_CASE_SECONDS):
                await player.play()
        except TimeoutError:
            player.story.fault = _TOO_LONG
        except Exception as error:  # one odd page must not cost the whole run
            player.story.fault = _OUR_FAULT.fill(what=repr(error)[:300])
        self.site.was_reached |= bool(stage.screen.lines)
        self._unreachable += [player.story.fault] if player.story.fault else []
        result = self._result(case, player.story)
        result.seconds = round(time.monotonic() - started, 3)
        result.used_a_model = adviser.was_heeded
        return result

    def _result(self, case: Case, story: Story) -> Result:
        return Result(
            id=case.id,
            title=case.title,
            category=case.category,
            hash=case.hash,
            **judged(story)._asdict(),
            assertions=story.assertions,
            heal_events=story.heals,
            is_finished=story.is_finished,
        )

    async def _finish(self, stage: Stage | Phrase, result: Result, number: int) -> None:
        if isinstance(stage, Stage):
            with contextlib.suppress(Error, Frozen, TimeoutError):
                async with asyncio.timeout(_EVIDENCE_SECONDS):
                    await self._gather(stage, result, self.folder / f"{number:04}")
            with contextlib.suppress(Error):
                await stage.watch.context.close()
        self._keep(result)

    async def _gather(self, stage: Stage, result: Result, folder: Path) -> None:
        def kept(name: str, content: bytes | None) -> str | None:
            if content is None:
                return None
            (folder / name).write_bytes(content)
            return str(folder / name)

        folder.mkdir(parents=True, exist_ok=True)
        evidence, is_held = result.evidence, result.verdict == "needs_review"
        evidence.console = stage.watch.console
        if result.verdict != "error":
            await stage.look(fully=is_held)
        evidence.url = stage.screen.url
        sighting = await sighting_of(stage, is_whole=result.verdict != "pass")
        evidence.screenshot = kept("screenshot.png", sighting.picture)
        evidence.text = kept("page.txt", sighting.text.encode(errors="replace"))
        if is_held and sighting.picture:
            result.fingerprint = self._fingerprint(stage, result, sighting)
            evidence.difference = kept(
                "difference.png", self._hold_to_baseline(result, sighting.picture)
            )
        if result.verdict != "pass":
            with tempfile.TemporaryDirectory() as private:
                await stage.watch.context.tracing.stop(path=(raw := Path(private, "trace.zip")))
                await asyncio.to_thread(scrub_trace, raw, folder / "trace.zip", self.site.secrets)
            evidence.trace = str(folder / "trace.zip")

    def _fingerprint(self, stage: Stage, result: Result, sighting: Sighting) -> str:
        """An approval is of one screen, reached in one way, with the same things in doubt."""
        scene = stage.scene()
        doubts = [(one.check.en, one.outcome) for one in result.assertions]
        heals = [(one.kind, one.detail.en) for one in result.heal_events]
        health = (scene.now.status, scene.now.is_settled, scene.server_error, scene.trouble is None)
        facts = [route_of(scene.now.url), health, sighting.steady_text, doubts, heals]
        return digest(self.site.secrets.hidden_in(repr(facts)))[:32]

    def _hold_to_baseline(self, result: Result, picture: bytes) -> bytes | None:
        """Gives a picture of the difference, if there is one."""
        baselines = Baselines(self.home, self.site.url)
        if why_not_approvable(result) or (baseline := baselines.find(result.hash)) is None:
            return None
        comparison = baselines.compare(baseline, result.fingerprint, picture)
        if comparison.is_the_same:
            result.verdict, result.reason, result.approval = "pass", NOTHING, baseline.approval
        else:
            result.reason = _DRIFTED.fill(why=result.reason)
        return comparison.difference

    def _keep(self, result: Result) -> None:
        self._results[result.id] = result = without_secrets(result, self.site.secrets)
        self.on_result(result)
