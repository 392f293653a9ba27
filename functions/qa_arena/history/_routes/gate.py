"""The gate, its rules, and releases."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field

from ... import audit
from ...backends import Api, Body, Cursor, Page, PageSize, Record, Refusal, now, overwrite, save
from ...language import Phrase
from ...projects import ProjectRole, ProjectRoutes
from .._analysis import head_key, head_of
from .._commits import as_commit
from .._defects import counters_key, counters_of
from .._gate import Verdict, verdict_on
from .._judging import facts_of
from .._markdown import summary_of
from .._rules import GateRules, StoredRules, rules_key, rules_of
from .._run import Commit, Label
from .matrix import CommitQuery

_BLOCKED = Phrase("The gate blocks this commit: {why}", "게이트가 이 커밋을 차단합니다: {why}")
_NEVER_TESTED = Phrase(
    "Every run of this commit was of changed files, so the commit itself was never tested.",
    "이 커밋의 실행은 모두 변경된 파일로 이뤄져, 커밋 자체는 테스트되지 않았습니다.",
)


class GateReport(Verdict):
    markdown: Annotated[str, Field(description="A summary for a pull request")]


class NewRelease(Body):
    name: Annotated[Label, Field(pattern=r"\S")]
    commit: Annotated[Commit, Field(description="By default, the main branch's latest")] = ""


class ReleaseView(BaseModel):
    name: str
    commit: str
    waived: Annotated[int, Field(description="How many checks it passed by a waiver")]
    created_at: datetime


class _Release(ReleaseView, Record):
    pass


def add_routes(api: Api) -> None:
    home, store, routes = api.home, api.home.store, ProjectRoutes(api)

    @routes.on("GET", "/gate", ProjectRole.VIEWER)
    def read_gate(project: str, commit: CommitQuery = "") -> GateReport:
        """Whether a commit may be released, with each reason"""
        verdict = verdict_on(facts_of(home, routes.project, as_commit(commit)), api.language)
        markdown = summary_of(routes.project.name, verdict, api.language)
        return GateReport(**vars(verdict), markdown=markdown)

    @routes.on("GET", "/rules", ProjectRole.VIEWER)
    def read_rules(project: str) -> GateRules:
        """The project's rules"""
        return rules_of(store, routes.project)

    @routes.on("PUT", "/rules", ProjectRole.OWNER)
    def set_rules(project: str, body: GateRules) -> GateRules:
        """Replace the rules. One that is left out takes its default."""
        here, head = routes.project, head_of(store, routes.project)
        before, after = _in_the_log(rules_of(store, here)), _in_the_log(body)
        if changed := [rule for rule in after if after[rule] != before[rule]]:
            head.version += 1
            store.commit(
                routes.audited(
                    [
                        overwrite(rules_key(here), StoredRules(rules=body)),
                        save(head_key(here), head),
                    ],
                    "gate.rules",
                    old={rule: before[rule] for rule in changed},
                    new={rule: after[rule] for rule in changed},
                )
            )
        return body

    @routes.on("GET", "/releases", ProjectRole.VIEWER)
    def list_releases(
        project: str, cursor: Cursor = None, page_size: PageSize = 50
    ) -> Page[ReleaseView]:
        """Releases, the newest first"""
        after, limit = api.position(cursor), page_size + 1
        partition = routes.project.partition
        found = store.query(_Release, partition, "release#", after=after, reverse=True, limit=limit)
        return Page[ReleaseView].of(found, page_size)

    @routes.on("POST", "/releases", ProjectRole.REPORTER, status=201, creates=True)
    def record_release(project: str, body: NewRelease) -> ReleaseView:
        """Record a release of a commit that passes the gate. Low defects fall due with it."""
        here, facts = routes.project, facts_of(home, routes.project, body.commit)
        verdict = verdict_on(facts, api.language)
        if not verdict.passed:
            raise Refusal(409, _BLOCKED.fill(why=verdict.checks[0].reason))
        if all(run.is_dirty for run in facts.candidate.runs):
            raise Refusal(409, _NEVER_TESTED)
        counters, waived = counters_of(store, here), [c for c in verdict.checks if c.waiver]
        counters.releases += 1
        release = _Release(
            name=body.name, commit=verdict.commit, waived=len(waived), created_at=now()
        )
        key = here.key(f"release#{counters.releases:012}")
        writes = routes.audited(
            [save(key, release), save(counters_key(here), counters)],
            "gate.release",
            new=release.model_dump(include={"name", "commit", "waived"}),
        )
        return api.create(writes, ReleaseView(**vars(release)))


def _in_the_log(rules: GateRules) -> audit.Values:
    return {
        rule: str(value) if isinstance(value, float | list) else value
        for rule, value in vars(rules).items()
    }
