"""Small YAML files that testers write by hand. Every value in them is text."""

import json
import re
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from ..backends import marked_encoding
from ..judge import BadInput

Model = TypeVar("Model", bound=BaseModel)

MOST_BYTES = 1 << 20
_DEEPEST = 8
_ITEM = re.compile(r"( *- +)(\S.*)")
_ENTRY = re.compile(r"""( *(?:- +)?(?:"[^"]*"|'[^']*'|[^\s"'#-][^:]*): +)(["'\[{].*)""")


def read_yaml(name: str, content: bytes, *, has_sentences: bool = False) -> Any:
    """`007` and `no` stay as they are written. An error never repeats a line: it may be secret."""
    if len(content) > MOST_BYTES:
        raise BadInput(f"{name} is over 1 MB.")
    text = _decoded(name, content)
    if has_sentences:
        text = "\n".join(map(_with_its_sentence_quoted, text.splitlines()))
    try:
        depth = 0
        for event in yaml.parse(text, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > _DEEPEST or isinstance(event, yaml.AliasEvent):
                line = event.start_mark.line + 1 if event.start_mark else 0
                raise BadInput(f"{name}, line {line}: this is nested too deeply, or an alias.")
        return _value(name, yaml.compose(text, yaml.BaseLoader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        raise BadInput(
            f"{name}, line {line}: this is not YAML. Check quotes and indents."
        ) from None
    except yaml.YAMLError:
        raise BadInput(f"{name} is not text.") from None
    except BadInput:
        raise
    except (ValueError, OverflowError):
        raise BadInput(f"{name} has an escape that is no character, such as \\ud800.") from None


def validated(kind: type[Model], name: str, value: object) -> Model:
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(str(part)[:60] for part in first["loc"][:2])
        why = first["msg"].removeprefix("Value error, ")
        if first["type"] == "extra_forbidden":
            why = f"is unknown. There are: {', '.join(kind.model_fields)}"
        raise BadInput(f"{name}: {where}{': ' if where else ''}{why}.") from None


def _decoded(name: str, content: bytes) -> str:
    for encoding in (marked_encoding(content) or "utf-8", "cp949"):
        try:
            return content.decode(encoding)
        except UnicodeError:
            continue
    raise BadInput(f"{name} is not text in UTF-8.")


def _with_its_sentence_quoted(line: str) -> str:
    """To YAML, `"Saved" is shown` is an error, and `Type "a: b #1"` is a table and a comment."""
    found = _ITEM.fullmatch(line.rstrip()) or _ENTRY.fullmatch(line.rstrip())
    if found is None:
        return line
    try:
        node = yaml.compose(found[2][:2000].replace("[[", "!"), yaml.BaseLoader)
        is_meant = found.re is _ENTRY or (isinstance(node, yaml.ScalarNode) and node.style)
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError):
        is_meant = False
    return line if is_meant else found[1] + json.dumps(found[2], ensure_ascii=False)


def _value(name: str, node: yaml.Node | None) -> Any:
    if isinstance(node, yaml.MappingNode):
        table: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value in table:
                line = key.start_mark.line + 1
                raise BadInput(f"{name}, line {line}: this name is given twice, or needs quotes.")
            table[_text(key)] = _value(name, value)
        return table
    if isinstance(node, yaml.SequenceNode):
        return [_value(name, one) for one in node.value]
    return _text(node) if node else {}


def _text(node: yaml.Node) -> str:
    """JSON may write an emoji as two escapes, which YAML leaves as two halves."""
    return str(node.value).encode("utf-16", "surrogatepass").decode("utf-16")
