"""Every capability's routes and jobs, put together for one home."""

from functools import cache, partial
from typing import Any

from pydantic import BaseModel

from .. import (
    __version__,
    accounts,
    assessments,
    audit,
    backends,
    benches,
    coach,
    competitions,
    designer,
    history,
    hosts,
    model,
    problems,
    projects,
    sheets,
    submissions,
)
from ..backends import Api, Home, Steps
from .routes import new_api
from .trace_viewer import FRONT_PAGE


class Health(BaseModel):
    status: str
    version: str


class Site(BaseModel):
    is_sign_up_open: bool
    sends_mail: bool
    has_model: bool
    is_unconfined: bool
    needs_setup: bool
    trace_viewer: str | None  # its page, on an origin of its own


def build_api(home: Home) -> Api:
    capabilities = (
        accounts,
        audit,
        problems,
        assessments,
        model,
        hosts,
        coach,
        designer,
        projects,
        history,
        benches,
        sheets,
        competitions,
    )
    parts = [add_site_routes, *(one.add_routes for one in capabilities), backends.add_queue_routes]
    return new_api(home, [*parts, partial(submissions.add_routes, feedback_for=coach.feedback_for)])


def add_site_routes(api: Api) -> None:
    home = api.home
    described = cache(lambda: backends.describe(build_api(home), __version__))

    @api.on("GET", "/api/v1/health", who="anyone")
    def read_health() -> Health:
        """Answers once the service is ready, and for as long as its store does"""
        accounts.has_super_admin(home.store)
        return Health(status="ok", version=__version__)

    @api.on("GET", "/api/v1/site", who="anyone")
    def read_site() -> Site:
        """What this server offers"""
        traces = home.settings.trace_url
        return Site(
            is_sign_up_open=home.settings.sign_up == "open",
            sends_mail=home.mail is not None,
            has_model=model.is_set_up(home),
            is_unconfined=home.is_unconfined,
            needs_setup=not accounts.has_super_admin(home.store),
            trace_viewer=traces + FRONT_PAGE if traces else None,
        )

    @api.on("GET", "/api/v1/openapi.json", who="anyone")
    def read_openapi() -> dict[str, Any]:
        """This API, described"""
        return described()


def job_kinds(home: Home) -> dict[str, Steps]:
    return {
        accounts.ERASURE: accounts.Erasure(
            home,
            [
                assessments.erase_candidate,
                competitions.erase_member,
                submissions.erase_submissions,
                projects.erase_memberships,
            ],
        ),
        accounts.RESET_MAIL: accounts.ResetMail(home),
        problems.CHECK: problems.Checking(home),
        submissions.GRADING: submissions.Grading(
            home, [assessments.after_grading, competitions.after_grading, coach.order_feedback]
        ),
        submissions.REGRADING: submissions.Regrading(home),
        designer.DESIGN: designer.Designing(home),
        projects.REMOVAL: projects.Removal(home),
        **assessments.job_kinds(home),
        **coach.job_kinds(home),
        **competitions.job_kinds(home),
        **sheets.job_kinds(home),
    }
