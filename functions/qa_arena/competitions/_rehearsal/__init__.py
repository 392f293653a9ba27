"""Plays a whole event through the routes, with generated people and entries."""

from .play import Rehearsal, rehearse

__all__ = ["Rehearsal", "rehearse"]
