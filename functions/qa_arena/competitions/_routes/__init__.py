"""`/api/v1/competitions`, with the routes of invitations and of the audience."""

from ...backends import Api
from . import (
    arena,
    asking,
    assignment,
    audience,
    awards,
    competitions,
    deliberation,
    documents,
    entries,
    entry_page,
    imports,
    invitations,
    locks,
    mentoring,
    people,
    results,
    rounds,
    scorecards,
    screening,
    shortlist,
    stage,
)
from .access import Routes


def add_routes(api: Api) -> None:
    routes = Routes(api)
    setting_up = (competitions, rounds, people, invitations)
    entering = (entries, entry_page, documents, imports)
    judging = (screening, asking, assignment, scorecards, shortlist, awards, arena, mentoring)
    for part in (*setting_up, *entering, *judging, stage, audience, deliberation, locks, results):
        part.add_routes(routes)
