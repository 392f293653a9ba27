"""From a file to a scenario and all that is wrong with it."""

from pathlib import Path
from typing import NamedTuple

from qa_arena.judge import BadInput

from ._assets import asset_findings
from ._compiled import compiled
from ._model import Finding, Scenario
from ._reading import read_scenario
from ._rules import flow_findings
from ._yaml import MOST_BYTES, Unreadable, root_of

_MOST_SAID = 100


class Checked(NamedTuple):
    scenario: Scenario | None  # None if any finding is an error
    findings: list[Finding]


def check(content: bytes, assets: Path) -> Checked:
    findings: list[Finding] = []
    try:
        scenario = read_scenario(root_of(content), findings)
    except Unreadable as error:
        return Checked(None, [error.finding])
    findings += [*flow_findings(scenario), *asset_findings(scenario, assets)]
    # What an alias repeats is found once for each use.
    findings = sorted(dict.fromkeys(findings), key=lambda finding: finding.line)
    return Checked(None if any(finding.is_error for finding in findings) else scenario, findings)


def check_file(file: Path, assets: Path | None = None) -> Checked:
    try:
        with file.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{file} cannot be read: {error.strerror}.") from None
    return check(content, assets or file.parent)


def load(source: Path | str, assets: Path | None = None) -> Scenario:
    """From a file, or from YAML as text. Its errors are raised together, as `BadInput`."""
    if isinstance(source, Path):
        name, checked = str(source), check_file(source, assets)
    else:
        name, checked = "<text>", check(source.encode(errors="surrogatepass"), assets or Path())
    if checked.scenario:
        return checked.scenario
    errors = [finding for finding in checked.findings if finding.is_error][:_MOST_SAID]
    raise BadInput("\n  ".join([f"{name} needs mending:", *(error.say(name) for error in errors)]))


def compile_scenario(source: Path | str, assets: Path | None = None) -> bytes:
    return compiled(load(source, assets))
