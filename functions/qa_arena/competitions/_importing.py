"""Entries in a spreadsheet, as people save one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from .. import accounts, sheets
from ..backends import Refusal
from ..language import Phrase
from ._entries import EntryForm, tidied
from ._event import Event
from ._rounds.intake import IntakeConfig
from ._rules.eligibility import folded
from ._rules.forms import EntryQuestion

_HEADERS = {
    "title": "title|project|project title|project name|entry title|"
    "제목|작품명|프로젝트|프로젝트명|과제명",
    "team": "team|team name|팀|팀명|팀 이름",
    "affiliation": "affiliation|organisation|organization|school|university|company|소속|학교|기관",
    "category": "category|track|division|부문|분야",
    "summary": "summary|description|abstract|요약|소개|설명",
    "contact": "contact|contact name|team leader|leader|대표|대표자|팀장|담당자",
    "email": "email|email address|contact email|이메일|메일|이메일 주소",
    "wants_mentor": "wants mentor|mentor|멘토|멘토 신청",
}
_ROWS_THAT_MAY_PRECEDE_A_HEADER = 30
_LONGEST = {"title": 200, "team": 200, "affiliation": 200, "contact": 200, "summary": 5000}
_TOTALS = [{one} for one in ("total", "totals", "sum", "합계", "총계")]
_YES_OR_NO = EntryQuestion(key="mentor", title="Mentor", kind="yes_no")

_NO_TABLE = Phrase(
    "No row of headers was found. It needs a column “Title” or “Team”.",
    "머리글 행을 찾지 못했습니다. “제목”이나 “팀” 열이 있어야 합니다.",
)
_WHICH_TAB = Phrase(
    "Say which tab has the entries: {tabs}.", "참가작이 있는 시트를 고르세요: {tabs}."
)
_TWO_COLUMNS = Phrase(
    "The columns “{one}” and “{other}” mean the same. Rename one.",
    "“{one}” 열과 “{other}” 열의 뜻이 같습니다. 하나의 이름을 바꾸세요.",
)
_NAMELESS = Phrase("It has neither a title nor a team.", "제목도 팀도 없습니다.")
_TOO_LONG = Phrase("“{header}” is over {most} characters.", "“{header}” 값이 {most}자를 넘습니다.")
_NO_CATEGORY = Phrase(
    "Its category has to be one of: {titles}.", "부문은 다음 중 하나여야 합니다: {titles}."
)
_BAD_EMAIL = Phrase("Its email is not one address.", "이메일이 올바른 주소 하나가 아닙니다.")
_DIFFERS = Phrase(
    "It has the title and team of row {row}, but other content.",
    "{row}행과 제목·팀이 같은데 내용이 다릅니다.",
)
_REPEATS = Phrase("It repeats row {row}.", "{row}행과 같습니다.")
_EXISTS = Phrase("It is entry {entry} already.", "이미 {entry}번 참가작으로 있습니다.")
_TOTAL = Phrase("It is a row of totals.", "합계 행입니다.")
_STRUCK = Phrase("It is struck through.", "취소선이 그어져 있습니다.")


class _Table(NamedTuple):
    tab: sheets.Tab
    header: sheets.Row


class Imported(NamedTuple):
    form: EntryForm
    contact: str
    email: str | None


@dataclass
class Reading:
    tab: str
    tabs: list[str]  # that have a table of entries
    columns: dict[str, str]  # each meaning, with its header
    unused: list[str]
    warnings: list[Phrase]
    rows: dict[int, Imported] = field(default_factory=dict)
    skipped: list[tuple[int, Phrase]] = field(default_factory=list)
    faults: list[tuple[int, Phrase]] = field(default_factory=list)


def read_entries(
    event: Event, content: bytes, tab_name: str | None, *, takes_first: bool = False
) -> Reading:
    try:
        book = sheets.book_in(content)[1]
    except sheets.Unreadable as error:
        raise Refusal(422, error.why, field="file") from None
    meanings = _meanings(event)
    tables = _tables_in(book.tabs, meanings)
    tab, header = _chosen(tables, tab_name, takes_first=takes_first)
    known = {
        at: meanings[name]
        for at, text in header.cells.items()
        if (name := _squeezed(text)) in meanings
    }
    unused = [text for at, text in header.cells.items() if at not in known]
    reading = Reading(tab.name, [one.name for one, _ in tables], {}, unused, book.warnings)
    for at, meaning in known.items():
        if meaning in reading.columns:
            why = _TWO_COLUMNS.fill(one=reading.columns[meaning], other=header.cells[at])
            raise Refusal(422, why, field="file")
        reading.columns[meaning] = header.cells[at]
    existing = {(folded(one.title), folded(one.team)): one.id for one in event.entries.values()}
    first: dict[tuple[str, str], int] = {}
    for number, cells in _rows_below(tab, header):
        if not (texts := {known[at]: text for at, text in cells.items() if at in known}):
            continue
        if number in tab.struck:
            reading.skipped.append((number, _STRUCK))
        elif {_squeezed(texts.get(one, "")) for one in ("title", "team")} - {""} in _TOTALS:
            reading.skipped.append((number, _TOTAL))
        elif isinstance(row := _imported(event, texts, reading.columns), list):
            reading.faults += [(number, why) for why in row]
        elif (identity := (folded(row.form.title), folded(row.form.team))) in existing:
            reading.skipped.append((number, _EXISTS.fill(entry=existing[identity])))
        elif (earlier := first.setdefault(identity, number)) == number:
            reading.rows[number] = row
        elif reading.rows[earlier] == row:
            reading.skipped.append((number, _REPEATS.fill(row=earlier)))
        else:
            reading.faults.append((number, _DIFFERS.fill(row=earlier)))
    return reading


def _squeezed(header: str) -> str:
    return re.sub(r"[\W_]+", "", folded(header))


def _meanings(event: Event) -> dict[str, str]:
    """By header. A question's own title outranks a field's other names."""
    fields = {_squeezed(name): key for key, names in _HEADERS.items() for name in names.split("|")}
    questions = IntakeConfig.of(event.rounds[0]).questions
    asked = {_squeezed(name): f"answer:{q.key}" for q in questions for name in (q.key, q.title)}
    return {
        name: one
        for name, one in (fields | asked | {k: k for k in ("title", "team")}).items()
        if name
    }


def _tables_in(tabs: list[sheets.Tab], meanings: dict[str, str]) -> list[_Table]:
    def weight(row: sheets.Row) -> int:
        found = {meanings.get(_squeezed(text)) for at, text in row.cells.items() if at >= 0} - {
            None
        }
        return len(found) if found & {"title", "team"} else 0

    tops = ((one, one.rows[:_ROWS_THAT_MAY_PRECEDE_A_HEADER]) for one in tabs)
    tables = [_Table(tab, max(top, key=weight)) for tab, top in tops if any(map(weight, top))]
    if not tables:
        raise Refusal(422, _NO_TABLE, field="file")
    return tables


def _chosen(tables: list[_Table], wanted: str | None, *, takes_first: bool) -> _Table:
    chosen = [
        t for t in tables if (folded(t[0].name) == folded(wanted) if wanted else not t[0].is_hidden)
    ]
    if takes_first and not wanted:
        return (chosen or tables)[0]
    if len(chosen) != 1:
        raise Refusal(
            422, _WHICH_TAB.fill(tabs=", ".join(tab.name for tab, _ in tables)), field="tab"
        )
    return chosen[0]


def _rows_below(tab: sheets.Tab, header: sheets.Row) -> Iterator[tuple[int, dict[int, str]]]:
    """A cell that is merged downwards is in each of its rows. One merged across is a heading."""
    merges = {(one.top, one.left): one for one in tab.merges}
    names = [*map(_squeezed, header.cells.values())]
    carried: dict[int, tuple[int, str]] = {}  # by column: down to which row, and what
    for number, cells in (one for one in tab.rows if one.number > header.number):
        spans = {at: merges[number, at] for at in cells if (number, at) in merges}
        is_heading = len(cells) == 1 and any(one.right > one.left for one in spans.values())
        if is_heading or [*map(_squeezed, cells.values())] == names:
            continue
        carried |= {at: (merge.bottom, cells[at]) for at, merge in spans.items()}
        yield number, {at: text for at, (end, text) in carried.items() if number <= end} | cells


def _imported(
    event: Event, texts: dict[str, str], headers: dict[str, str]
) -> Imported | list[Phrase]:
    """The entry, or all that is wrong with its row."""
    if not (name := texts.get("title") or texts.get("team")):
        return [_NAMELESS]
    if long := [key for key, most in _LONGEST.items() if len(texts.get(key, "")) > most]:
        return [_TOO_LONG.fill(header=headers[key], most=_LONGEST[key]) for key in long]
    categories, faults = event.competition.categories, []
    keys = {folded(text): one.key for one in categories for text in (one.key, one.title)}
    only = None if categories[1:] else categories[0].key
    if (category := keys.get(folded(texts["category"])) if "category" in texts else only) is None:
        faults.append(_NO_CATEGORY.fill(titles=", ".join(one.title for one in categories)))
    if isinstance(wish := _YES_OR_NO.tidy(texts.get("wants_mentor", "")), Phrase):
        faults.append(wish)
    if (email := texts.get("email")) and not _is_address(email):
        faults.append(_BAD_EMAIL)
    form, wrong = tidied(
        event,
        EntryForm(
            title=name,
            team=texts.get("team", name),
            affiliation=texts.get("affiliation", ""),
            category=category or categories[0].key,
            summary=texts.get("summary", ""),
            answers={
                key.removeprefix("answer:"): text for key, text in texts.items() if ":" in key
            },
            wants_mentor=wish == "yes",
        ),
    )
    contact = texts.get("contact", form.team if email else "")
    return [*faults, *(why for _, why in wrong)] or Imported(form, contact, email)


_ADDRESS: TypeAdapter[str] = TypeAdapter(accounts.Email)


def _is_address(text: str) -> bool:
    try:
        _ADDRESS.validate_python(text)
    except ValidationError:
        return False
    return True
