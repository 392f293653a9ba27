"""`make contracts`: notes today's surface as released, unless it breaks what was."""

import json
import sys
from pathlib import Path

from . import routes, surface

RELEASED = Path(__file__).with_name("released")
LISTS = {"python.txt": surface.python_names, "commands.txt": surface.commands}
OPENAPI = surface.ROOT / "web/openapi.json"


def breaks():
    documents = (json.loads(one.read_bytes()) for one in (RELEASED / "openapi.json", OPENAPI))
    found = routes.breaks_in(*documents)
    for name, facts in LISTS.items():
        found += surface.breaks_in((RELEASED / name).read_text().splitlines(), [*facts()])
    return found


def main():
    if "--breaking" not in sys.argv and (found := breaks()):
        sys.exit("\n".join(found))
    (RELEASED / "openapi.json").write_bytes(OPENAPI.read_bytes())
    for name, facts in LISTS.items():
        (RELEASED / name).write_text("".join(f"{line}\n" for line in sorted(set(facts()))))


if __name__ == "__main__":
    main()
