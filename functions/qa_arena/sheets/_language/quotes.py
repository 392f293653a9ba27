"""Sets quoted text aside, so that nothing inside quotes is ever read as phrasing."""

import re
from dataclasses import dataclass, field

QUOTE = r"⟦\d+⟧"

_PAIRS = {
    '"': '"',
    "“": "”",
    "'": "'",
    "‘": "’",
    "[": "]",
    "「": "」",
    "『": "』",
    "`": "`",
    "«": "»",
}
_MOST_UNCLOSED = 10  # each is followed to the end of the text
_OPENER = re.compile(r"""["“\[「『`«]|(?<![A-Za-z0-9])['‘]""")


@dataclass
class Quotes:
    """`hide` leaves a numbered mark in place of each."""

    _texts: list[str] = field(default_factory=list)

    def hide(self, text: str) -> str:
        text = text.replace("⟦", "[").replace("⟧", "]")
        pieces, done, at = [], 0, 0
        unclosed = 0
        while unclosed < _MOST_UNCLOSED and (opener := _OPENER.search(text, at)):
            at, end = opener.end(), _closing(text, opener.start())
            unclosed += end is None
            if end is not None:
                pieces += [text[done : opener.start()], self.mark(text[at:end])]
                done = at = end + 1
        return " ".join("".join([*pieces, text[done:]]).split())

    def mark(self, text: str) -> str:
        self._texts.append(text)
        return f"⟦{len(self._texts) - 1}⟧"

    def inside(self, mark: str) -> str | None:
        """None unless it is one mark and nothing else."""
        return self._texts[int(mark[1:-1])] if re.fullmatch(QUOTE, mark) else None

    def all_in(self, hidden: str) -> list[str]:
        return [self.inside(mark) or "" for mark in re.findall(QUOTE, hidden)]

    def shown(self, hidden: str) -> str:
        return re.sub(QUOTE, lambda mark: quoted(self.inside(mark[0]) or ""), hidden)


def quoted(text: str) -> str:
    return f"“{text}”" if '"' in text else f'"{text}"'


def _closing(text: str, start: int) -> int | None:
    opener, closer, depth = text[start], _PAIRS[text[start]], 1
    for at in range(start + 1, len(text)):
        before, character, after = text[at - 1], text[at], text[at + 1 : at + 2]
        is_in_a_word = after.isascii() and after.isalnum()
        if character == opener != closer or (
            character == opener == '"'
            and before in " =("
            and is_in_a_word
            and text.count('"', at) > 2
        ):
            depth += 1  # "The user "kim" was added"
        elif character == closer and not (closer in "'’" and is_in_a_word):
            depth -= 1
        if depth == 0:
            return at
    return None
