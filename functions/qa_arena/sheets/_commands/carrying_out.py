"""Runs a sheet from a terminal, and tells of each verdict as it comes."""

import asyncio
import signal
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ... import terminal
from ...backends import Home, new_id, now
from ...judge import BadInput
from ...language import Language, Phrase
from .._baselines import Baselines
from .._case import Case
from .._counsel import StoredCounsel
from .._extra import NEEDS_THE_EXTRA, can_drive_a_browser
from .._kept_runs import KeptRuns
from .._planner import Planner
from .._result import VERDICTS, Result, Run
from .._site import Site
from . import options
from .reading import Loaded

_INDEPENDENT_JOBS = 4
_COLOURS = {"pass": "green", "fail": "bold red", "needs_review": "yellow", "error": "red"}
_TOTALS = Phrase(
    "{passed} passed, {fail} failed, {needs_review} to review, {error} in error.",
    "통과 {passed}, 실패 {fail}, 검토 필요 {needs_review}, 오류 {error}.",
)
_DROPPED = Phrase(
    "Rows that are no cases were left out: {count}. `qa-arena sheet read` lists them.",
    "케이스가 아닌 {count}건을 제외했습니다. `qa-arena sheet read`로 확인하세요.",
)
_EVIDENCE = Phrase("Evidence: {folder}", "증거: {folder}")
_UNREAD = Phrase(
    "`qa-arena sheet plan` lists the phrases that could not be read.",
    "읽지 못한 문구는 `qa-arena sheet plan`으로 볼 수 있습니다.",
)


def identity_of(loaded: Loaded) -> str:
    return str(loaded.path.resolve()) if loaded.path else loaded.sheet.name


@dataclass(frozen=True)
class Order:
    """What to run, and how."""

    loaded: Loaded
    url: str
    language: Language
    accounts: Path | None = None
    vocabulary: Path | None = None
    only: Sequence[str] = ()
    jobs: int | None = None
    timeout: float = 10
    is_headed: bool = False
    has_eyes: bool = False
    as_json: bool = False

    def carry_out(self, home: Home) -> Run:
        if not can_drive_a_browser():
            message = NEEDS_THE_EXTRA.say(self.language)
            terminal.fail(message, terminal.Exit.COULD_NOT_RUN, as_json=self.as_json)
        from .._browser.launching import NoBrowser
        from .._browser.running import Runner

        sheet, site, cases = self.loaded.sheet, self._site(), self._cases()
        run = Run(
            id=new_id(),
            sheet=sheet.name,
            url=site.url,
            rule_version=site.vocabulary.version,
            started_at=now(),
        )
        kept = KeptRuns(home, identity_of(self.loaded))
        runner = Runner(
            site,
            Planner(site.vocabulary, sheet.cases),
            folder := kept.begin(run.id),
            jobs=self.jobs or (_INDEPENDENT_JOBS if site.vocabulary.independent else 1),
            counsel=StoredCounsel.of_file(home, sheet.name, site.vocabulary),
            baseline_of=Baselines(home, site.url).find,
            has_eyes=self.has_eyes,
            on_result=self._tell,
        )

        async def until_stopped() -> list[Result]:
            stop = asyncio.Event()
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
            return await runner.run(cases, stop, home.settings.chromium, self.is_headed)

        try:
            run.results = asyncio.run(until_stopped())
        except NoBrowser as trouble:
            message = trouble.reason.say(self.language)
            terminal.fail(message, terminal.Exit.COULD_NOT_RUN, as_json=self.as_json)
        kept.keep(run)
        if not self.as_json:
            self._sum_up(run, folder)
        return run

    def _site(self) -> Site:
        path = self.loaded.path
        return Site(
            options.checked_url(self.url),
            options.vocabulary_in(options.vocabulary_file(path, self.vocabulary)),
            options.accounts_in(self.accounts),
            self.timeout,
            folder=path.absolute().parent if path else None,
            private_files=[self.accounts.resolve()] if self.accounts else [],
        )

    def _cases(self) -> list[Case]:
        cases, wanted = self.loaded.sheet.cases, {one.casefold() for one in self.only}
        names = {name.casefold() for case in cases for name in (case.id, case.category)}
        if unknown := [one for one in self.only if one.casefold() not in names]:
            raise BadInput(f"No case has the id or the category {unknown[0]}.")
        if not cases:
            raise BadInput(f"{self.loaded.sheet.name} has no cases.")
        return [c for c in cases if not wanted or wanted & {c.id.casefold(), c.category.casefold()}]

    def _tell(self, result: Result) -> None:
        if self.as_json:
            return
        from rich.cells import set_cell_size
        from rich.text import Text

        console, reason = terminal.console(), result.explanation
        verdict = set_cell_size(VERDICTS[result.verdict].say(self.language), 14)
        name = " ".join(terminal.printable(f"{result.id} {result.title}").split())
        console.print(Text.assemble((verdict, _COLOURS[result.verdict]), name), soft_wrap=True)
        if reason.en:
            words = Text(terminal.printable(reason.say(self.language)), "dim")
            terminal.print_indented(console, words, 16)
        sys.stdout.flush()

    def _sum_up(self, run: Run, folder: Path) -> None:
        counts = {str(verdict): count for verdict, count in run.counts.items()}
        print("\n" + _TOTALS.say(self.language, passed=counts.pop("pass"), **counts))
        if dropped := len(self.loaded.sheet.dropped):
            print(_DROPPED.say(self.language, count=dropped))
        print(_EVIDENCE.say(self.language, folder=folder))
        if any(
            one.outcome in ("unread", "not_reached") for r in run.results for one in r.assertions
        ):
            print(_UNREAD.say(self.language))
