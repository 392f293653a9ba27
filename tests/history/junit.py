"""Writes JUnit XML, for tests and benchmarks."""

from xml.sax.saxutils import quoteattr

_BODIES = {
    "P": "",
    "F": '<failure message="{message}">Traceback of {name}</failure>',
    "X": '<failure message="{message}"/><rerunFailure/><rerunFailure/>',
    "E": '<error message="{message}"/>',
    "S": "<skipped/>",
    "H": '<skipped type="held"/>',
    "R": '<flakyFailure message="{message}"><stackTrace>at it</stackTrace></flakyFailure>',
}


def case(name, mark="P", message="it broke", seconds=1, group="suite"):
    body = _BODIES[mark].format(message=quoteattr(message)[1:-1], name=quoteattr(name))
    start = f'<testcase classname="{group}" name={quoteattr(name)} time="{seconds}"'
    return f"{start}>{body}</testcase>" if body else f"{start}/>"


def suite(*cases, stamp="", name="tests"):
    lines = "\n".join(cases)
    head = f'<testsuite name="{name}" timestamp="{stamp}">'
    declaration = '<?xml version="1.0" encoding="utf-8"?>'
    return f"{declaration}\n<testsuites>{head}\n{lines}\n</testsuite></testsuites>"


def report(stamp="", **marks):
    """`report(test_a="P", test_b="F")`"""
    return suite(*(case(name, mark) for name, mark in marks.items()), stamp=stamp)


def lcov(**files):
    """`lcov(cart="1101")` has four lines in `cart/main.py`, of which the third did not run."""
    return "".join(
        f"SF:src/{folder}/main.py\n"
        + "".join(f"DA:{line},{hits}\n" for line, hits in enumerate(lines, start=1))
        + "end_of_record\n"
        for folder, lines in files.items()
    )
