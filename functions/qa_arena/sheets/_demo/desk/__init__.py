"""결재 데스크: a slow single-page app for leave, expenses and approvals, in Korean."""

from ._app import build
from ._bugs import BUGS

__all__ = ["BUGS", "build"]
