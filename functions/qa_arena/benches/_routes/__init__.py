"""The routes of benches, all under `/api/v1/projects/NAME`."""

from ...backends import Api
from . import benches, leases, runs


def add_routes(api: Api) -> None:
    for part in (benches, leases, runs):
        part.add_routes(api)
