"""HTML that a tool put into a cell, as against HTML that a tester means to type."""

import html
import re

from .quotes import masked

_BLOCKS, _STYLES = "p|div|ol|ul|li|h[1-6]", "strong|em|span|font"
_OPENS = re.compile(rf"<(?:{_BLOCKS})(?:\s[^<>]*+)?>", re.IGNORECASE)
_CLOSES = re.compile(rf"(?:</(?:{_BLOCKS})>|<br ?/?>)\Z", re.IGNORECASE)
_TAG = re.compile(rf"<(/?)({_BLOCKS}|{_STYLES}|br|b|i|u|a|code)(?:\s[^<>]*+|/)?>", re.IGNORECASE)
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_STYLE = re.compile(rf"</?(?:{_STYLES})(?:\s[^<>]*+)?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,10};")
_TYPED_BEFORE = re.compile(r"\b(?:type|enter|input|paste) \Z", re.IGNORECASE)
_TYPED_AFTER = re.compile(r" ?(?:(?:in|into|is|as|tag)\b|[을를이가] |입력|태그)")


def is_markup(cell: str) -> bool:
    return bool(_OPENS.match(cell) and _CLOSES.search(cell[-10:]))


def has_breaks(cell: str) -> bool:
    return "<" in cell and bool(_breaks(cell))


def without_markup(cell: str) -> str:
    """Tags that no editor writes, such as <script> or <username>, always stay."""
    if "<" not in cell:
        return cell
    if is_markup(cell):
        return _unescaped(_without_tags(cell))
    if not (breaks := _breaks(cell)):
        return cell
    starts, ends = [0, *(one.end() for one in breaks)], [*(one.start() for one in breaks), None]
    lines = [cell[start:end] for start, end in zip(starts, ends, strict=True)]
    return "\n".join(_without_styles(line).replace("&nbsp;", " ").strip() for line in lines)


def _breaks(cell: str) -> list[re.Match[str]]:
    return [one for one in _BREAK.finditer(masked(cell)) if not _is_typed(cell, one)]


def _is_typed(cell: str, tag: re.Match[str]) -> bool:
    before = cell[max(tag.start() - 8, 0) : tag.start()]
    return bool(_TYPED_BEFORE.search(before) or _TYPED_AFTER.match(cell, tag.end()))


def _without_styles(line: str) -> str:
    found = _STYLE.search(line)
    is_value = found and (_is_typed(line, found) or masked(line)[found.start()] == '"')
    return line if is_value or "입력" in line else _STYLE.sub("", line)


def _without_tags(cell: str) -> str:
    counts: list[int | None] = []  # for each open list, its items so far; None if it has bullets

    def replacement(tag: re.Match[str]) -> str:
        is_end, name = bool(tag[1]), tag[2].lower()
        if name in ("ol", "ul"):
            counts[-1:] = [] if is_end else [*counts[-1:], 0 if name == "ol" else None]
        elif name == "li" and not is_end and len(counts) == 1 and counts[0] is not None:
            counts[0] += 1
            return f"\n{counts[0]}. "
        return "\n" if re.fullmatch(f"br|{_BLOCKS}", name) else ""

    return _TAG.sub(replacement, cell).strip()


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda found: html.unescape(found[0]), text).replace("\xa0", " ").strip()
