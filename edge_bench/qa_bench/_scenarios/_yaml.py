"""YAML as nodes, which keep their lines, and in which `on`, `no` and `010` stay text."""

import json
import re

import yaml

from qa_arena.language import Phrase

from ._model import Finding

MOST_BYTES = 4 << 20

_DEEPEST, _MOST_VALUES = 20, 400_000
# How JSON may write an emoji, which is the one thing in it that is not YAML too.
_ESCAPES = re.compile(r"(\\u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2}))|\\.")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_TOO_LARGE = Phrase("A scenario has 4 MB at most.", "시나리오 파일은 최대 4 MB입니다.")
_NOT_TEXT = Phrase(
    "This is not text in UTF-8. Save the file as UTF-8.",
    "UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 저장하세요.",
)
_NOT_YAML = Phrase("This is not YAML: {why}.", "올바른 YAML이 아닙니다: {why}.")
_BEGUN = Phrase("{why} ({what} from line {line})", "{why} ({line}번째 줄부터 {what})")
_TAB = Phrase("indent with spaces, not tabs", "탭 대신 공백으로 들여쓰세요")
_ODD_SPACE = Phrase(
    "line {line} has a no-break or a full-width space. Type a plain one",
    "{line}번째 줄에 줄 바꿈 없는 공백이나 전각 공백이 있습니다. 일반 공백으로 바꾸세요",
)
_FENCE = Phrase("remove the ``` lines", "``` 줄을 지우세요")
_CONTROL = Phrase("it holds a control character", "제어 문자가 들어 있습니다")
_TOO_DEEP = Phrase("This is nested over 20 levels deep.", "중첩이 20단계를 넘습니다.")
_TOO_MANY = Phrase(
    "With its aliases written out, the file is too large, or has no end.",
    "별칭을 모두 풀면 파일이 너무 크거나 끝이 없습니다.",
)
_EMPTY = Phrase("The file is empty.", "파일이 비어 있습니다.")
_SECOND = Phrase(
    "A second document begins here. Give each scenario a file of its own.",
    "여기서 두 번째 문서가 시작됩니다. 시나리오마다 파일을 따로 만드세요.",
)


class Unreadable(Exception):
    def __init__(self, line: int, code: str, message: Phrase) -> None:
        self.finding = Finding(line, code, message)


def line_of(thing: yaml.Node | yaml.Event) -> int:
    return thing.start_mark.line + 1 if thing.start_mark else 1


def is_null(node: yaml.Node) -> bool:
    return node.tag == "tag:yaml.org,2002:null"


def root_of(content: bytes) -> yaml.Node:
    text = _decoded(content)
    try:
        _measure(text)
        documents = [node for node in yaml.compose_all(text, _LOADER) if not is_null(node)]
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(error, text) from None
    if not documents:
        raise Unreadable(1, "syntax", _EMPTY)
    if len(documents) > 1:
        raise Unreadable(line_of(documents[1]), "syntax", _SECOND)
    root: yaml.Node = documents[0]
    return root


def _decoded(content: bytes) -> str:
    if len(content) > MOST_BYTES:
        raise Unreadable(1, "limit", _TOO_LARGE)
    is_wide = content[:2] in (b"\xff\xfe", b"\xfe\xff")
    try:
        text = content.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise Unreadable(content.count(b"\n", 0, error.start) + 1, "syntax", _NOT_TEXT) from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.lstrip().startswith("{"):
        text = _ESCAPES.sub(lambda one: json.loads(f'"{one[1]}"') if one[1] else one[0], text)
    if found := yaml.reader.Reader.NON_PRINTABLE.search(text):
        why = _NOT_TEXT if found[0] == "\0" else _NOT_YAML.fill(why=_CONTROL)
        raise Unreadable(text.count("\n", 0, found.start()) + 1, "syntax", why)
    return text


def _measure(text: str) -> None:
    """Before composing, which is recursive, and before any alias is followed."""
    values = 0
    sizes: dict[str | None, int] = {}
    open_ones: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // 50
            values += sizes[event.anchor]
        elif isinstance(event, yaml.CollectionStartEvent):
            open_ones.append((event.anchor, values))
            sizes[event.anchor] = _MOST_VALUES  # until it ends, an alias of it is inside itself
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_ones.pop()
            sizes[anchor] = values - before
        elif isinstance(event, yaml.AliasEvent):
            values += sizes.get(event.anchor, 0)
        if len(open_ones) > _DEEPEST:
            raise Unreadable(line_of(event), "limit", _TOO_DEEP)
        if values > _MOST_VALUES:
            raise Unreadable(line_of(event), "limit", _TOO_MANY)


def _not_yaml(error: yaml.MarkedYAMLError, text: str) -> Unreadable:
    lines = text.rstrip("\n").split("\n")
    index = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    why: Phrase | str = error.problem or "?"
    if lines[index].lstrip(" -").startswith("\t"):
        why = _TAB
    elif lines[index].startswith("```"):
        why = _FENCE
    elif odd := [n for n in (index, index - 1) if n >= 0 and {*lines[n]} & {"\xa0", "\u3000"}]:
        why = _ODD_SPACE.fill(line=odd[0] + 1)
    elif error.context_mark and error.context_mark.line < index:
        why = _BEGUN.fill(why=why, what=error.context, line=error.context_mark.line + 1)
    return Unreadable(index + 1, "syntax", _NOT_YAML.fill(why=why))
