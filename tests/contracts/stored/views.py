"""All that the API shows a person, and whether a later answer still holds an earlier one."""

import json
import re
from urllib.parse import quote

from tests.contracts.surface import ROOT

_NOT_OF_STORED_DATA = re.compile(r"/(health|site|openapi\.json|app-frame|paths|output|preview)$")
# The field of an earlier answer that has a parameter's values, if not `id` or its own name.
_FIELDS = {
    "problem": "slug",
    "project": "name",
    "round_key": "key",
    "case": "hash",
}
_FIXED = {"kind": ["screenshot"], "number": ["1"]}
# To try every id in every place would take minutes on moto.
_SHAPES = {"round_key": r"r\d", "entry_id": r"\d"}
_QUERIES = {"/test": "?name=test_b", "/gate": "?commit=c0"}


def routes():
    paths = json.loads((ROOT / "web/openapi.json").read_bytes())["paths"]
    return [one for one in paths if "get" in paths[one] and not _NOT_OF_STORED_DATA.search(one)]


def answer_to(person, address):
    answer = person.get(address)
    if answer.status_code != 200:
        return {"refused": answer.status_code}
    return answer.json() if answer.headers["content-type"] == "application/json" else answer.text


def seen_by(person):
    """Answers by their addresses, for each route that the person can reach by looking around."""
    found, reached = {}, set()
    for route in sorted(routes(), key=lambda route: (route.count("{"), len(route))):
        for address in _addresses(route, found):
            address += _QUERIES.get(route[route.rindex("/") :], "")
            answer = answer_to(person, address)
            if "refused" not in answer:
                found[address] = answer
                reached.add(route)
    return found, reached


def _addresses(route, found, owner=""):
    if not (hole := re.search(r"\{(\w+)\}", route)):
        yield route
        return
    start, name = route[: hole.start()], hole[1]
    if owner and not any(address.startswith(owner) for address in found):
        return
    # A list is the best guide, where there is one.
    listed = found.get(start[:-1])
    nearby = listed or [one for at, one in found.items() if at.startswith(owner or start[:-1])]
    values = {*_values(nearby, name), *_values(nearby, _FIELDS.get(name, "id"))}
    values = {one for one in values if re.fullmatch(_SHAPES.get(name, ".+"), one)}
    for value in sorted({*values, *_FIXED.get(name, ())}):
        filled = start + quote(value, safe="")
        yield from _addresses(filled + route[hole.end() :], found, filled)


def _values(answer, field):
    if isinstance(answer, dict):
        if isinstance(answer.get(field), str | int):
            yield str(answer[field])
        answer = [*answer.values()]
    for part in answer if isinstance(answer, list) else ():
        yield from _values(part, field)


def lost(then, today, place=""):
    """An answer may gain fields, and nothing else may change."""
    if isinstance(then, dict) and isinstance(today, dict) and then.keys() <= today.keys():
        return [one for key in then for one in lost(then[key], today[key], f"{place}.{key}")]
    if isinstance(then, list) and isinstance(today, list) and len(then) == len(today):
        return [
            one for at, old in enumerate(then) for one in lost(old, today[at], f"{place}[{at}]")
        ]
    return [] if then == today else [f"{place}: {then!r:.200} is now {today!r:.200}"]
