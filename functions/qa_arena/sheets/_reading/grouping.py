"""Which rows of a table make one case.

In doubt, rows stay together: half a case may pass where the whole would not.
"""

import re
from dataclasses import dataclass, field

from ...language import Phrase
from .columns import Columns, step_number
from .faults import place
from .labels import label_in
from .lines import Line
from .remarks import Remarks
from .sheet import Field, Reason, Remark

_ID_AND_TITLE = re.compile(
    r"((?:[A-Z]{2,10}|[A-Za-z]{1,10}[-_])[\w-]{0,20}\d)(?: ?[:.]| [-–])?( .+|)"
)
_TOTAL = re.compile(r"(?:sub ?|grand )?totals?|합계|소계|총계|총합", re.IGNORECASE)
_DECORATION = " \t■□▶►●◆◇#*=-–—<>[]【】"
_JOINED = Phrase(
    "Rows with the same id or title, one under the other, were read as the steps of one case:"
    " {these}. If they are separate cases, give each an id of its own.",
    "ID나 제목이 같은 연속된 행을 한 케이스의 스텝으로 읽었습니다: {these}."
    " 서로 다른 케이스라면 ID를 따로 붙이세요.",
)
_SPLIT = Remark(
    Phrase(
        "Rows with a number and no title of their own were read as cases: {these}.",
        "번호만 있고 제목이 없는 행을 각각 케이스로 읽었습니다: {these}.",
    ),
    Phrase(
        "If they are steps of the case above, map no column to the ID.",
        "위 케이스의 스텝이라면 ID 열을 없음으로 지정하세요.",
    ),
    "--column id=-",
)


@dataclass
class Group:
    lines: list[Line]
    id: str = ""
    title: str = ""
    category: str = ""
    banner: str = ""
    preconditions: list[str] = field(default_factory=list)  # from a banner
    shared: dict[Field, list[str]] = field(default_factory=dict)  # from the title block
    # So far:
    last_number: int | None = None
    last_steps: Line | None = None
    has_expected: bool = False

    def add(self, line: Line) -> None:
        self.lines.append(line)
        self.last_number = self.last_number if line.number is None else line.number
        self.last_steps = line if line.own("steps") else self.last_steps
        self.has_expected |= bool(line.text("expected"))


def counts_steps(lines: list[Line], columns: Columns, is_one_case: bool) -> bool:
    """Whether the numbers in a column called `No.` are those of steps, and not of cases."""
    numbered = [(step_number(line.own("id")), line) for line in lines if line.own("id")]
    numbered = [(number, line) for number, line in numbered if not line.is_alone]
    if "step_number" in columns.of or any(n is None or _is_a_list(line) for n, line in numbered):
        return False
    if "title" not in columns.of:
        lacking = sum(not line.text("expected") for _, line in numbered[:-1])
        return is_one_case or 3 * lacking >= len(numbered)
    are_first = [number == 1 for number, _ in numbered]
    are_titled = [bool(line.own("title")) for _, line in numbered]
    return are_first == are_titled and not all(are_first) and not columns.has_shared_titles


class Grouper:
    def __init__(
        self, tab: str, columns: Columns, remarks: Remarks, *, is_one_case: bool, banner: str
    ) -> None:
        self._tab, self._columns, self._remarks = tab, columns, remarks
        self._has_ids, self._has_titles = "id" in columns.of, "title" in columns.of
        self._is_one_case, self._banner = is_one_case, banner
        self._preconditions: list[str] = []
        self._levels = [""] * len(columns.of.get("category", ()))
        self._groups: list[Group] = []
        self._is_closed = False

    def groups(self, lines: list[Line]) -> list[Group]:
        for line, following in zip(lines, [*lines[1:], None], strict=False):
            if line.is_alone:
                self._read_alone(line, following)
            elif self._is_no_case(line, following):
                self._follow_category(line)
                self._remarks.drop(self._tab, line.row, Reason.NO_CASE)
            elif self._continues(line, following):
                self._groups[-1].add(line)
            else:
                self._begin(line)
        return self._groups

    @property
    def _open(self) -> Group | None:
        return self._groups[-1] if self._groups and not self._is_closed else None

    def _is_no_case(self, line: Line, following: Line | None) -> bool:
        if line.has_content:
            return False
        if _TOTAL.fullmatch(next(iter(line.row.cells.values()))) or _is_a_signature(line):
            return True
        if line.own("title") or (line.own("id") and self._is_nameless_step(following)):
            return False
        if line.own("id"):  # which has all else in cells that are merged from above
            is_known = self._open and self._open.id == line.own("id")
            if not is_known:
                return not (line.text("steps") or line.text("expected"))
        adds = line.own("data") or line.own("preconditions") or line.own("recorded")
        return not (adds and self._open)

    def _is_nameless_step(self, line: Line | None) -> bool:
        if not line or line.is_alone:
            return False
        return line.has_content and not line.own("id") and not line.own("title")

    def _read_alone(self, line: Line, following: Line | None) -> None:
        text, group = next(iter(line.row.cells.values())), self._open
        label = label_in(text)
        if label and label.kind == "preconditions" and label.value:
            self._preconditions = [label.value]
            if (
                group
                and following
                and self._is_nameless_step(following)
                and self._goes_on(following)
            ):
                group.preconditions.append(label.value)
                self._preconditions = []
        elif line.own("category") and not line.is_wide:
            self._follow_category(line)
            self._remarks.drop(self._tab, line.row, Reason.BANNER)
        elif (
            following and self._is_nameless_step(following) and self._has_steps_under_it(following)
        ):
            is_name = not line.is_wide and (line.own("id") or line.own("title"))
            if group and not is_name and self._goes_on(following):
                group.add(Line(line.row, {"steps": [text]}))  # it may well be something to do
            else:
                self._begin_under(line, text)
        elif line.own("title") and not (line.is_wide or self._has_ids or _is_decorated(text)):
            self._begin(line)  # a case that is yet to be written
        else:
            is_spare_id = not line.is_wide and " " not in text and text[-1].isdigit()
            if not is_spare_id:
                self._banner, self._preconditions = banner_name(text), []
            self._is_closed = True
            self._remarks.drop(
                self._tab, line.row, Reason.NO_CASE if is_spare_id else Reason.BANNER
            )

    def _has_steps_under_it(self, following: Line) -> bool:
        is_per_step = self._is_one_case or "step_number" in self._columns.of
        return is_per_step or self._has_ids or self._has_titles

    def _goes_on(self, line: Line) -> bool:
        last = self._groups[-1].last_number
        return line.number is None or last is None or line.number > last

    def _begin_under(self, line: Line, text: str) -> None:
        """The row that names a case, above the rows of its steps."""
        if line.is_wide or not (line.own("id") or line.own("title")):
            line = Line(line.row, named_by(text), levels=[""] * len(self._levels))
        self._begin(line)

    def _continues(self, line: Line, following: Line | None) -> bool:
        if not (group := self._open):
            return False
        id_, title = line.own("id"), line.own("title")
        if id_ and id_ != group.id:
            return title in ("", group.title) and self._only_counts_rows(group, line)
        if line.number is not None and group.last_number is not None:
            if line.number <= group.last_number:
                return not (id_ or title) and (
                    self._has_ids or line.number == group.last_number > 1
                )
            if title in ("", group.title) or (group.id and line.text("id") == group.id):
                return not self._changes_category(line) or self._has_ids
        if title and title != group.title:
            is_spanned = "id" in line.carried and line.text("id") == group.id
            return is_spanned and not (_is_a_list(line) and group.has_expected)
        if id_ or title:
            return self._repeats_its_name(group, line, following)
        if self._has_ids or self._is_one_case:
            return True
        if self._changes_category(line):
            return False
        if not line.own("steps") or _counts_on(group, line):
            return True
        if not self._has_titles or self._columns.has_shared_titles:
            return not group.has_expected and not _is_a_list(line)
        is_whole = _is_a_list(line) or bool(line.own("preconditions"))
        return not (is_whole and group.has_expected)

    def _only_counts_rows(self, group: Group, line: Line) -> bool:
        """Whether a row goes on with its case, although it has an id of its own."""
        is_untitled = self._has_titles and not line.own("title")
        if line.number is not None and group.last_number is not None:
            is_counter = self._columns.may_count_steps or is_untitled
            return is_counter and line.number == group.last_number + 1
        if not (is_untitled and self._columns.may_count_steps) or _is_a_list(line):
            return False
        if group.has_expected and not self._columns.has_shared_titles:
            self._remarks.warn(_SPLIT, line.own("id"))
        return not group.has_expected

    def _repeats_its_name(self, group: Group, line: Line, following: Line | None) -> bool:
        """Some exports name the case on each step's row, and some people forget to count."""
        if not line.own("steps") or not group.last_steps or _counts_on(group, line):
            return True
        if self._changes_category(line) or (self._has_ids and not line.own("id")):
            return not group.has_expected
        if _is_a_list(line) or _is_a_list(group.last_steps) or _counts_anew(group.last_steps, line):
            return not group.has_expected
        if self._columns.has_shared_titles and not self._has_ids:
            return not group.has_expected
        is_last = not following or following.text("id") not in ("", group.id) or not self._has_ids
        if len(group.lines) == 1 and is_last and _content(line) == _content(group.lines[0]):
            return False  # a copy
        if group.has_expected and line.own("title"):
            self._remarks.warn(_JOINED, group.id or place(self._tab, group.lines[0].row.number))
        return True

    def _changes_category(self, line: Line) -> bool:
        return any(
            new not in ("", old) for new, old in zip(line.levels, self._levels, strict=False)
        )

    def _follow_category(self, line: Line) -> None:
        """A blank is what is above it, unless a wider level has just changed."""
        has_changed = False
        for n, level in enumerate(line.levels):
            if level or has_changed:
                has_changed |= level != self._levels[n]
                self._levels[n] = level

    def _begin(self, line: Line) -> None:
        title = line.text("title")
        is_sibling = self._columns.has_shared_titles or not self._has_ids
        if not title and is_sibling and self._open and not self._changes_category(line):
            title = self._open.title if self._columns.of.get("title") else ""
        self._follow_category(line)
        category = " > ".join(filter(None, self._levels))
        group = Group([], line.text("id"), title, category, self._banner, [*self._preconditions])
        group.add(line)
        self._groups.append(group)
        self._is_closed = False


def banner_name(text: str) -> str:
    return " ".join(text.split()).strip(_DECORATION)[:200]


def named_by(text: str) -> dict[Field, list[str]]:
    found = _ID_AND_TITLE.fullmatch(name := banner_name(text))
    return {"id": [found[1]], "title": [found[2].strip()]} if found else {"title": [name]}


def _is_a_signature(line: Line) -> bool:
    """Such as `Tested by | Kim`, under the table."""
    label = label_in(line.own("id"))
    return label is not None and label.kind == "other"


def _is_decorated(text: str) -> bool:
    return text[0] in "■□▶►●◆◇#=【" or (text[0], text[-1]) in (("[", "]"), ("<", ">"))


def _is_a_list(line: Line) -> bool:
    return len(line.steps) > 1 and line.steps[0].number in (None, 1)


def _counts_on(group: Group, line: Line) -> bool:
    """Its steps are numbered on from those above."""
    earlier = group.last_steps.steps if group.last_steps else []
    last = earlier[-1].number if earlier else None
    written = line.own("steps")
    return (
        last is not None and re.match(rf"(?i:step ?)?\(?{last + 1}(?!\d|\.\d)", written) is not None
    )


def _counts_anew(earlier: Line, line: Line) -> bool:
    numbers = [item.number or 0 for item in earlier.steps[-1:] + line.steps[:1]]
    return numbers[1:] == [1] and numbers[0] > 1


def _content(line: Line) -> list[str]:
    return [line.text("steps"), line.text("expected"), line.text("data")]
