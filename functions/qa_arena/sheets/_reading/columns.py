"""Which column of a table holds which field. What is unclear becomes a question."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from ...language import Phrase
from .headers import Grade, Kind, Meaning, meaning_of, squeezed
from .items import items_in
from .markup import without_markup
from .recorded import is_status, verdict_in
from .sheet import AND, FIELDS, NO_COLUMN, Choices, Field, Question, Remark, TableMapping
from .tables import Table

_STEP_NUMBER = re.compile(r"(?:step ?|스텝 ?|#)?([0-9]{1,4})(?:\.0|[.)]|단계)?", re.IGNORECASE)
_ID = re.compile(r"[^\W\d][\w.-]{0,30}\d|\d{1,6}")
_XRAY_HEADERS = {"testtype", "issueid", "issuekey", "tcid"}
_NOT_READ = Remark(
    Phrase("These columns were not read: {these}.", "읽지 않은 열: {these}."),
    Phrase(
        "If one holds steps, results or data, map it.",
        "스텝, 기대 결과, 데이터가 있다면 그 열을 지정하세요.",
    ),
    "--column FIELD=HEADER",
)
_STEPS_FROM = Phrase(
    "There is no column of steps, so they were taken from: {these}.",
    "스텝 열이 없어서 다음 열을 스텝으로 읽었습니다: {these}.",
)
_NO_EXPECTED = Phrase("There is no column of expected results.", "기대 결과 열이 없습니다.")
_VERDICTS_DIFFER = Remark(
    Phrase(
        "Verdicts are recorded in several columns ({these}).",
        "결과가 기록된 열이 여럿입니다({these}).",
    ),
    Phrase("Map one of them to the recorded result.", "그중 하나를 기록된 결과로 지정하세요."),
    "--column recorded=HEADER",
)


@dataclass
class Columns:
    names: dict[int, str]
    of: dict[Field, list[int]] = field(default_factory=dict)
    # TestRail has plain columns beside those of separate steps.
    plain_steps: list[int] = field(default_factory=list)  # for a case with no separate ones
    final_expected: list[int] = field(default_factory=list)  # about the case as a whole
    are_exported: bool = False  # the expected results are those of separate steps
    may_count_steps: bool = False  # its ids are from a column such as `No.`
    has_steps_column: bool = False
    has_shared_titles: bool = False  # they are the names of groups, such as 소분류
    named_values: set[int] = field(default_factory=set)  # data that its header explains
    unnamed: set[int] = field(default_factory=set)  # no header, and no field
    unused: list[int] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    warnings: list[tuple[Remark | Phrase, str]] = field(default_factory=list)

    def mapping(self, table: Table) -> TableMapping:
        more = {"steps": self.plain_steps, "expected": self.final_expected}
        columns = {
            name: AND.join(self.names[n] for n in [*self.of[name], *more.get(name, [])])
            for name in FIELDS
            if self.of.get(name)
        }
        unused = [self.names[n] for n in self.unused]
        row = table.header.number
        return TableMapping(tab=table.tab.name, row=row, columns=columns, unused=unused)


def step_number(text: str) -> int | None:
    found = _STEP_NUMBER.fullmatch(text)
    return int(found[1]) if found else None


def columns_of(table: Table, choices: Choices) -> Columns:
    return _Mapper(table, choices).mapped()


def columns_named(names: dict[int, str], chosen: str) -> list[int]:
    """As it is written, or failing that whatever its case, spaces and punctuation."""

    def named(header: str) -> list[int]:
        exact = [n for n, name in names.items() if name == header.strip()]
        key = squeezed(header)
        return exact or [n for n, name in names.items() if key and squeezed(name) == key][:1]

    if chosen in names.values():
        return named(chosen)
    headers = (header for header in chosen.split(AND) if header != NO_COLUMN)
    return [*dict.fromkeys(n for header in headers for n in named(header))]


def _texts_by_column(table: Table) -> defaultdict[int, dict[int, str]]:
    """By row. A lone cell at the left may be a banner, and counts only if there is no other."""
    texts, lone = defaultdict[int, dict[int, str]](dict), dict[int, str]()
    left = min(table.header.cells)
    for row in table.rows:
        for column, text in row.cells.items():
            is_lone = column == left and len(row.cells) == 1
            (lone if is_lone else texts[column])[row.number] = text
    texts[left] = texts[left] or lone
    return texts


class _Mapper:
    def __init__(self, table: Table, choices: Choices) -> None:
        self._table, self._choices = table, choices
        self._found = Columns(table.names())
        self._texts = _texts_by_column(table)
        headers = table.header.cells
        self._meanings = {n: m for n, text in headers.items() if (m := meaning_of(text))}
        # Said of steps or results, "none" only answers a question: other tabs keep theirs.
        refused = {name for name, chosen in choices.columns.items() if chosen == NO_COLUMN}
        self._refused = refused - {"steps", "expected"}
        self._free = set(self._found.names) - self._lists_beside()

    def mapped(self) -> Columns:
        for name, chosen in self._choices.columns.items():
            self._take(name, columns_named(self._found.names, chosen))
        self._find_numbers()
        self._find_steps()
        self._find_expected()
        self._take("preconditions", self._all("preconditions"))
        self._find_data()
        self._find_names()
        self._take("role", self._filled(self._named("role"))[:1])
        self._take("priority", self._filled(self._named("priority"))[:1])
        self._take("note", self._named("note"))
        self._find_recorded()
        self._make_up_for_missing()
        self._list_the_rest()
        return self._found

    def _take(self, name: Field, columns: list[int]) -> None:
        """The first word on a field stands, and the user has the first."""
        if columns and name not in self._found.of and name not in self._refused:
            self._found.of[name] = columns
            self._free -= set(columns)

    def _named(self, kind: Kind) -> list[int]:
        named = [n for n, m in self._meanings.items() if m.kind == kind and n in self._free]
        return sorted(named, key=lambda n: self._meanings[n].rank)

    def _all(self, kind: Kind) -> list[int]:
        """Those with a weak name only if there is no other."""
        named = self._named(kind)
        return self._filled([n for n in named if self._meanings[n].grade < Grade.WEAK] or named)

    def _filled(self, columns: list[int]) -> list[int]:
        return [n for n in columns if self._texts[n]]

    def _ask(self, name: Field, columns: list[int]) -> None:
        if NO_COLUMN not in self._choices.columns.get(name, "").split(AND):
            candidates = [self._found.names[n] for n in columns]
            tab, row = self._table.tab.name, self._table.header.number
            self._found.questions += [Question(tab=tab, row=row, field=name, candidates=candidates)]

    def _is_asked(self, name: Field) -> bool:
        return any(question.field == name for question in self._found.questions)

    def _lists_beside(self) -> set[int]:
        """The choices of dropdowns: past an empty column, each once, from the top down."""
        names, rows = self._found.names, [row.number for row in self._table.rows]
        core = [n for n, m in self._meanings.items() if m.kind in ("steps", "expected")]
        gap = (
            next((n for n in range(max(core), max(names)) if n not in names), None)
            if core
            else None
        )

        def is_list(texts: dict[int, str]) -> bool:
            is_from_the_top = [*texts] == rows[: len(texts)]
            are_choices = all(len(text) < 20 for text in texts.values())
            return is_from_the_top and are_choices and len({*texts.values()}) == len(texts) > 1

        return {n for n in names if gap is not None and n > gap and is_list(self._texts[n])}

    def _are_numbers(self, column: int) -> bool:
        texts = self._texts[column].values()
        numbers = sum(step_number(text) is not None for text in texts)
        return numbers > 0 and numbers >= 0.8 * len(texts)

    def _is_prose(self, column: int) -> bool:
        texts = [text for text in self._texts[column].values() if not is_status(text)]
        return 2 * sum(" " in text or "\n" in text for text in texts) >= max(len(texts), 1)

    def _unknown_prose(self) -> list[int]:
        return [n for n in sorted(self._free) if n not in self._meanings and self._is_prose(n)]

    def _find_numbers(self) -> None:
        self._take("step_number", [n for n in self._named("steps") if self._are_numbers(n)][:1])
        for column in self._filled(self._named("step_number"))[:1]:
            self._take("step_number" if self._are_numbers(column) else "steps", [column])
        self._take("id", self._filled(self._named("id"))[:1])
        counters = [n for n in self._filled(self._named("number")) if self._is_short(n)]
        if counters and "id" not in self._found.of:
            self._take("id", [counters.pop(0)])
            self._found.may_count_steps = "id" in self._found.of
        for column in counters:
            if [*map(step_number, self._texts[column].values())].count(1) > 1:
                self._take("step_number", [column])
        first = min(self._found.names)
        if first in self._free and first not in self._table.header.cells:
            texts = self._texts[first].values()
            if texts and all(map(_ID.fullmatch, texts)) and "id" not in self._found.of:
                self._take("id", [first])
                self._found.may_count_steps = "id" in self._found.of

    def _is_short(self, column: int) -> bool:
        return self._are_numbers(column) or not self._is_prose(column)

    def _find_steps(self) -> None:
        if "steps" in self._found.of:
            return
        named = [n for n in self._all("steps") if not self._are_numbers(n)]
        exported = [n for n in named if self._meanings[n].grade is Grade.EXPORTED]
        plain = [n for n in named if n not in exported]
        if exported and all(self._restates(n, exported) for n in plain):
            self._found.plain_steps, named = plain, exported
            self._free -= set(plain)
        self._take_unless_rivals("steps", named or self._filled(self._named("input"))[:1])

    def _restates(self, plain: int, exported: list[int]) -> bool:
        """Wherever both have text, it is the same steps with their results between them."""
        return all(
            squeezed(item.text) in whole
            for column in exported
            for row, text in self._texts[column].items()
            if row in self._texts[plain]
            for whole in [squeezed(without_markup(self._texts[plain][row]))]
            for item in items_in(without_markup(text))[:100]
        )

    def _find_expected(self) -> None:
        if "expected" in self._found.of:
            return
        named = self._all("expected")
        if exported := [n for n in named if self._meanings[n].grade is Grade.EXPORTED]:
            self._found.final_expected = [n for n in named if n not in exported]
            self._found.are_exported = True
            self._free -= set(named)
            named = exported
        if not named and (results := self._results_in_words()):
            is_clear = self._is_xray() or bool(self._named("actual"))
            if not is_clear or self._meanings[results[0]].kind != "result":
                self._ask("expected", results + self._unknown_prose())
                return
            named = results[:1]
        self._take_unless_rivals("expected", named)

    def _results_in_words(self) -> list[int]:
        if self._named("expected"):  # it is empty, so this is what happened
            return []
        named = self._filled(self._named("result"))
        named += [n for n in self._named("recorded") if self._is_prose(n)]
        return [n for n in named if not self._are_verdicts(n)]

    def _is_xray(self) -> bool:
        headers = {squeezed(text) for text in self._table.header.cells.values()}
        return {"action", "data"} <= headers or bool(
            headers & {"action", "data"} and headers & _XRAY_HEADERS
        )

    def _are_verdicts(self, column: int) -> bool:
        texts = self._texts[column].values()
        return 2 * sum(map(is_status, texts)) > len(texts)

    def _take_unless_rivals(self, name: Field, columns: list[int]) -> None:
        """Several columns are one, if no row has different text in two of them."""
        by_row: dict[int, str] = {}
        texts = (pair for n in columns for pair in self._texts[n].items())
        if all(by_row.setdefault(row, text) == text for row, text in texts):
            self._take(name, sorted(columns))
        else:
            self._ask(name, columns)

    def _find_data(self) -> None:
        values = self._filled(self._named("value"))
        # Beside a password, a second `ID` is the user's.
        ids = [n for n in self._named("id") if squeezed(self._found.names[n]) == "id"]
        self._found.named_values = {*values, *(ids if values else ())}
        plain = self._named("data") + self._named("input")
        self._take("data", sorted([*plain, *self._found.named_values]))

    def _find_names(self) -> None:
        levels = self._filled(self._named("level"))
        titles = self._filled(self._named("title"))
        plain = [n for n in titles if self._meanings[n].grade is Grade.PLAIN]
        self._take("title", (plain or self._filled(self._named("description")) or titles)[:1])
        if "title" not in self._found.of and len(levels) > 1:
            self._take("title", [levels.pop()])
            self._found.has_shared_titles = True
        is_top = bool(levels) and self._meanings[levels[0]] == meaning_of("대분류")
        self._take("category", ([] if is_top else self._all("category")[:1]) + levels)

    def _find_recorded(self) -> None:
        is_zephyr = any(name.startswith("Test Script (") for name in self._found.names.values())
        verdicts = {
            n: {row: v for row, text in self._texts[n].items() if (v := verdict_in(text))}
            for n in self._named("recorded") + self._named("result") + self._named("actual")
            if not (is_zephyr and squeezed(self._found.names[n]) == "status")
            if self._meanings[n].kind != "actual" or self._are_verdicts(n)
        }
        if not (named := [n for n in verdicts if verdicts[n]]) or "recorded" in self._found.of:
            return
        rivals = [n for n in named if self._meanings[n] == self._meanings[named[0]]]
        if all(verdicts[n] == verdicts[named[0]] for n in rivals):
            self._take("recorded", named[:1])
        else:
            self._found.warnings += [(_VERDICTS_DIFFER, self._found.names[n]) for n in rivals]

    def _make_up_for_missing(self) -> None:
        found, unknown = self._found, self._unknown_prose()
        described = self._filled(self._named("description"))
        found.has_steps_column = "steps" in found.of
        if "expected" not in found.of and not self._is_asked("expected"):
            unknown_words = [n for n in self._filled(sorted(self._free)) if n not in self._meanings]
            if candidates := unknown or [n for n in unknown_words if not self._are_numbers(n)]:
                self._ask("expected", candidates)
            found.warnings.append((_NO_EXPECTED, ""))
        if "steps" not in found.of and not self._is_asked("steps"):
            if unknown:
                self._ask("steps", unknown + described)
            # Without a step, a case would pass on whatever page it starts on.
            if source := described[:1] or found.of.get("title", []):
                self._take("steps", source)
                found.warnings.append((_STEPS_FROM, found.names[source[0]]))
        found.questions.sort(key=lambda question: FIELDS.index(question.field))

    def _list_the_rest(self) -> None:
        found = self._found
        taken = {n for columns in found.of.values() for n in columns}
        taken |= {*found.plain_steps, *found.final_expected}
        rest = [n for n in found.names if n not in taken]
        found.unnamed = {n for n in rest if n not in self._table.header.cells}
        found.unused = self._filled(rest)
        for column in found.unused:
            meaning: Meaning | None = self._meanings.get(column)
            may_matter = not meaning or meaning.kind in ("steps", "expected", "preconditions")
            if may_matter and (column not in found.unnamed or self._is_prose(column)):
                found.warnings.append((_NOT_READ, found.names[column]))
