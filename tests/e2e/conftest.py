"""The built web app, on a real server, in a real Chromium."""

import json
import os
import shutil
import uuid
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from qa_arena.entrypoints.wsgi import NO_PAGES, PAGES
from tests.served import Served

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

# The first is the same engine with no browser window around it, which is slow to open.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_PATIENCE_MS = 60_000  # a busy machine is no failure


# Not for the whole session: Playwright's event loop would stay running under other tests.
@pytest.fixture(scope="module")
def browser():
    if not (program := next(filter(None, map(shutil.which, _PROGRAMS)), None)):
        pytest.fail("These tests need Chromium on the PATH.", pytrace=False)
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)


@pytest.fixture
def site(request, tmp_path):
    """A server with the bundled problems, and no account yet. A parameter is (flags, settings)."""
    flags, settings = getattr(request, "param", ([], {}))
    if not (PAGES / "index.html").is_file():
        pytest.fail(NO_PAGES, pytrace=False)
    with Served(tmp_path / "data", *flags, workers=1, time_limit=600, **settings) as served:
        yield served


@contextmanager
def _noting_what_runs(page):
    """For `npm run coverage`, which names a folder for V8's counts."""
    if not (folder := os.environ.get("WEB_COVERAGE")):
        yield
        return
    session = page.context.new_cdp_session(page)
    session.send("Profiler.enable")
    session.send("Profiler.startPreciseCoverage", {"callCount": True, "detailed": True})

    def note():
        scripts = session.send("Profiler.takePreciseCoverage")["result"]
        Path(folder, f"{uuid.uuid4()}.json").write_text(json.dumps(scripts))

    def after_noting(leave, *arguments, **options):
        note()
        return leave(*arguments, **options)

    # A document's counts go with it.
    page.goto, page.reload = partial(after_noting, page.goto), partial(after_noting, page.reload)
    yield
    note()


@pytest.fixture
def page(browser, site):
    """Its addresses are relative to the site. An error in its console fails the test."""
    errors = []

    def note(message):
        # Chromium logs every refusal by the API, and showing those is the app's job.
        is_refusal = "status of 4" in message.text and "/api/" in message.location["url"]
        if message.type == "error" and not is_refusal:
            errors.append(f"{message.text} ({message.location['url']})")

    with browser.new_context(base_url=site.url, locale="en-US", reduced_motion="reduce") as context:
        context.set_default_timeout(_PATIENCE_MS)
        context.on("console", note)  # what the CSP blocks is reported there too
        context.on("weberror", lambda uncaught: errors.append(str(uncaught.error)))
        with _noting_what_runs(opened := context.new_page()):
            yield opened
    assert errors == []


@pytest.fixture
def check_accessibility(page):
    """Call it to have axe look at the page as it is now."""

    def check(*only_rules):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text())  # the CSP would block a script tag
        options = {"runOnly": list(only_rules)} if only_rules else {}
        report = page.evaluate(
            "options => axe.run(options)", {"resultTypes": ["violations"], **options}
        )
        faults = [
            f"{rule['id']}: {node['html']}\n{node['failureSummary']}"
            for rule in report["violations"]
            if rule["impact"] in ("serious", "critical")
            for node in rule["nodes"]
        ]
        assert not faults, "\n".join([page.url, *faults])

    return check
