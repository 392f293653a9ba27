"""Competitions, for their organisers, teams, judges, mentors and audiences."""

from ... import competitions
from ._http import http_handler

handler = http_handler(competitions.add_routes)
