"""Names are kept as they are written. These rules only tell what a wrong one was meant to be."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from qa_arena.language import Phrase

_MOST_SEARCHES = 10  # each reads every known name

_MEANT = Phrase("{said} Did you mean {name}?", "{said} 혹시 {name}인가요?")


def normalized(name: str) -> str:
    """Without the differences that a reader overlooks: case, accents and punctuation."""
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return re.sub(r"[\W_]+", "_", "".join(letters)).strip("_").upper()


def quoted(text: str) -> str:
    return repr(text if len(text) <= 70 else f"{text[:70]}…")


class Suggestions:
    def __init__(self, known: Iterable[str]) -> None:
        self._known = {normalized(name): name for name in known}
        self._searches_left = _MOST_SEARCHES

    def added_to(self, said: Phrase, wrong: str) -> Phrase:
        close = [normalized(wrong[:100])]
        if close[0] not in self._known and self._searches_left:
            self._searches_left -= 1
            close = difflib.get_close_matches(close[0], self._known, n=1, cutoff=0.7)
        name = self._known.get(close[0]) if close else None
        return _MEANT.fill(said=said, name=name) if name else said
