"""Plain values out of YAML's nodes. A wrong one is noted and left empty, and reading goes on."""

import re
import unicodedata
from collections.abc import Collection

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from qa_arena.language import Phrase

from ._model import Finding
from ._names import Suggestions, quoted
from ._yaml import is_null, line_of

_LARGEST = 2**31 - 1  # firmware holds these in 32 bits
_LONGEST_TEXT = 200
_MOST_ADVISED = 100
_NAME = re.compile(r"[^\s\x00-\x1f\x7f-\x9f]{1,64}")
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9_]{0,14})")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_SHOULD_BE = Phrase("{key} should be {what}.", "{key}: {what}이어야 합니다.")
_INSTEAD = Phrase(
    "{key} should be {what}, not {given}.", "{key}: {what}이어야 하는데 {given}입니다."
)
_A_MAPPING = Phrase("lines of `key: value`", "`키: 값` 형식")
_A_LIST = Phrase("a list", "목록")
_A_TEXT = Phrase("text of up to 200 characters", "200자 이하의 문자열")
_A_NAME = Phrase("a name of up to 64 characters, with no spaces", "공백 없는 64자 이하의 이름")
_A_NUMBER = Phrase(
    "a whole number from {least} to {most}, with no leading zero",
    "0으로 시작하지 않는 {least} 이상 {most} 이하의 정숫값",
)
_A_TRUTH = Phrase("true or false", "true 또는 false 값")
_ONE_OF = Phrase("one of {choices}", "{choices} 중 한 값")
_MISSING = Phrase("{key} is missing or empty.", "{key} 값이 없습니다.")
_UNKNOWN = Phrase("{key} is not a key of {owner}.", "{key}: {owner}에 쓸 수 없는 키입니다.")
_TWICE = Phrase(
    "{key} is given twice: first on line {line}.",
    "{key} 키가 두 번 나옵니다. 처음은 {line}번째 줄입니다.",
)


class Fields:
    """One mapping. `known` is None where the author chooses the keys."""

    def __init__(
        self, node: Node | None, owner: str, known: Collection[str] | None, findings: list[Finding]
    ) -> None:
        self._findings, self._owner = findings, owner
        self.line = line_of(node) if node else 1
        self.is_mapping = isinstance(node, MappingNode)
        self._nodes: dict[str, Node] = {}
        for name, (key, value) in (self._entries(node) if node else {}).items():
            if known is None or name in known:
                self._nodes[name] = value
            elif not name.startswith("x-"):
                said = _UNKNOWN.fill(key=quoted(name), owner=owner)
                if len(findings) < _MOST_ADVISED:
                    said = Suggestions(known).added_to(said, name)
                self._note(key, "unknown_key", said)

    @property
    def keys(self) -> list[str]:
        return [*self._nodes]

    def node(self, key: str) -> Node | None:
        node = self._nodes.get(key)
        return None if node is None or is_null(node) else node

    def line_of(self, key: str) -> int:
        return line_of(self._nodes[key]) if key in self._nodes else self.line

    def require(self, *keys: str) -> None:
        for key in keys if self.is_mapping else ():
            if not (node := self.node(key)) or not node.value or _scalar(node) == "":
                self._findings.append(Finding(self.line_of(key), "missing", _MISSING.fill(key=key)))

    def mapping(self, key: str, known: Collection[str] | None) -> "Fields":
        return Fields(self.node(key), key, known, self._findings)

    def items(self, key: str) -> list[Node]:
        node = self.node(key)
        if isinstance(node, SequenceNode):
            return [*node.value]
        if node:
            self._refuse(node, key, _A_LIST)
        return []

    def texts(self, key: str) -> list[tuple[str, int]]:
        """Each with its line. One alone needs no brackets."""
        node = self.node(key)
        nodes = [node] if isinstance(node, ScalarNode) else self.items(key)
        return [(text, line_of(one)) for one in nodes if (text := self._text(one, key))]

    def text(self, key: str) -> str:
        node = self.node(key)
        return self._text(node, key) if node else ""

    def name(self, key: str) -> str:
        if (node := self.node(key)) is None or (text := _scalar(node)) == "":
            return ""
        if text is None or not _NAME.fullmatch(text) or not text.isprintable():
            self._refuse(node, key, _A_NAME)
        return text or ""

    def choice(self, key: str, choices: Collection[str]) -> str:
        if (node := self.node(key)) is None or (text := _scalar(node)) == "":
            return ""
        if text is None or text.lower() not in choices:
            self._refuse(node, key, _ONE_OF.fill(choices=", ".join(choices)))
        return (text or "").lower()

    def integer(self, key: str, default: int, least: int = -_LARGEST) -> int:
        """A leading zero is refused, since `010` is 8 to some readers of YAML and 10 to others."""
        if (node := self.node(key)) is None:
            return default
        text = _scalar(node) or ""
        if _INTEGER.fullmatch(text) and least <= (number := int(text.replace("_", ""))) <= _LARGEST:
            return number
        self._refuse(node, key, _A_NUMBER.fill(least=least, most=_LARGEST))
        return default

    def truth(self, key: str) -> bool:
        if (node := self.node(key)) is None:
            return False
        if (text := (_scalar(node) or "").lower()) not in _TRUTHS:
            self._refuse(node, key, _A_TRUTH)
        return _TRUTHS.get(text, False)

    def _entries(self, root: Node) -> dict[str, tuple[Node, Node]]:
        """Its own, and then those that `<<` merges in."""
        entries: dict[str, tuple[Node, Node]] = {}
        waiting = [root]
        while waiting:
            own = self._own_entries(waiting.pop())
            if "<<" in own:
                _, merged = own.pop("<<")
                waiting += reversed(merged.value) if isinstance(merged, SequenceNode) else [merged]
            for name, entry in own.items():
                entries.setdefault(name, entry)
        return entries

    def _own_entries(self, node: Node) -> dict[str, tuple[Node, Node]]:
        own: dict[str, tuple[Node, Node]] = {}
        if not isinstance(node, MappingNode):
            self._refuse(node, self._owner, _A_MAPPING)
            return own
        for key, value in node.value:
            if (name := _scalar(key)) is None:
                self._refuse(key, self._owner, _A_MAPPING)
            elif name in own:
                said = _TWICE.fill(key=quoted(name), line=line_of(own[name][0]))
                self._note(key, "duplicate_key", said)
            else:
                own[name] = key, value
        return own

    def _text(self, node: Node, key: str) -> str:
        if (text := _scalar(node)) is None or len(text) > _LONGEST_TEXT:
            self._refuse(node, key, _A_TEXT)
            return ""
        return "" if is_null(node) else text

    def _refuse(self, node: Node, key: str, what: Phrase) -> None:
        form = _INSTEAD if (given := _scalar(node)) else _SHOULD_BE
        self._note(node, "bad_value", form.fill(key=key, what=what, given=quoted(given or "")))

    def _note(self, node: Node, code: str, message: Phrase) -> None:
        self._findings.append(Finding(line_of(node), code, message))


def _scalar(node: Node) -> str | None:
    """Composed, since macOS may write an accent or a Hangul syllable in parts."""
    is_scalar = isinstance(node, ScalarNode)
    return unicodedata.normalize("NFC", node.value.strip()) if is_scalar else None
