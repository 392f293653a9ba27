"""Takes an upload in. However many results it has, that is one blob and a dozen small writes."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from .. import audit
from ..backends import (
    Home,
    Record,
    Refusal,
    Write,
    delete,
    digest,
    new_id,
    now,
    overwrite,
    retrying,
    save,
)
from ..language import Phrase
from ..projects import Project
from ._analysis import Head, catch_up, head_key, head_of
from ._commits import short
from ._coverage import joined_coverage, lines_of
from ._marks import ERROR, RETRIED, is_outage, superseded
from ._reading.reports import within_limits
from ._report import MOST_RESULTS, Counts, Report, joined
from ._reruns import is_made_good, is_stand_in
from ._run import Origin, Part, Run, find_run, part_key, parts_of

_NOTHING = Phrase(
    "There is nothing to record: send results, coverage or a measurement.",
    "기록할 것이 없습니다. 결과, 커버리지, 측정값 중 하나를 보내세요.",
)
_OTHER_COMMIT = Phrase(
    "The run {run_id} is of the commit {commit}. Another commit needs another id.",
    "{run_id} 실행은 {commit} 커밋의 것입니다. 다른 커밋에는 다른 ID를 쓰세요.",
)
_OTHER_SPLIT = Phrase(
    "The run {run_id} has {parts} parts, not {given}.",
    "{run_id} 실행의 조각은 {given}개가 아니라 {parts}개입니다.",
)
_RUN_FULL = Phrase(
    f"A run has {MOST_RESULTS:,} results at most.",
    f"실행 하나의 결과는 최대 {MOST_RESULTS:,}개입니다.",
)


class _Pointer(Record):
    run: int


class Receipt(NamedTuple):
    run: Run
    is_repeat: bool


def receive(home: Home, project: Project, actor: str, origin: Origin, report: Report) -> Receipt:
    if not (report.names or report.coverage or report.measurements or report.mutation):
        raise Refusal(422, _NOTHING, field="files")
    upload = _Upload(home, project, origin, within_limits(report))
    receipt = retrying(partial(upload.commit, actor))
    if not receipt.is_repeat:
        catch_up(home, project, at_hand=upload.stored)
    return receipt


def removal(home: Home, project: Project, run: Run) -> list[Write]:
    """To commit before `clear_away`."""
    head = head_of(home.store, project)
    head.version += 1
    return [*map(delete, run.keys(project)), save(head_key(project), head)]


def clear_away(home: Home, project: Project, run: Run) -> None:
    for number, part in parts_of(home.store, project, run.number).items():
        home.store.commit([delete(part_key(project, run.number, number))])
        home.blobs.delete_below(part.folder)


def _redone(before: Report, again: Report) -> Report:
    remeasured, tests = {one.name for one in again.measurements}, set(again.names)
    before.measurements = [one for one in before.measurements if one.name not in remeasured]
    over = {n for n in before.names if is_stand_in(n) and is_made_good(n, before.names, tests)}
    before.keep_results([at for at, name in enumerate(before.names) if name not in over])
    report = within_limits(joined([before, again], superseded))
    report.counts = Counts.of(report.marks)
    return report


class _Upload:
    def __init__(self, home: Home, project: Project, origin: Origin, report: Report) -> None:
        self._home, self._project, self._origin, self._report = home, project, origin, report
        said = origin.model_dump_json(exclude={"is_dirty"})
        self._seen_key = project.key(f"seen#{digest(said + report.fingerprint())}")
        self._id_key = project.key("run-id#" + digest(f"{origin.run_id}\n{origin.environment}"))
        self.stored: dict[str, Report] = {}  # by blob
        self._new_parts: dict[str, Part] = {}  # by the blob of the part that each follows

    def commit(self, actor: str) -> Receipt:
        store, project, origin = self._home.store, self._project, self._origin
        head = head_of(store, project)  # first, since it guards all that is read after it
        if run := self._pointed_at(store.get(_Pointer, self._seen_key)):
            return Receipt(run, is_repeat=True)
        run = self._joined_run() or self._new_run(head)
        parts = parts_of(store, project, run.number)
        parts[origin.part] = part = self._following(parts.get(origin.part))
        self._add_up(run, parts)
        head.version += 1
        pointers = [self._seen_key, *([self._id_key] if origin.run_id else [])]
        new: audit.Values = {"run": run.number, "part": origin.part, "commit": run.commit}
        store.commit(
            [
                *(overwrite(key, run) for key in run.keys(project)),
                *(overwrite(key, _Pointer(run=run.number)) for key in pointers),
                overwrite(part_key(project, run.number, origin.part), part),
                save(head_key(project), head),
                project.still_exists(),
                *audit.record(store, actor, "run.import", project.subject, new=new),
            ]
        )
        return Receipt(run, is_repeat=False)

    def _pointed_at(self, pointer: _Pointer | None) -> Run | None:
        return find_run(self._home.store, self._project, pointer.run) if pointer else None

    def _joined_run(self) -> Run | None:
        origin = self._origin
        pointer = self._home.store.get(_Pointer, self._id_key) if origin.run_id else None
        if (run := self._pointed_at(pointer)) is None:
            return None
        if run.commit != origin.commit:
            why = _OTHER_COMMIT.fill(run_id=run.run_id, commit=short(run.commit) or "-")
            raise Refusal(409, why, field="commit")
        if run.parts != origin.parts:
            why = _OTHER_SPLIT.fill(run_id=run.run_id, parts=run.parts, given=origin.parts)
            raise Refusal(409, why, field="parts")
        return run

    def _new_run(self, head: Head) -> Run:
        head.runs += 1
        return Run(
            **self._origin.model_dump(exclude={"part"}),
            number=head.runs,
            created_at=now(),
            missing_parts=[],
            uploads=0,
            counts=Counts(),
            retried=0,
            seconds=0,
            is_outage=False,
            coverage=None,
            mutation=[],
        )

    def _following(self, earlier: Part | None) -> Part:
        """A part that comes again is a rerun of it: no test and no failure is forgotten."""
        if known := self._new_parts.get(after := earlier.blob if earlier else ""):
            return known
        report = _redone(earlier.report(self._home), self._report) if earlier else self._report
        folder = earlier.folder if earlier else f"{self._project.folder}/runs/{new_id()}"
        self._home.blobs.put(blob := f"{folder}/{new_id()}", report.packed())
        self.stored[blob] = report
        counts = report.counts.model_copy()
        # An error that only a header tells of is in no count of cases, and the run is not green.
        counts.errors = max(counts.errors, report.marks.count(ERROR))
        self._new_parts[after] = Part(
            blob=blob,
            counts=counts,
            retried=report.marks.count(RETRIED),
            millis=sum(report.millis),
            is_outage=is_outage(report.marks),
            has_coverage=bool(report.coverage),
        )
        return self._new_parts[after]

    def _add_up(self, run: Run, parts: dict[int, Part]) -> None:
        all_parts = [*parts.values()]
        run.uploads += 1
        run.is_dirty |= self._origin.is_dirty
        run.missing_parts = [part for part in range(1, run.parts + 1) if part not in parts]
        run.counts = sum((part.counts for part in all_parts), Counts())
        if run.counts.total > MOST_RESULTS:
            raise Refusal(422, _RUN_FULL, field="files")
        run.retried = sum(part.retried for part in all_parts)
        run.seconds = sum(part.millis for part in all_parts) / 1000
        run.is_outage = any(part.is_outage for part in all_parts)
        scores = {(one.target, one.is_partial): one for one in run.mutation + self._report.mutation}
        run.mutation = [*scores.values()][-20:]
        if not run.missing_parts:
            run.coverage = self._coverage(all_parts)

    def _coverage(self, parts: Sequence[Part]) -> float | None:
        covering = (part for part in parts if part.has_coverage)
        reports = (self.stored.get(part.blob) or part.report(self._home) for part in covering)
        return lines_of(joined_coverage(report.coverage for report in reports)).percent
