"""Reads a sheet: its tabs, their tables, and the cases in those."""

import re

from ...language import Language, Phrase
from .._case import Case
from . import limits
from .blocks import Block, forms_in
from .cases import case_of, has_results_by_step
from .columns import Columns, columns_named, columns_of
from .faults import UnclearMapping, Unreadable, place
from .formats import book_in
from .grid import Book, Row, Tab, tidy
from .grouping import Group, Grouper, banner_name, counts_steps, named_by
from .headers import fields_named, meaning_of
from .identity import distinct
from .lines import Merges, lines_of
from .remarks import Remarks
from .sheet import AND, NO_COLUMN, Choices, Question, Reason, Remark, Sheet, TableMapping
from .tables import Table, check_widths, likeliest_table, tables_in, without_our_columns

_NO_CHOICES = Choices()
_DEFAULT_TAB = re.compile(r"(?:sheet|시트|table|worksheet|лист|tabelle) ?\d*", re.IGNORECASE)
_BUG_TAB = re.compile(r"\b(?:bug|defect|issue)s?\b|버그|결함|이슈", re.IGNORECASE)
_BUG_HEADER = re.compile(r"repro|reporte[dr]|재현", re.IGNORECASE)
_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!)")

_NO_CASES = Phrase(
    "It has no test cases. They go under a header such as: ID, Title, Steps, Expected Result.",
    "테스트 케이스가 없습니다. ID, 제목, 테스트 스텝, 기대 결과 같은 머리글 아래에 쓰세요.",
)
_NO_SUCH_TAB = Phrase(
    "There is no tab called {name}. Its tabs: {names}.", "{name} 탭이 없습니다. 있는 탭: {names}."
)
_NO_SUCH_COLUMN = Phrase(
    "No table has a column called {name}. The columns: {names}.",
    "{name} 열이 있는 표가 없습니다. 있는 열: {names}.",
)
_SKIPPED = Remark(
    Phrase("No cases were read from: {these}.", "케이스를 읽지 않은 곳: {these}."),
    Phrase("If there are some, choose that tab.", "케이스가 있다면 그 탭을 지정하세요."),
    "--tab NAME",
)
_ONE_STEP_EACH = Remark(
    Phrase("Each row was read as a case.", "각 행을 케이스 하나로 읽었습니다."),
    Phrase(
        "If they are the steps of one, map {these} to the step number.",
        "한 케이스의 스텝이라면 {these} 열을 스텝 번호로 지정하세요.",
    ),
    "--column step_number={these}",
)
_ONE_CASE = Remark(
    Phrase(
        "A table under a title was read as the steps of one case: {these}.",
        "제목 아래의 표를 한 케이스의 스텝으로 읽었습니다: {these}.",
    ),
    Phrase(
        "If each row is a case, map a column to the ID.", "행마다 케이스라면 ID 열을 지정하세요."
    ),
    "--column id=HEADER",
)
_HIDDEN = Phrase("Hidden tabs were read too: {these}.", "숨긴 탭도 읽었습니다: {these}.")
_STRUCK = Phrase(
    "Text that is struck through was read like any other: {these}.",
    "취소선이 그어진 텍스트도 그대로 읽었습니다: {these}.",
)
_HAS_ERROR = Phrase(
    "A formula shows an error where text should be: {these}.",
    "텍스트가 있어야 할 곳에 수식 오류가 있습니다: {these}.",
)
_INCOMPLETE = Phrase(
    "Cases with no steps or no expected result: {these}.",
    "스텝이나 기대 결과가 없는 케이스: {these}.",
)


def read_sheet(
    content: bytes, name: str, choices: Choices = _NO_CHOICES, language: Language = Language.EN
) -> Sheet:
    """Raises `Unreadable`, which may be an `UnclearMapping`. Warnings are in the language too."""
    try:
        return _Reader(book_in(content)[1], choices, language).read(name)
    except Unreadable as error:
        error.about(name, language)
        raise


class _Reader:
    def __init__(self, book: Book, choices: Choices, language: Language) -> None:
        self._book, self._choices, self._remarks = book, choices, Remarks()
        self._language = language
        self._cases: list[Case] = []
        self._mapping: list[TableMapping] = []
        self._questions: list[Question] = []
        self._names: list[dict[int, str]] = []

    def read(self, name: str) -> Sheet:
        for warning in self._book.warnings:
            self._remarks.warn(warning)
        tabs = self._chosen_tabs()
        found = [(tab, tables_in(tab, self._choices)) for tab in tabs]
        has_others = any(not _is_bug_list(table) for _, tables in found for table in tables)
        for tab, tables in found:
            self._read_tab(tab, tables, has_others and not self._choices.tabs)
        self._check_chosen_columns()
        if self._questions:
            raise UnclearMapping(self._questions)
        if not self._cases:
            raise Unreadable(_NO_CASES)
        cases = distinct(self._cases, self._remarks)
        for case in cases:
            self._look_over(case)
        order = {tab.name: n for n, tab in enumerate(self._book.tabs)}
        dropped = sorted(self._remarks.dropped, key=lambda one: (order[one.tab], one.row))
        sheet = Sheet(name=name, cases=cases, mapping=self._mapping, dropped=dropped)
        sheet.remarks = self._remarks.warnings()
        sheet.warnings = [one.for_a_command(self._language) for one in sheet.remarks]
        sheet.tabs = [*order]
        return sheet

    def _chosen_tabs(self) -> list[Tab]:
        tabs, wanted = self._book.tabs, {tidy(name).casefold(): name for name in self._choices.tabs}
        for key in sorted(wanted.keys() - {tab.name.casefold() for tab in tabs}):
            names = ", ".join(tab.name for tab in tabs) or "-"
            raise Unreadable(_NO_SUCH_TAB.fill(name=wanted[key], names=names))
        chosen = []
        for tab in filter(lambda tab: tab.rows, tabs):
            if wanted and tab.name.casefold() not in wanted:
                self._remarks.drop(tab.name, tab.rows[0], Reason.NOT_CHOSEN, rows=len(tab.rows))
            else:
                chosen.append(tab)
        return chosen

    def _check_chosen_columns(self) -> None:
        for chosen in self._choices.columns.values():
            if any(chosen in names.values() for names in self._names):
                continue
            for header in chosen.split(AND):
                if header != NO_COLUMN and not any(columns_named(n, header) for n in self._names):
                    every = dict.fromkeys(name for names in self._names for name in names.values())
                    names = ", ".join([*every][:50]) or "-"
                    raise Unreadable(_NO_SUCH_COLUMN.fill(name=header, names=names))

    def _read_tab(self, tab: Tab, tables: list[Table], may_skip: bool) -> None:
        before, merges = len(self._cases), Merges(tab.merges)
        if not tables and (forms := forms_in(without_our_columns(tab))):
            self._read_forms(tab, forms)
        elif not tables:
            likely = likeliest_table(tab)
            if likely and (not may_skip or _may_hold_cases(likely)):
                tables = [likely]
            else:
                self._skip(tab, tab.rows, Reason.NO_TABLE)
        for table in tables:
            rows = [*table.above, table.header, *table.rows]
            if may_skip and _is_bug_list(table):
                self._skip(tab, rows, Reason.BUG_LIST)
            elif not self._read_table(table, merges, is_stacked=len(tables) > 1):
                self._skip(tab, rows, Reason.NO_TABLE)
        if tab.is_hidden and self._cases[before:]:
            self._remarks.warn(_HIDDEN, tab.name)
        for row in sorted(tab.struck) if self._cases[before:] else ():
            self._remarks.warn(_STRUCK, place(tab.name, row))

    def _skip(self, tab: Tab, rows: list[Row], reason: Reason) -> None:
        self._remarks.drop(tab.name, rows[0], reason, rows=len(rows))
        if len(rows) > 1:
            self._remarks.warn(_SKIPPED, place(tab.name, rows[0].number))

    def _read_forms(self, tab: Tab, forms: list[Block]) -> None:
        for form in forms:
            group = form.as_a_case()
            group.banner = _tab_category(tab) if len(forms) > 1 else ""
            self._add(tab, [group])
            self._drop_rest(tab, form, Reason.BESIDE_TABLE)
        row = self._cases[-len(forms)].row
        self._mapping.append(TableMapping(tab=tab.name, row=row, columns={}, unused=[]))

    def _read_table(self, table: Table, merges: Merges, *, is_stacked: bool) -> bool:
        """False if it is no table of cases."""
        tab, columns = table.tab, columns_of(table, self._choices)
        self._names.append(columns.names)
        self._questions += columns.questions
        has_results = "expected" in columns.of
        if columns.questions or not (has_results or columns.has_steps_column):
            return bool(columns.questions)
        check_widths(table)
        block = Block(table.above)
        groups = self._groups(table, columns, block, merges, is_stacked)
        self._add(tab, groups)
        self._drop_rest(tab, block, Reason.ABOVE_HEADER)
        self._mapping.append(columns.mapping(table))
        for warning, about in columns.warnings:
            self._remarks.warn(warning, about)
        return True

    def _groups(
        self, table: Table, columns: Columns, block: Block, merges: Merges, is_stacked: bool
    ) -> list[Group]:
        tab = table.tab
        lines = [*lines_of(table, columns, merges, self._book, self._remarks)]
        is_named_above = block.has("id", "title", "description")
        if columns.may_count_steps and counts_steps(
            lines, columns, is_named_above or "id" in named_by(tab.name)
        ):
            columns.of["step_number"] = columns.of.pop("id")
            for line in lines:
                line.cells["step_number"] = line.cells.pop("id", [])
        elif (
            columns.may_count_steps
            and "title" not in columns.of
            and all(len(x.steps) < 2 for x in lines)
        ):
            self._remarks.warn(_ONE_STEP_EACH, columns.names[columns.of["id"][0]])
        is_nameless = not {"id", "title"} & columns.of.keys()
        is_one_case = is_nameless and (block.has("id") or "step_number" in columns.of)
        is_one_case |= is_nameless and is_named_above and all(len(x.steps) < 2 for x in lines)
        caption = banner_name(block.caption()) if is_stacked or is_one_case else ""
        banner = "" if is_one_case else caption
        grouper = Grouper(tab.name, columns, self._remarks, is_one_case=is_one_case, banner=banner)
        groups = grouper.groups(lines)
        is_alone = is_one_case and len(groups) == 1
        if is_alone and is_named_above and not block.has("id") and len(lines) > 1:
            self._remarks.warn(_ONE_CASE, place(tab.name, table.header.number))
        block.apply_to(groups, is_one_case=is_one_case)
        if is_one_case and groups and not groups[0].title:
            name = named_by(caption or ("" if is_stacked else _tab_category(tab)))
            groups[0].id = groups[0].id or "".join(name.get("id", ()))
            groups[0].title = "".join(name["title"])
        for group in groups if is_stacked or not is_alone else ():
            group.banner = group.banner or _tab_category(tab)
        return groups

    def _add(self, tab: Tab, groups: list[Group]) -> None:
        limits.check_limit(len(self._cases) + len(groups), limits.MOST_CASES, limits.CASES)
        for group in groups:
            shared = [*group.preconditions, *(t for texts in group.shared.values() for t in texts)]
            names = [group.id, group.title, group.category, group.banner]
            self._book.count(len(shared), sum(map(len, shared + names)))
        is_by_step = has_results_by_step(groups)
        self._cases += [case_of(group, tab.name, is_by_step, self._remarks) for group in groups]

    def _drop_rest(self, tab: Tab, block: Block, reason: Reason) -> None:
        for row in block.rest():
            self._remarks.drop(tab.name, row, reason)

    def _look_over(self, case: Case) -> None:
        if not (case.steps and case.expected):
            self._remarks.warn(_INCOMPLETE, case.id)
        if any(map(_ERROR.fullmatch, case.preconditions + case.steps + case.expected + case.data)):
            self._remarks.warn(_HAS_ERROR, case.id)


def _tab_category(tab: Tab) -> str:
    return "" if _DEFAULT_TAB.fullmatch(tab.name) else tab.name


def _is_bug_list(table: Table) -> bool:
    """It has steps and expected results too, and says what is known to be broken."""
    headers = [*table.header.cells.values()]
    kinds = [meaning.kind for meaning in map(meaning_of, headers) if meaning]
    if [kind for kind in kinds if kind != "number"][:1] == ["bug"]:
        return True
    has_signs = "bug" in kinds or any(map(_BUG_HEADER.search, headers))
    return has_signs and bool(_BUG_TAB.search(table.tab.name))


def _may_hold_cases(table: Table) -> bool:
    """Ids and titles, and two columns of sentences under names that we don't know."""
    headers = table.header.cells
    if _BUG_TAB.search(table.tab.name) or not {"id", "title"} <= fields_named(headers.values()):
        return False
    unknown = [n for n, text in headers.items() if not meaning_of(text)]
    return any(sum(" " in row.cells.get(n, "") for n in unknown) > 1 for row in table.rows)
