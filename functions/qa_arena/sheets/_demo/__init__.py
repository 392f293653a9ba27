"""Two small web apps to run sheets on, each with bugs that can be switched on.

`shop` is rendered on the server, in English. `desk` is a slow single-page app, in Korean. The
folder of each holds its made-up logins (`accounts.yaml`) and a model-labelled sheet (`cases.csv`),
whose cases run in order on one fresh instance. The labels are:

- `Status` or `수행결과`: the verdict on the sound app. For a case that needs a person, it speaks
  only of what can be seen on the screen.
- `Fails With`: the bugs, any one of which makes a passing case fail.
- `Triage`: `auto`, or `person` where a program cannot judge the whole case on a screen.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from . import desk, shop
from ._server import on_loopback

__all__ = ["APPS", "serving"]

APPS: Mapping[str, Mapping[str, str]] = {"shop": shop.BUGS, "desk": desk.BUGS}
_BUILDERS = {"shop": shop.build, "desk": desk.build}


@contextmanager
def serving(name: str, bugs: Iterable[str] = (), port: int = 0) -> Iterator[str]:
    """The URL of a fresh instance of an app, with the named bugs switched on."""
    if name not in APPS:
        raise ValueError(f"There is no app named {name!r}. Choose from: {', '.join(APPS)}.")
    switched_on = frozenset(bugs)
    if unknown := sorted(switched_on.difference(APPS[name])):
        raise ValueError(
            f"{name} has no bug named {unknown[0]!r}. Choose from: {', '.join(APPS[name])}."
        )
    with on_loopback(_BUILDERS[name](switched_on), port) as url:
        yield url
