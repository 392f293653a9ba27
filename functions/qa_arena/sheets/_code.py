"""The pieces of an exported test. Users' text goes into it only by `repr`."""

import re

from ._target import Scope, Target

ACCOUNT_VALUE = re.compile(r"\{([^{}]+)\.(username|password)\}")


def control(target: Target) -> str:
    arguments = [repr(target.label)]
    arguments += [f"role={target.role!r}"] if target.role else []
    arguments += [f"whole={target.whole!r}"] if target.whole else []
    arguments += [f"within={part(target.within)}"] if target.within else []
    found = f"app.control({', '.join(arguments)})"
    return found if target.nth is None else f"{found}.nth({target.nth})"


def part(scope: Scope | None) -> str:
    if scope is None:
        return "app.page"
    name = "" if scope.is_described else scope.name
    found = f"app.part({scope.area!r}, {name!r})"
    return found if scope.nth is None else f"{found}.nth({scope.nth})"


def value(text: str) -> str:
    found = ACCOUNT_VALUE.fullmatch(text)
    return f"app.account({found[1]!r})[{found[2]!r}]" if found else repr(text)
