"""Projects, and their test history."""

from ... import history, projects
from ._http import http_handler

handler = http_handler(projects.add_routes, history.add_routes)
