"""What a reading tells besides its cases: all that it left out, and what to look at."""

from ...language import Language, Phrase
from .grid import Row
from .sheet import Dropped, Reason, Remark

_START, _MOST_NAMED = 80, 8
_AND_MORE = Phrase("{some} and {count} more", "{some} 외 {count}곳")


class Remarks:
    def __init__(self) -> None:
        self.dropped: list[Dropped] = []
        self._warnings: dict[Remark, dict[Phrase, None]] = {}

    def drop(
        self, tab: str, row: Row, reason: Reason, *, rows: int = 1, repeats: str | None = None
    ) -> None:
        text = " ".join(" | ".join(cell[:_START] for cell in row.cells.values()).split())[:_START]
        self.dropped.append(
            Dropped(tab=tab, row=row.number, reason=reason, text=text, rows=rows, repeats=repeats)
        )

    def warn(self, warning: Remark | Phrase, about: Phrase | str = "") -> None:
        """Each is said once, with all that it is about in its `{these}`."""
        name = Phrase(about, about) if isinstance(about, str) else about
        remark = warning if isinstance(warning, Remark) else Remark(warning)
        self._warnings.setdefault(remark, {})[name] = None

    def warnings(self) -> list[Remark]:
        return [remark.about(_listed([*names])) for remark, names in self._warnings.items()]


def _listed(names: list[Phrase]) -> Phrase:
    shown, more = names[:_MOST_NAMED], len(names) - _MOST_NAMED
    some = Phrase(*("; ".join(name.say(one)[:_START] for name in shown) for one in Language))
    return _AND_MORE.fill(some=some, count=more) if more > 0 else some
