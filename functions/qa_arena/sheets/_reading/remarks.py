"""What a reading tells besides its cases: all that it left out, and what to look at."""

from ...language import Language, Phrase
from .grid import Row
from .sheet import Dropped, Reason

_START, _MOST_NAMED = 80, 8
_AND_MORE = Phrase("{some} and {count} more", "{some} 외 {count}곳")


class Remarks:
    def __init__(self, language: Language) -> None:
        self.dropped: list[Dropped] = []
        self._language = language
        self._warnings: dict[Phrase, dict[str, None]] = {}

    def drop(
        self, tab: str, row: Row, reason: Reason, *, rows: int = 1, repeats: str | None = None
    ) -> None:
        text = " ".join(" | ".join(cell[:_START] for cell in row.cells.values()).split())[:_START]
        self.dropped.append(
            Dropped(tab=tab, row=row.number, reason=reason, text=text, rows=rows, repeats=repeats)
        )

    def warn(self, warning: Phrase, about: Phrase | str = "") -> None:
        """Each is said once, with all that it is about in its `{these}`."""
        name = about if isinstance(about, str) else about.say(self._language)
        self._warnings.setdefault(warning, {})[name] = None

    def warnings(self) -> list[str]:
        return [
            warning.say(self._language, these=self._listed([*names]))
            for warning, names in self._warnings.items()
        ]

    def _listed(self, names: list[str]) -> str:
        some, more = "; ".join(name[:_START] for name in names[:_MOST_NAMED]), names[_MOST_NAMED:]
        return _AND_MORE.say(self._language, some=some, count=len(more)) if more else some
