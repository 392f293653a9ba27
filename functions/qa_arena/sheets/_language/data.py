"""Where a step that names no value gets one: the case's test data, named data, or an account."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from .._text import squashed
from .quotes import QUOTE, Quotes
from .slots import without_article

USERNAME = (
    "user ?name|user ?id|login ?id|id|e-?mail(?: address)?|아이디|이메일|사용자 ?(?:이름|명)|계정"
)
PASSWORD = r"pass ?word|passcode|passwd|pwd?|pin|비밀 ?번호|패스워드|비번|암호"

_RIGHT = "valid|correct|registered|existing|올바른|유효한|정상(?:적인)?|등록된"
_WRONG = "invalid|incorrect|wrong|잘못된|틀린|올바르지 않은|유효하지 않은"
_ADJECTIVES = re.compile(rf"(?:(?:the|an?|your|their|given|{_RIGHT}|{_WRONG}) )*", re.IGNORECASE)
_DESCRIBES = re.compile(
    rf"^(?:an?|the|any|some|no|new|same|more|less|over|up to|non-?\w+)\s|\b(?:{_RIGHT}|{_WRONG})\s"
    r"|\b(?:random|characters?|chars|digits|letters|values?|data|text|string|spaces?|blank|empty|"
    r"nothing|something|anything|details|long|special)\b|임의|아무|이상|이하|초과|미만|공백|문자|"
    r"\b(?:zero|negative|numbers?|whitespace|emojis?|gibberish|yesterday|today|tomorrow|max|min|"
    r"maximum|minimum|html|injection|nonexistent|duplicate)\b|"
    r"음수|소수|최[대소]값|중복|한글|영문|이모지|어제|오늘|내일|"
    r"숫자|빈 ?값|데이터|정보|\d ?(?:자|글자|자리)\b|^값$",
    re.IGNORECASE,
)
_FROM_THE_DATA = re.compile(
    r" ?\(?(?:from|as in|as per|in|with|using) (?:the )?"
    r"(?:test )?data(?: column)?\)?$|^테스트 ?데이터의 ",
    re.IGNORECASE,
)
_PAIR = re.compile(r"([^:=,;|]{1,40}?) ?[:=](?!//) ?(.*)")
_NEXT_PAIR = re.compile(r"(?: ?[,;|] ?| / )(?=[^\W\d][^:=,;|/]{0,39}(?::(?!//)|=))")
_NOTHING = re.compile(r"[(<]?(?:empty|blank|빈 ?값|빈 ?칸|미입력)[)>]?", re.IGNORECASE)
_NO_DATA = re.compile(r"-|n/?a|none|없음", re.IGNORECASE)

NamedData = Mapping[str, str | Mapping[str, str]]


def key_of(words: str) -> str:
    """The same for each way to write one name."""
    words = without_article(words.strip())
    for key, pattern in (("password", PASSWORD), ("username", "user ?name|user ?id|아이디")):
        if re.fullmatch(pattern, words, re.IGNORECASE):
            return key
    return squashed(words)


def bare(words: str) -> str:
    """`Email`, of "a valid Email"."""
    words = _FROM_THE_DATA.sub("", words)
    adjectives = _ADJECTIVES.match(words)
    return words[adjectives.end() :] if adjectives else words


def is_literal(words: str) -> bool:
    """Whether words with no quotes are the value itself, and not a description of one."""
    is_a_hole = re.fullmatch(r"<[\w ]+>|\$?\{+[\w ]+\}+", words)
    return len(words.split()) <= 5 and not (_DESCRIBES.search(words) or is_a_hole or "⟦" in words)


class TestData:
    __test__ = False  # it is no test, whatever pytest makes of its name

    def __init__(self, lines: Sequence[str] = (), named: NamedData | None = None) -> None:
        self._named = {key_of(name): value for name, value in (named or {}).items()}
        self.pairs: list[tuple[str, str]] = []
        self._loose: list[str] = []
        for line in lines:
            self._take(line.strip())
        self._values = defaultdict[str, list[str]](list)
        for name, value in self.pairs:
            self._values[key_of(name)].append(value)
        # What earlier steps have used. A row for each step may give one name several values.
        self.used: list[str] = []

    def _take(self, line: str) -> None:
        if isinstance(named := self._named.get(key_of(line)), Mapping):
            self.pairs += named.items()
            return
        pieces = [line] if named is not None else _pieces(line)
        for piece in filter(lambda piece: piece and not _NO_DATA.fullmatch(piece), pieces):
            pair = _PAIR.fullmatch(piece)
            if pair and not re.fullmatch(r"""\d+|["'“].*""", pair[1]):
                self.pairs.append((pair[1].strip(), self._plain(pair[2].strip())))
            else:
                self._loose.append(self._plain(piece))

    def _plain(self, value: str) -> str:
        if isinstance(named := self._named.get(key_of(value)), str):
            return named
        if len(value) >= 2 and value[0] + value[-1] in ('""', "''", "“”"):
            return value[1:-1]
        return "" if _NOTHING.fullmatch(value) else value

    def replace(self, pairs: Iterable[tuple[str, str]]) -> None:
        self._values |= {key_of(name): [value] for name, value in pairs}

    def named(self, words: str) -> str | Mapping[str, str] | None:
        return self._named.get(key_of(words))

    def look_up(self, *names: str) -> str | None:
        """By the first name that it has, and without using it up."""
        keys = [key_of(bare(name.strip("<>{}$"))) for name in names]
        return next((self._values[key][-1] for key in keys if key in self._values), None)

    def take(self, *names: str) -> str | None:
        for name in names:
            if isinstance(named := self.named(name), str):
                return named
        keys = [key_of(form) for name in names for form in (name, bare(name.strip("<>{}$")))]
        for key in keys + ["id", "email", "이메일"] * ("username" in keys):
            if values := self._values.get(key):
                self.used.append(key)
                return values[min(self.used.count(key), len(values)) - 1]
        return None

    @property
    def has_loose_values(self) -> bool:
        """Then no account's may be used in their place."""
        return bool(self._loose)

    def take_several(self, count: int) -> list[str] | None:
        """`kim / secret`, or as many lines, for that many fields."""
        values = re.split(r" ?/ ?|, ", self._loose[0]) if len(self._loose) == 1 else self._loose
        return [*map(self._plain, values)] if len(values) == count else None

    def take_loose(self, field: str) -> str | None:
        """The next value that has no name, or the only value of all."""
        at, names = self.used.count(""), [field, *(name for name, _ in self.pairs)]
        # Never a name for a password, or a password for a name.
        is_alike = len({key_of(name) == "password" for name in names}) == 1
        only = [self.pairs[0][1]] if len(self.pairs) == 1 and not self.used and is_alike else []
        if at >= len(values := self._loose or only):
            return None
        self.used.append("")
        return values[at]


def _pieces(line: str) -> list[str]:
    hidden = (quotes := Quotes()).hide(line)
    pieces = _NEXT_PAIR.split(hidden) if _PAIR.fullmatch(hidden) else [hidden]
    if len(pieces) == 1:
        return [line]
    return [re.sub(QUOTE, lambda m: f'"{quotes.inside(m[0])}"', piece) for piece in pieces]


def from_an_account(words: str, field: str) -> str | None:
    """For "a valid password", where the case gives none."""
    is_wrong = re.search(rf"\b(?:{_WRONG}) ", words, re.IGNORECASE)
    is_plain = words.casefold() in (field.casefold(), f"the {field.casefold()}")
    if not (is_wrong or is_plain or re.search(rf"\b(?:{_RIGHT}) ", words, re.IGNORECASE)):
        return None
    if re.fullmatch(PASSWORD, field, re.IGNORECASE):
        return "not-the-Passw0rd" if is_wrong else "{account.password}"
    is_a_login = key_of(field) == "username" and not is_wrong
    return "{account.username}" if is_a_login else None
