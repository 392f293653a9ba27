"""A sheet's cases as they stand: the list, each one's plan, and the dashboard."""

from collections import defaultdict
from datetime import datetime
from typing import Annotated, Literal

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import BaseModel, Field

from ....backends import Api, Cursor, Page, page_of
from ....projects import ProjectRole, ProjectRoutes
from ..._advice import Adviser
from ..._case import Case
from ..._plan import Source
from ..answers import counsel_for
from ..editing import require_case
from ..outcomes import Outcome, VerdictCounts, standing_key
from ..prepared import PlanState, Prepared
from ..sheet import KeptSheet, require_sheet, setup_in_effect
from ..standings import Standing, Tally, counts_of, standing_of, standings_in, trend_of
from ..version import Rules, require_version
from .views import Outcomes, OutcomeView

_TREND, _MOST_CATEGORIES = 60, 200


class CaseText(BaseModel):
    """As the sheet has it, but for passwords."""

    id: str
    title: str
    category: str
    preconditions: list[str]
    steps: list[str]
    expected: list[str]
    data: list[str]
    role: str
    priority: str
    tab: str
    row: int


class CaseRow(BaseModel):
    hash: str
    id: str
    title: str
    category: str
    state: Annotated[PlanState, Field(description="Whether the rules can read all of it")]
    outcome: Annotated[OutcomeView | None, Field(description="Its latest, if that still holds")]
    is_outdated: Annotated[bool, Field(description="It last ran with another plan or target")]


class PlanPart(BaseModel):
    source: Source
    text: str
    meaning: Annotated[list[str] | None, Field(description="Null while nothing can read it")]
    by: Literal["rules", "vocabulary", "edit", "model"]
    edit: Annotated[list[str] | None, Field(description="The sentences that a person gave")]
    needs_a_person: bool
    obstacle: Annotated[str | None, Field(description="What keeps it unread, such as a limit")]


class CasePlan(CaseRow):
    version: int
    text: CaseText
    test: Annotated[str, Field(description="Its name in history")]
    account: Annotated[str | None, Field(description="A role, `account` for the default, or none")]
    parts: list[PlanPart]


class TrendPoint(BaseModel):
    run: str
    at: datetime
    counts: Annotated[VerdictCounts, Field(description="Of the whole sheet, after that run")]


class CategoryCounts(BaseModel):
    name: str
    counts: VerdictCounts


class SheetDashboard(BaseModel):
    counts: VerdictCounts
    to_review: Annotated[int, Field(description="That did not pass, with no open defect")]
    trend: Annotated[list[TrendPoint], Field(description="The oldest first")]
    categories: list[CategoryCounts]


def text_of(case: Case, prepared: Prepared) -> CaseText:
    hide = prepared.secrets.hidden_in
    lists = {name: [*map(hide, one)] for name, one in case if _is_words(name)}
    return CaseText.model_validate(vars(case) | lists | {"title": hide(case.title)})


def _is_words(field: str) -> bool:
    return field in ("preconditions", "steps", "expected", "data")


def add_routes(api: Api) -> None:
    home, store, routes = api.home, api.home.store, ProjectRoutes(api)

    def target_of(sheet: KeptSheet) -> str:
        return setup_in_effect(store, routes.project, sheet).target

    def row_of(standing: Standing, outcomes: Outcomes) -> CaseRow:
        case, outcome = standing.prepared.case, standing.outcome
        view = outcomes.view_of(outcome) if outcome else None
        if view:  # a newer file may have numbered or moved it
            view.id, view.category = case.id, case.category
        return CaseRow(
            hash=case.hash,
            id=case.id,
            title=standing.prepared.title,
            category=case.category,
            state=standing.prepared.state,
            outcome=view,
            is_outdated=standing.is_outdated,
        )

    @routes.on("GET", "/sheets/<sheet>/cases", ProjectRole.VIEWER)
    def list_sheet_cases(
        project: str,
        sheet: str,
        cursor: Cursor = None,
        page_size: Annotated[int, Query(ge=1, le=5000)] = 5000,
    ) -> Page[CaseRow]:
        """A sheet's cases in their order, each with its latest outcome"""
        here = routes.project
        kept, outcomes = require_sheet(store, here, sheet), Outcomes(api, here)
        standings = standings_in(home, here, kept, target_of(kept))
        shown, next_cursor = page_of(api, standings, cursor, page_size)
        items = [row_of(one, outcomes) for one in shown]
        return Page[CaseRow](items=items, next_cursor=next_cursor)

    @routes.on("GET", "/sheets/<sheet>/cases/<case>", ProjectRole.VIEWER)
    def read_sheet_case(project: str, sheet: str, case: str) -> CasePlan:
        """A case, and its plan in words"""
        here = routes.project
        kept = require_sheet(store, here, sheet)
        version = require_version(store, here, kept.id, kept.version)
        prepared = Prepared.read(home.blobs, version.prepared)
        one, vocabulary = (
            require_case(prepared, case),
            Rules.read(home.blobs, version.rules).vocabulary,
        )
        plan = (planner := prepared.planner(vocabulary)).plan(one.case)
        Adviser(counsel_for(home, here, kept.id, vocabulary), planner, one.case, plan).fill_in(plan)
        hide, edits = prepared.secrets.hidden_in, vocabulary.cases.get(one.case.id, {})
        parts = [
            PlanPart(
                source=part.source,
                text=hide(part.text),
                meaning=None
                if part.moves is None
                else [hide(m.said().say(api.language)) for m in part.moves],
                by=part.by,
                edit=[*map(hide, edits[part.text])] if part.text in edits else None,
                needs_a_person=part.needs_a_person,
                obstacle=part.obstacle.say(api.language) if part.obstacle else None,
            )
            for part in plan.parts
        ]
        latest = store.get(Outcome, standing_key(here, kept.id, case))
        row = row_of(standing_of(one, latest, target_of(kept)), Outcomes(api, here))
        return CasePlan(
            **vars(row),
            version=version.number,
            text=text_of(one.case, prepared),
            test=one.test,
            account=plan.account,
            parts=parts,
        )

    @routes.on("GET", "/sheets/<sheet>/dashboard", ProjectRole.VIEWER)
    def read_sheet_dashboard(project: str, sheet: str) -> SheetDashboard:
        """How a sheet's cases stand, by category and over its latest runs"""
        here = routes.project
        kept, defects = require_sheet(store, here, sheet), Outcomes(api, here).defects
        standings, categories = standings_in(home, here, kept, target_of(kept)), defaultdict(list)
        for one in standings:
            categories[one.prepared.case.category].append(one)
        points = store.query(Tally, here.partition, trend_of(kept.id), reverse=True, limit=_TREND)
        outcomes = [one.outcome for one in standings if one.outcome]
        return SheetDashboard(
            counts=counts_of(standings),
            to_review=sum(one.verdict != "pass" and one.test not in defects for one in outcomes),
            trend=[TrendPoint.model_validate(vars(one)) for _, one in reversed(points)],
            categories=[
                CategoryCounts(name=name, counts=counts_of(some))
                for name, some in [*categories.items()][:_MOST_CATEGORIES]
            ],
        )
