"""Finds credentials in a firmware image or a dump of flash. A finding never repeats one."""

import re
from collections.abc import Iterator

_MOST_FINDINGS = 20
_SHORTEST_TOKEN = 6

_WORDS = rb"(?i:pass(?:word|wd|phrase)|secret|api_?key|token|psk)"
# Not a format, a placeholder or a header's first half.
_VALUE = rb"(?![%{<$])[!#-&(-~]{8,200}"
_KINDS = {
    # With its body, since every TLS library holds the bare first line.
    "a private key": rb"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\[rn]){0,4}[A-Za-z0-9+/]{40}",
    "an AWS access key": rb"A[KS]IA(?<![A-Z0-9]{5})[A-Z2-7]{16}(?![A-Z0-9])",
    "a GitHub token": rb"g(?:h[pousr]_[A-Za-z0-9]{36}|ithub_pat_\w{40})",
    "an API key": rb"sk-(?<!\wsk-)[\w-]{32}|AIza[\w-]{35}|xox[abprs]-[\w-]{20}",
    "a signed token": rb"eyJ[\w-]{10,500}\.eyJ[\w-]{10,2000}\.[\w-]{16}",
    "a bearer token": rb"Bearer [\w.~+/-]{16}",
    "a password in an address": rb"://[\w.-]{1,64}:(?![%{<$])[!-.0-?A-~]{4,100}@[\w.-]",
    "a password": _WORDS + rb"""(?:["']? ?[:=] ?["']%s["']|=%s[\0\r\n])""" % (_VALUE, _VALUE),
}
_PATTERNS = {kind: re.compile(pattern) for kind, pattern in _KINDS.items()}

# An entry of ESP-IDF's NVS has 32 bytes: its type at 1, its key at 8. Text follows the entry.
_ENTRY, _KEY = 32, slice(8, 24)
_TEXT_OR_BLOB = b"\x21\x41\x42"
_SECRET_KEY = re.compile(rb"(?i:pass|pswd|pwd|psk|secret|token|api_?key)")
_PLAIN_TEXT = re.compile(rb"[ -~]{8}")


def credentials_in(content: bytes, token: str = "") -> list[str]:
    findings: dict[int, str] = {}
    for offset, kind in _search(content, token):
        findings.setdefault(offset, kind)
        if len(findings) == _MOST_FINDINGS:
            break
    return [f"{kind} at {offset:#x}" for offset, kind in sorted(findings.items())]


def _search(content: bytes, token: str) -> Iterator[tuple[int, str]]:
    if len(token) >= _SHORTEST_TOKEN and (offset := content.find(token.encode())) >= 0:
        yield offset, "the device's own token"
    for kind, pattern in _PATTERNS.items():
        yield from ((found.start(), kind) for found in pattern.finditer(content))
    for found in _SECRET_KEY.finditer(content):
        start = found.start() // _ENTRY * _ENTRY
        entry = content[start : start + _ENTRY]
        value = content[start + _ENTRY : start + 2 * _ENTRY]
        key = entry[_KEY].rstrip(b"\0")
        is_an_entry = len(key) < 16 and entry[1] in _TEXT_OR_BLOB and 2 <= entry[2] < 0x20
        if is_an_entry and found[0] in key and key.isascii() and _PLAIN_TEXT.search(value):
            yield start, f"the NVS key {key.decode()!r} in plain text"
