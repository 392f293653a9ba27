"""`qa-arena demo`: a server with something to look at in every part."""

from .command import demo_command

__all__ = ["demo_command"]
