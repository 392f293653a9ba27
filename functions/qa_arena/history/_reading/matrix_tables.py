"""A matrix file as plain tables, from Markdown, CSV or YAML."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ...backends import likely_separator, marked_encoding
from ...language import Phrase
from .source import refusal

MOST_MATRIX_BYTES = 2 << 20

_TABLE_RULE = re.compile(r"^[ \t|:]*-[-: \t]*\|[-:| \t]*$", re.MULTILINE)
_STRAY_ROW = re.compile(r"^ *\|[^|\n]*\|[^|\n]*\|", re.MULTILINE)
_MOST_COLUMNS, _DEEPEST = 100, 20
_MOST_MARKDOWN_CELLS = 150_000  # each takes the parser over a kilobyte

_TOO_LARGE = Phrase("A matrix has 2 MB at most.", "매트릭스 파일은 최대 2 MB입니다.")
_TOO_MANY_CELLS = Phrase(
    f"Markdown may have {_MOST_MARKDOWN_CELLS:,} cells and other lines. Split it, or use CSV.",
    f"Markdown의 칸과 줄은 {_MOST_MARKDOWN_CELLS:,}개까지입니다. 파일을 나누거나 CSV를 쓰세요.",
)
_NOT_TEXT = Phrase(
    "This is not text in UTF-8. From a spreadsheet, save it as CSV UTF-8.",
    "UTF-8 텍스트가 아닙니다. 스프레드시트에서는 CSV UTF-8로 저장하세요.",
)
_BAD_CSV = Phrase("This is not CSV ({why}).", "올바른 CSV가 아닙니다({why}).")
_BAD_YAML = Phrase("This is not YAML ({why}).", "올바른 YAML이 아닙니다({why}).")
_BAD_SHAPE = Phrase(
    "Expected a list of tests, or `tests:` and `components:`, with plain values in each entry.",
    "테스트 목록이나 `tests:`와 `components:`가 필요하며, 항목의 값은 단순한 값이어야 합니다.",
)
_OUTSIDE_A_TABLE = Phrase(
    "This row is in no table. Look for a blank line above it, or a broken |---| line.",
    "이 행은 어느 표에도 속하지 않습니다. 위에 빈 줄이 있거나 |---| 줄이 잘못됐는지 확인하세요.",
)
_TWICE = Phrase("{key} is given twice.", "{key} 항목이 두 번 나옵니다.")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    headings: list[str]  # of the sections that it is in, the innermost last
    rows: list[Row]  # its header is among them, and may come again


def tables_in(name: str, content: bytes) -> Iterable[Table]:
    if len(content) > MOST_MATRIX_BYTES:
        raise refusal(name, _TOO_LARGE)
    try:
        text = content.decode(marked_encoding(content) or "utf-8")
    except UnicodeDecodeError as error:
        raise refusal(name, _NOT_TEXT, content.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        raise refusal(name, _NOT_TEXT)
    text = unicodedata.normalize("NFC", text).replace("\xa0", " ")
    text, suffix = text.replace("\r\n", "\n").replace("\r", "\n"), name.lower().rpartition(".")[2]
    if suffix in ("yaml", "yml", "json"):
        return _yaml_tables(name, text)
    if suffix in ("md", "markdown") or (suffix not in ("csv", "tsv") and _TABLE_RULE.search(text)):
        return _markdown_tables(name, text)
    return [_csv_table(name, text)]


def _markdown_tables(name: str, text: str) -> Iterator[Table]:
    from markdown_it import MarkdownIt  # slow to import

    if _cells_in(text) > _MOST_MARKDOWN_CELLS:
        raise refusal(name, _TOO_MANY_CELLS)
    headings, rows, before = dict[str, str](), list[Row](), None
    for token in MarkdownIt("commonmark", {"html": False}).enable("table").parse(text):
        is_prose = token.type == "code_block" or (before and before.type == "paragraph_open")
        if is_prose and token.map and (stray := _STRAY_ROW.search(token.content)):
            line = token.map[0] + 1 + token.content.count("\n", 0, stray.start())
            raise refusal(name, _OUTSIDE_A_TABLE, line)
        if token.type == "tr_open":
            rows.append(Row(token.map[0] + 1 if token.map else 0, []))
        elif token.type == "table_close":
            yield Table([*headings.values()], rows)
            rows = []
        elif token.type == "inline" and before:
            words = "".join(child.content for child in token.children or [])
            if before.type == "heading_open":
                headings = {tag: one for tag, one in headings.items() if tag < before.tag}
                headings[before.tag] = words
            elif before.type in ("th_open", "td_open"):
                rows[-1].cells.append(words.strip())
        before = token


def _cells_in(markdown: str) -> int:
    """A short row is filled up to the width of its table."""
    cells = width = 0
    for line in markdown.split("\n"):
        inner = line.strip(" \t")
        width = max(width, inner[1:-1].count("|") + 1) if inner else 0
        cells += width
    return cells


def _csv_table(name: str, text: str) -> Table:
    separator = likely_separator(text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return Table([], [Row(reader.line_num, [cell.strip() for cell in row]) for row in reader])
    except csv.Error as error:
        raise refusal(name, _BAD_CSV.fill(why=str(error)), reader.line_num) from None


def _yaml_tables(name: str, text: str) -> Iterator[Table]:
    """From its nodes, in which `05` and `no` stay text, and nothing is built."""
    import yaml  # slow to import

    def entries(node: Any) -> dict[str, Any]:
        if not isinstance(node, yaml.MappingNode):
            raise refusal(name, _BAD_SHAPE, node.start_mark.line + 1)
        found: dict[str, Any] = {}
        for key, value in node.value:
            if scalar(key) in found:
                raise refusal(name, _TWICE.fill(key=scalar(key)[:50]), key.start_mark.line + 1)
            found[scalar(key)] = value
        return found

    def scalar(node: Any) -> str:
        if not isinstance(node, yaml.ScalarNode):
            raise refusal(name, _BAD_SHAPE, node.start_mark.line + 1)
        return "" if node.tag.endswith(":null") else str(node.value).strip()

    def table(node: Any, key: str, given: str = "") -> Table:
        fields = entries(node)
        fields = (entries(fields.pop("<<")) if "<<" in fields else {}) | fields
        if len(fields) > _MOST_COLUMNS:
            raise refusal(name, _BAD_SHAPE, node.start_mark.line + 1)
        cells = {key: given} if given else {}
        for field, value in fields.items():
            if field == "targets":
                cells |= {f"target ({phase})": scalar(v) for phase, v in entries(value).items()}
            elif isinstance(value, yaml.SequenceNode):
                cells[field] = ", ".join(map(scalar, value.value[:_MOST_COLUMNS]))
            else:
                cells[key if field == "name" and key == "component" else field] = scalar(value)
        if not any(field.strip().lower() == key for field in cells):
            cells[key] = ""
        line = node.start_mark.line + 1
        return Table([], [Row(line, [*cells]), Row(line, [*cells.values()])])

    def tables(node: Any, key: str) -> Iterator[Table]:
        if isinstance(node, yaml.SequenceNode):
            return (table(one, key) for one in node.value)
        return (table(one, key, given) for given, one in entries(node).items())

    def holds_tests(node: Any) -> bool:
        """Rather than values for other entries to share."""
        if isinstance(node, yaml.SequenceNode):
            return any(isinstance(one, yaml.MappingNode) for one in node.value)
        inner = entries(node).values() if isinstance(node, yaml.MappingNode) else ()
        return any(isinstance(one, yaml.CollectionNode) for one in inner)

    try:
        loader, depth = getattr(yaml, "CSafeLoader", yaml.SafeLoader), 0
        for event in yaml.parse(text, loader):  # composing is recursive
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > _DEEPEST:
                raise refusal(name, _BAD_SHAPE)
        root = yaml.compose(text, loader)
    except yaml.YAMLError as error:
        mark, why = getattr(error, "problem_mark", None), getattr(error, "problem", None)
        raise refusal(name, _BAD_YAML.fill(why=why or "?"), mark and mark.line + 1) from None
    if isinstance(root, yaml.SequenceNode):
        yield from tables(root, "id")
    elif root is not None:
        for section, node in entries(root).items():
            if key := {"tests": "id", "components": "component"}.get(section.lower()):
                yield from tables(node, key)
            elif holds_tests(node):  # a team's own heading, such as `security:`
                yield from (one._replace(headings=[section]) for one in tables(node, "id"))
