"""Suites of rising strength, cut from a bundled problem's reference suite."""

import ast

from ... import problems
from ...client import Client, ServerTrouble


def first_tests(slug: str, count: int) -> str:
    reference = problems.find_problem(slug).reference
    tests = [one for one in ast.parse(reference).body if isinstance(one, ast.FunctionDef)]
    return "".join(reference.splitlines(keepends=True)[: tests[:count][-1].end_lineno])


def hand_in(person: Client, slug: str, tests: int, below: str = "/api/v1") -> str:
    """Gives the submission's id once it is graded."""
    suite = {"problem_id": slug, "code": first_tests(slug, tests)}
    submission = person.graded(person.call("POST", f"{below}/submissions", suite)["submission_id"])
    if submission["status"] != "SUCCESS":
        log = submission["execution_log"] or {}
        raise ServerTrouble(f"{slug}: {log.get('message') or submission['status']}")
    return str(submission["id"])
