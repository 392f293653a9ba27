"""What in one OpenAPI document would break a client that was written against another.

A route must take all that it took, and give all that it gave. An answer may gain fields, and its
enums may gain values.
"""

_AT_MOST = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_AT_LEAST = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")


def breaks_in(released, current):
    found = []
    for path, operations in released["paths"].items():
        for method, old in operations.items():
            new, route = current["paths"].get(path, {}).get(method), f"{method.upper()} {path}"
            faults = _Comparison(released, current).operation(old, new) if new else ["is gone"]
            found += [f"{route} {fault}" for fault in faults]
    return found


def _request(operation):
    """Its parameters and its body, as one object."""
    parts = {one["name"]: one for one in operation.get("parameters", []) if "name" in one}
    if body := operation.get("requestBody"):
        parts |= {kind: body | one for kind, one in body["content"].items()}
    return {
        "properties": {name: one.get("schema", {}) for name, one in parts.items()},
        "required": [name for name, one in parts.items() if one.get("required")],
    }


class _Comparison:
    def __init__(self, released, current):
        self._documents, self._inside = (released, current), set()

    def operation(self, old, new):
        yield from self.schemas(_request(old), _request(new), "takes", "")
        for status in (one for one in old["responses"] if one.startswith("2")):
            for kind, answer in old["responses"][status].get("content", {}).items():
                now = new["responses"].get(status, {}).get("content", {}).get(kind)
                if now is None:
                    yield f"no longer answers {status} {kind}"
                else:
                    yield from self.schemas(
                        answer.get("schema", {}), now.get("schema", {}), "gives", ""
                    )

    def schemas(self, old, new, way, place):
        pair = (old.get("$ref"), new.get("$ref"), way)
        if pair[0] and pair in self._inside:  # it contains itself
            return
        self._inside.add(pair)
        olds, news = map(_choices, (old, new), self._documents)
        # Each thing that was taken must still be. Each that is given must have been.
        for one in olds if way == "takes" else news:
            pairs = [(one, n) for n in news] if way == "takes" else [(o, one) for o in olds]
            tries = [[*self._choice(*two, way, place)] for two in pairs if _are_alike(*two, way)]
            unmatched = "no longer takes" if way == "takes" else "may now give"
            yield from min(tries, key=len, default=[f"{unmatched} {one.get('type')} at {place}"])
        self._inside.discard(pair)

    def _choice(self, old, new, way, place):
        if way == "takes":
            yield from (f"is stricter at {place}: {rule}" for rule in _tightened(old, new))
        elif "const" in old and new.get("const") != old["const"]:
            yield f"gives another constant at {place}"
        loose, firm = (old, new) if way == "takes" else (new, old)
        for name in set(firm.get("required", ())) - set(loose.get("required", ())):
            if way == "takes" or name in new.get("properties", {}):
                yield f"{'now needs' if way == 'takes' else 'may leave out'} {place}/{name}"
        for name, schema in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schemas(schema, new["properties"][name], way, f"{place}/{name}")
            else:
                yield f"no longer {way} {place}/{name}"
        for part in ("items", "additionalProperties"):
            if isinstance(old.get(part), dict) and isinstance(new.get(part), dict):
                yield from self.schemas(old[part], new[part], way, f"{place}/*")


def _choices(schema, document):
    if reference := schema.get("$ref"):
        return _choices(document["components"]["schemas"][reference.rpartition("/")[2]], document)
    if several := schema.get("anyOf") or schema.get("oneOf"):
        return [choice for one in several for choice in _choices(one, document)]
    return [schema]


def _are_alike(old, new, way):
    narrow, wide = (old.get("type"), new.get("type"))[:: 1 if way == "takes" else -1]
    return wide in (None, narrow) or (narrow, wide) == ("integer", "number")


def _tightened(old, new):
    yield from (
        rule for rule in _AT_MOST if rule in new and new[rule] < old.get(rule, float("inf"))
    )
    yield from (
        rule for rule in _AT_LEAST if rule in new and new[rule] > old.get(rule, -float("inf"))
    )
    yield from (
        rule for rule in ("pattern", "format") if new.get(rule) not in (None, old.get(rule))
    )
    before, after = ([one["const"]] if "const" in one else one.get("enum") for one in (old, new))
    if after is not None and (before is None or any(one not in after for one in before)):
        yield "enum"
