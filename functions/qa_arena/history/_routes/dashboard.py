"""A project at a glance. It reads a few records and no blob, however long the history is."""

from typing import Annotated

from pydantic import BaseModel, Field

from ...backends import Api, now
from ...projects import ProjectRole, ProjectRoutes
from .._analysis import current_analysis
from .._defects import counters_of, open_defects
from .._findings import Finding
from .._quarantine import quarantined_tests
from .._run import RunSummary, newest_runs
from .flaky import FindingCounts
from .runs import Branch

_RUNS_IN_A_TREND = 30


class Dashboard(BaseModel):
    main_branch: str
    branches: list[str]
    environments: list[str]
    runs: Annotated[list[RunSummary], Field(description="The latest, newest first")]
    findings: FindingCounts
    costliest: Annotated[list[Finding], Field(description="A few of each status")]
    quarantined: int
    open_defects: int
    critical_defects: int
    overdue_defects: int


def add_routes(api: Api) -> None:
    home, store, routes = api.home, api.home.store, ProjectRoutes(api)

    @routes.on("GET", "/dashboard", ProjectRole.VIEWER)
    def read_dashboard(project: str, branch: Branch = None) -> Dashboard:
        """The latest runs, of one branch or of all, and what needs attention"""
        here = routes.project
        analysis, defects = current_analysis(home, here), open_defects(store, here)
        releases = counters_of(store, here).releases
        return Dashboard(
            main_branch=analysis.main_branch,
            branches=analysis.branches,
            environments=analysis.environments,
            runs=[run for _, run in newest_runs(store, here, _RUNS_IN_A_TREND, branch=branch)],
            findings=FindingCounts.of(analysis),
            costliest=analysis.costliest,
            quarantined=len(quarantined_tests(store, here)),
            open_defects=len(defects),
            critical_defects=sum(defect.severity == "critical" for defect in defects),
            overdue_defects=sum(bool(defect.overdue(now(), releases)) for defect in defects),
        )
