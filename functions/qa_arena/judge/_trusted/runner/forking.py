"""Forks a run, and sees it out."""

from __future__ import annotations

import contextlib
import os
import signal
import sys
import threading

from .wire import Channel


def fork(channel: Channel, supervisor: int, *, takes_orders: bool = False) -> bool:
    """True in the child, at once. False in the parent, when the child has ended."""
    random = sys.modules.get("random")
    state = random.getstate() if random else None
    child = os.fork()
    if child == 0:
        os.setpgid(0, 0)
        if random:  # a fork seeds it afresh, and the suite may have seeded it itself
            random.setstate(state)
        channel.send(started=os.getpid())
        if not takes_orders:
            channel.close()
        return True
    # One that takes orders finds out for itself that the supervisor has gone.
    status = os.waitpid(child, 0)[1] if takes_orders else _wait(child, supervisor)
    _kill_group(child)
    channel.send(ended=child, code=os.waitstatus_to_exitcode(status))
    return False


def is_alone() -> bool:
    """A fork has none of its parent's threads, and a process that runs already has no mutant."""
    if threading.active_count() > 1:
        return False
    try:
        if hasattr(os, "waitid"):
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        else:
            os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return True
    return False


def _wait(child: int, supervisor: int) -> int:
    """A mutant's endless loop must not outlive a supervisor that was killed outright."""

    def look(number: int, frame: object) -> None:
        try:
            os.kill(supervisor, 0)
        except OSError:
            _kill_group(child)

    handler = signal.signal(signal.SIGALRM, look)
    timer = signal.setitimer(signal.ITIMER_REAL, 1, 1)
    try:
        return os.waitpid(child, 0)[1]
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler or signal.SIG_DFL)


def _kill_group(leader: int) -> None:
    with contextlib.suppress(OSError):
        os.killpg(leader, signal.SIGKILL)
