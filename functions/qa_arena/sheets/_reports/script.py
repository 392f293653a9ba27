"""Plans as pytest files for Playwright."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import pairwise

from ...terminal import printable
from .._accounts import DEFAULT
from .._actions.answer import answer_in
from .._actions.go import Go
from .._actions.sign_in import SignIn
from .._case import Case
from .._move import Action, Check
from .._plan import Plan
from .._secrets import Secrets

_HEAD = '''"""Exported from a sheet. conftest.py says how to run it."""

import pytest
from playwright.sync_api import expect
'''


def as_pytest_files(
    planned: Sequence[tuple[Case, Plan]], sign_in_page: str | None, *, has_accounts: bool
) -> dict[str, str]:
    """One file, so that the cases keep their order."""
    tests, names = [], defaultdict[str, int](int)
    secrets = Secrets(one for _, plan in planned for one in plan.passwords)
    for case, plan in planned:
        name = _identifier(f"{case.id} {secrets.hidden_in(case.title)}")
        names[name] += 1
        name += f"_{names[name]}" if names[name] > 1 else ""
        body = "".join(f"    {line}\n" for line in _body(plan, has_accounts))
        tests.append(f"\n\ndef test_{name}(app):\n{body}")
    conftest = (files(__package__) / "exported_conftest.py").read_text("utf-8")
    conftest = conftest.replace('url, "/login"', f"url, {sign_in_page or '/login'!r}")
    return {"conftest.py": conftest, "test_sheet.py": _HEAD + "".join(tests)}


def _identifier(words: str) -> str:
    return "_".join(re.findall(r"[a-z0-9가-힣]+", words.lower()))[:80] or "case"


def _body(plan: Plan, has_accounts: bool) -> Iterator[str]:
    actions = plan.actions
    if plan.account and (has_accounts or plan.needs_the_account or plan.account != DEFAULT):
        yield f"app.begin_as({plan.account!r})"
    elif not (actions and isinstance(actions[0], Go | SignIn)):
        yield "app.go('')"
    following = {id(one): after for one, after in pairwise(actions)}
    for part in plan.parts:
        yield f"# {' '.join(printable(part.text).split())}"
        codes = [move.as_code() for move in part.moves or ()]
        if part.moves is None or part.is_a_guess or None in codes:
            # What cannot be written out must not pass.
            yield f"pytest.skip({f'For a person: {part.text}'!r})"
            return
        for move, code in zip(part.moves, codes, strict=True):
            if isinstance(move, Action) and (answer := answer_in(following.get(id(move)))):
                yield f"app.will_answer(accepts={answer.accepts}, text={answer.text!r})"
            if isinstance(move, Check) and (move.is_an_absence or move.stays):
                yield "app.settle()"
            yield code or ""
    if not plan.checks:
        yield "pytest.skip('The case expects nothing.')"
