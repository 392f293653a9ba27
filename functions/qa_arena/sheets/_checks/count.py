"""How many rows a table or a list has."""

from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .._language.clause import Clause
from .._locating import boxes_for, listings
from .._move import MET, Check, Finding, Move, Scene, phrase, unmet, unsure
from .._target import Scope

_THINGS = (
    r"(?:rows?|items?|results?|entries|entry|records?|lines?|products?|users?|orders?|groups?)"
)
_UNCLEAR = Phrase(
    "The page has {lists} tables or lists, so it is unclear what to count.",
    "페이지에 표나 목록이 {lists}개 있어 무엇을 셀지 알 수 없습니다.",
)
_OTHER = Phrase("There are {count}.", "{count}개입니다.")


class Count(Check):
    do: Literal["count"] = "count"
    count: int
    within: Scope | None = None

    examples = {
        "3 rows are shown": "3 rows are listed",
        "The table has exactly two entries": "2 rows are listed",
        "The list is empty": "0 rows are listed",
        "목록에 5건이 표시된다": "5 rows are listed",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        number = r"(?:exactly |only |all )?{number} " + _THINGS
        found = clause.fits(
            number + r" {is} (?:{shown}|returned|found)(?: in {scope})?",
            r"{scope} {does}{shows} " + number,
            r"there (?:is|are) " + number + "(?: in {scope})?",
            r"(?:{scope}(?:에서|에는|에|[이가은는]) )?(?:총 )?{number}"
            r" ?(?:건|개|행)(?:의 (?:행|항목|결과))?{이}{보인다}",
            r"{scope} {is} empty",
            r"{scope}{이}비어 {있다}",
        )
        # "The cart has 3 items" may count pieces, and not rows.
        if not found or ((scope := found.get("scope")) and scope.area != "list"):
            return None
        within = scope if scope and scope.name else None
        return [cls(count=found.get("number") or 0, within=within, stays=found.stays)]

    def said(self) -> Phrase:
        return phrase("{count} rows are listed", "{count}개 행 표시", count=self.count)

    def as_code(self) -> str:
        return f"expect(app.part('list', '')).to_have_count({self.count})"

    @property
    def is_an_absence(self) -> bool:
        return self.count == 0

    def look_at(self, scene: Scene) -> Finding:
        lists = [boxes_for(scene.now, self.within)] if self.within else listings(scene.now)
        lists = [rows for rows in lists if rows]
        is_unnamed = self.within is None or (self.within.is_described and not listings(scene.now))
        has_emptied = scene.now.of_kind("table") or any(map(listings, scene.earlier[-1:]))
        if len(lists) > 1 or not (lists or (has_emptied and is_unnamed)):
            return unsure(_UNCLEAR, lists=len(lists))
        count = sum(map(len, lists))
        return MET if count == self.count else unmet(_OTHER, count=count)
