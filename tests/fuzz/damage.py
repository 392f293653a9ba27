"""Ways to spoil a sound input: as bytes, as JSON, and inside a zip file."""

import copy
import io
import re
import zipfile

_TOKEN = re.compile(rb"[\w.\x80-\xff]+|.", re.DOTALL)
_VALUE = re.compile(rb"[\w.\x80-\xff]+|(?<=\")[^\"\n<>=]*(?=\")")
_ODD_TEXT = [
    *("0", "-1", "1.5", "1e999", "1e-999", "nan", "inf", "1_0", "0x10", "007", "²", "٣", "①"),
    *("9" * 10, "9" * 20, "9" * 400, "9" * 5000, "2147483648", "1048577", "x" * 300),
    *" \t\n\r\0\x0b\x1b\x85\xa0\u2028\u200b\u202e\ufeff\uffff\u0301İßﬃ한🙂“”⟦⟧",
    *"\"'`\\/<>&;:,.|#%*-=!?{}[]()$@~",
    *("", "\r\n", "\n\n", "..", "../", "null", "true", "{0}", "{x}", "%s", '""', "[]", "{}"),
    *(r"\ud800", r"\u0000", r"\U00110000", r"\UFFFFFFFF", r"\x", "&#0;", "&#xD800;", "&x;"),
]
_ODD_BYTES = [
    *(text.encode() for text in _ODD_TEXT),
    b"\xff",
    b"\xff\xfe",
    b"\xed\xa0\x80",
    b"\xc3",
]
_ODD_VALUES = [None, True, 0, 1, -1, 2, -2, 99, 2**63, 1.5, "", "x", "\ud800", "__class__", [], {}]


def damaged(chance, content, words=()):
    """`words` are those of the format, which chance alone would never spell."""
    for _ in range(chance.choice([1, 1, 1, 2, 3, 6])):
        is_a_word = words and chance.random() < 0.4
        new = chance.choice(words).encode() if is_a_word else chance.choice(_ODD_BYTES)
        start, end = _span(chance, content, chance.choice([_TOKEN, _VALUE]))
        roll = chance.random()
        if roll < 0.45:
            content = content[:start] + new + content[end:]
        elif roll < 0.7:
            content = content[:start] + new + content[start:]
        elif roll < 0.78:
            content = content[:start] + content[start + chance.randint(1, 40) :]
        elif roll < 0.86:
            other = chance.randint(0, len(content))
            content = content[:start] + content[other : other + 80] + content[start:]
        elif roll < 0.97:
            lines = content.split(b"\n")
            at = chance.randrange(len(lines))
            moved = lines.pop(at) if roll < 0.92 else lines[at]
            lines.insert(chance.randint(0, len(lines)), moved)
            content = b"\n".join(lines)
        else:
            content = content[:start]
    return content


def stretched(chance, content, words, size):
    """With one short piece many times over, which is what a slow pattern or a recursion needs."""
    start, end = _span(chance, content, _TOKEN)
    start = 0 if chance.random() < 0.1 else start
    odd = [*(word.encode() for word in words), *_ODD_BYTES]
    own = content[start : max(end, start + chance.choice([1, 2, 4, 10, 60]))]
    piece = chance.choice([own, own, chance.choice(odd), chance.choice(odd) + b" "]) or b" "
    return content[:start] + piece * (size // len(piece) + 1) + content[start:]


def _span(chance, content, pattern):
    found = pattern.search(content, chance.randint(0, len(content))) or pattern.search(content)
    return found.span() if found else (0, 0)


def reshaped(chance, value, others=()):
    """Still JSON, with a part of it replaced, dropped or added."""
    root = [copy.deepcopy(value)]
    for _ in range(chance.randint(1, 2)):
        places = [*_places(root)]
        (holder, key), (donor, name) = chance.choice(places), chance.choice(places)
        new = copy.deepcopy(chance.choice([chance.choice([*_ODD_VALUES, *others]), donor[name]]))
        roll = chance.random()
        if roll < 0.7 or holder is root:
            holder[key] = new
        elif roll < 0.85 or isinstance(holder, dict):
            del holder[key]
        else:
            holder.insert(key, new)
    return root[0]


def _places(holder):
    for key, inner in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(inner, list | dict):
            yield from _places(inner)


def packed(members):
    """With no date in it, so that the same members are the same bytes."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return file.getvalue()
