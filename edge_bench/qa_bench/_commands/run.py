"""`qa-bench run` and `unit`."""

import getpass
import grp
import json
import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from qa_arena.bench_messages import Identity
from qa_arena.judge import BadInput

from .._config import read_config
from .._daemon.bench import Bench
from .reaching import troubles_as_messages

_Config = Annotated[Path, typer.Option(metavar="FILE", help="From `qa-bench init`.")]
_UNIT = Path(__file__).parents[1] / "qa-bench.service"
_PORT_GROUPS = ("dialout", "uucp")


def run_command(config: _Config = Path("bench.toml")) -> None:
    """Bridge this bench's devices to the service, until stopped."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("qa_bench").setLevel(logging.INFO)
    with troubles_as_messages(as_json=False):
        settings = read_config(config)
        for name, suite in settings.suites.items():
            if not suite.path.exists():
                raise BadInput(f"The suite {name} is not at {suite.path}.")
        with Bench(settings, _identity(settings.identity)) as bench:
            bench.serve()


def _identity(file: Path) -> Identity:
    try:
        return Identity.model_validate(json.loads(file.read_bytes()))
    except FileNotFoundError:
        advice = "qa-arena bench enroll NAME --project PROJECT"
        raise BadInput(f"{file} is missing. Enrol the bench first: {advice}") from None
    except OSError as error:
        raise BadInput(f"{file} cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError):
        raise BadInput(f"{file} is not an identity from `qa-arena bench enroll`.") from None


def unit_command(config: _Config = Path("bench.toml")) -> None:
    """Print a systemd unit that keeps this bench running."""
    with troubles_as_messages(as_json=False):
        if not config.is_file():
            raise BadInput(f"{config} is missing. Make it with: qa-bench init")
    file = config.resolve()
    command = [Path(sys.argv[0]).absolute(), "run", "--config", file]
    groups = [group.gr_name for group in grp.getgrall() if group.gr_name in _PORT_GROUPS]
    unit = _UNIT.read_text().format(
        user=getpass.getuser(),
        groups="".join(f"SupplementaryGroups={group}\n" for group in groups),
        folder=str(file.parent).replace("%", "%%"),
        command=" ".join(_quoted(str(word)) for word in command),
    )
    print(unit, end="")


def _quoted(word: str) -> str:
    return json.dumps(word, ensure_ascii=False).replace("%", "%%").replace("$", "$$")
