"""Corner Shop: a server-rendered store, in English."""

from ._app import build
from ._bugs import BUGS

__all__ = ["BUGS", "build"]
