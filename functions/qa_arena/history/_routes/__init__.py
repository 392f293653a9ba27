"""The routes of history, all under `/api/v1/projects/NAME`."""

from ...backends import Api
from . import dashboard, defects, flaky, gate, matrix, runs, tests, uploads, waivers


def add_routes(api: Api) -> None:
    for part in (uploads, runs, dashboard, tests, flaky, matrix, gate, waivers, defects):
        part.add_routes(api)
