"""Benches, their leases and their runs."""

from ... import benches
from ._http import http_handler

handler = http_handler(benches.add_routes)
