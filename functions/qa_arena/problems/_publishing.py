"""A version is published only after a job has checked it in the sandbox."""

from collections.abc import Sequence
from functools import partial

from .. import audit
from ..backends import Home, Rate, Record, Shard, Write, digest, new_id, retrying, save
from ..judge import Result
from ..language import Phrase
from . import _catalogue as catalogue
from ._bank import bundled_problems
from ._catalogue import CheckState, CheckStatus, Entry, Publishing, Version
from ._check import review, syntax_faults, web_shards
from ._content import Content

CHECK = "check"
_CHECKS = Rate("problem-checks", 600, 3600)

# With no reference suite, this at least shows whether the golden code and the bugs import.
# The judge grades no suite that uses nothing, so the target is given a constant for it to read.
_IMPORTS_ONLY = "import target\ndef test():\n    assert target.is_imported_whole\n"
_LAST_LINE = "\nis_imported_whole = True\n"
_MOST_NOTES, _LONGEST_NOTE = 50, 2000


class Findings(Record):
    faults: list[Phrase] = []
    warnings: list[Phrase] = []
    caught_by: dict[str, str | None] = {}


def read_findings(home: Home, check: CheckState) -> Findings:
    if check.findings is None:
        return Findings()
    return Findings.model_validate_json(home.blobs.need(check.findings))


def start_check(home: Home, version: Version, actor: str, publishing: Publishing | None) -> None:
    """A check that is under way is joined."""
    version.publishing = publishing or version.publishing
    writes: list[Write] = []
    if version.check is None or version.check.status != "PENDING":
        version.check = CheckState(id=new_id(), status="PENDING")
        writes = home.jobs.enqueue(CHECK, f"{version.problem_id}:{version.number}", owner=actor)
        writes.append(_CHECKS.take(home.store, actor))
    home.store.commit([save(version.key, version), *writes])
    home.jobs.ring()


def published(home: Home, entry: Entry, wish: Publishing) -> list[Write]:
    new = entry.model_copy(update={"live": entry.latest, "is_archived": False})
    return catalogue.saved(home.store, entry, new, wish.actor, "problem.publish", wish.reason)


class Checking:
    def __init__(self, home: Home) -> None:
        self._home = home

    def plan(self, subject: str) -> list[Shard]:
        version = self._version(subject)
        problem = catalogue.read_problem(self._home, version.problem_id, version.number)
        if syntax_faults(problem):
            return []
        if problem.is_web:
            return web_shards(problem)
        bugs, has_reference = problem.judge_bugs(), bool(problem.reference.strip())
        suite, ending = (problem.reference, "") if has_reference else (_IMPORTS_ONLY, _LAST_LINE)
        return [
            Shard(suite, problem.golden + ending, bugs),
            Shard(problem.template, problem.golden, bugs),
            *(Shard(suite, code + ending, []) for code in problem.also_correct),
        ]

    def merge(self, subject: str, results: Sequence[Result]) -> None:
        version = self._version(subject)
        problem = catalogue.read_problem(self._home, version.problem_id, version.number)
        faults, warnings = review(problem, *results) if results else (syntax_faults(problem), [])
        caught_by = {
            mutant.id: mutant.killed_by and mutant.killed_by.split("::", 1)[-1][:_LONGEST_NOTE]
            for mutant in (results[0].mutants if results and problem.reference.strip() else ())
        }
        findings = Findings(
            faults=_shortened(faults), warnings=_shortened(warnings), caught_by=caught_by
        ).model_dump_json()
        self._home.blobs.put(name := f"checks/{digest(findings)}", findings.encode())
        self._end(version, "FAILED" if faults else "PASSED", name)

    def fail(self, subject: str) -> None:
        self._end(self._version(subject), "ERROR")

    def _end(self, version: Version, status: CheckStatus, findings: str | None = None) -> None:
        if version.check is None or version.check.status != "PENDING":
            return
        version.check = CheckState(id=version.check.id, status=status, findings=findings)
        wish, version.publishing = version.publishing, None
        writes = [save(version.key, version)]
        entry = catalogue.require_entry(self._home.store, version.problem_id)
        # After an edit, what was asked for is no longer what would be published.
        if wish and version.check.status == "PASSED" and entry.latest.version == version.number:
            writes += published(self._home, entry, wish)
        self._home.store.commit(writes)

    def _version(self, subject: str) -> Version:
        return catalogue.require_version(self._home.store, *map(int, subject.split(":")))


def _shortened(notes: list[Phrase]) -> list[Phrase]:
    return [Phrase(*(text[:_LONGEST_NOTE] for text in note)) for note in notes[:_MOST_NOTES]]


def load_bank(home: Home) -> None:
    """Our own tests have checked these. One that somebody has edited or archived is left alone."""
    for problem in bundled_problems():
        retrying(partial(_load, home, Content.from_problem(problem)))


def _load(home: Home, content: Content) -> None:
    old = catalogue.find_entry(home.store, content.slug)
    if old is None:
        entry, writes = catalogue.create(home, content, audit.SYSTEM)
    else:
        latest = catalogue.require_version(home.store, old.id, old.latest.version)
        is_ours = latest.author == audit.SYSTEM and not old.is_archived
        if not is_ours or latest.digest == catalogue.digest_of(content):
            return
        entry = old.model_copy()
        writes = catalogue.revise(home, entry, content, audit.SYSTEM)
    entry.live = entry.latest
    writes += catalogue.saved(home.store, old, entry, audit.SYSTEM, "problem.publish", "bundled")
    home.store.commit(writes)
