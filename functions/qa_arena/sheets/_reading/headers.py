"""What teams call their columns."""

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from .sheet import Field

VERDICT_HEADER, REASON_HEADER = "QA Arena verdict", "QA Arena reason"

# Besides the fields, the names whose meaning depends on their neighbours or on their cells.
Kind = (
    Field
    | Literal[
        "number", "description", "result", "input", "value", "level", "actual", "bug", "other"
    ]
)


class Grade(IntEnum):
    EXPORTED = 0  # a tool's column of separate steps, which may stand beside a plain one
    PLAIN = 1
    WEAK = 2  # means the field only where no better name does


class Meaning(NamedTuple):
    kind: Kind
    grade: Grade
    rank: int  # the lowest comes first


# Each kind's names, the best first. Case, spaces and punctuation don't count.
_EXPORTED: dict[Kind, str] = {
    "steps": "Steps (Step), Test Script (Step-by-Step) - Step, Test Script (Plain Text)",
    "expected": "Steps (Expected Result), Test Script (Step-by-Step) - Expected Result",
    "data": "Test Script (Step-by-Step) - Test Data, Steps (Additional Info)",
}
_PLAIN: dict[Kind, str] = {
    "id": """Test Case ID, TC ID, Case ID, Test ID, TC No, Test Case No, Test Case Number,
        Case No, Test No, TC, 테스트 케이스 ID, 케이스 ID, 테스트 ID, TC 번호,
        테스트 케이스 번호, 케이스 번호, 테스트 번호, 시험 번호, ID, Key, Issue Key, Issue ID""",
    "title": """Test Case Title, Test Case Name, Test Title, Case Title, TC Title, TC Name,
        Title, Test Name, Case Name, Test Case, Test Summary, Summary, Name, Test Scenario,
        Scenario, Test Case Scenario, Scenario Name, 테스트 케이스명, 테스트 케이스 제목,
        테스트 제목, 케이스명, TC명, 테스트명, 제목, 테스트 케이스, 테스트 항목, 시험 항목,
        점검 항목, 테스트 시나리오, 시나리오명, 시나리오, 요약""",
    "category": """Category, Section, Module, Module Name, Feature, Component, Folder, Suite,
        Test Suite, Area, 분류, 카테고리, 구분, 모듈, 기능, 기능명, 메뉴""",
    "level": """대분류, 1 Depth, Depth 1, Main Category, 중분류, 2 Depth, Depth 2, Subcategory,
        Submodule, 소분류, 3 Depth, Depth 3, 세분류, 4 Depth, Depth 4""",
    "preconditions": """Precondition, Prerequisite, Test Precondition, Dependencies, Setup,
        Given, 사전 조건, 전제 조건, 선행 조건, 사전 준비, 준비 사항""",
    "step_number": "Step No, Step Number, Step ID, 스텝 번호, 단계 번호",
    "steps": """Test Step, Step, Test Case Step, Step Detail, Step Description,
        Test Step Description, Step Action, Test Action, Action, Actions Performed, User Action,
        Test Procedure, Procedure, Steps to Execute, Steps to Perform, Execution Step,
        Steps to Reproduce, Repro Step, 테스트 스텝, 테스트 절차, 시험 절차, 수행 절차,
        실행 절차, 테스트 단계, 수행 단계, 실행 단계, 테스트 방법, 시험 방법, 수행 방법,
        테스트 순서, 재현 절차, 재현 경로, 스텝, 절차, 단계""",
    "expected": """Expected Result, Expected, Expected Outcome, Expected Output,
        Expected Behavior, Expected Behaviour, Step Expected, Result Expected, Expectation,
        Expect, Exp Result, 기대 결과, 예상 결과, 기대값, 기대 동작, 예상 동작, 기대 출력,
        예상 출력""",
    "data": """Test Data, Data, Input Data, Test Input, Input Value, 테스트 데이터, 시험 데이터,
        입력 데이터, 입력값, 데이터""",
    "role": "Role, User Role, Actor, Persona, User Type, 역할, 권한, 사용자 유형",
    "priority": "Priority, Prio, Importance, Severity, 우선순위, 중요도",
    "recorded": """Pass/Fail, P/F, Pass or Fail, Passed/Failed, OK/NG, Verdict, Test Result,
        Execution Result, Execution Status, Test Status, Status, 수행 결과, 테스트 결과,
        시험 결과, 실행 결과, 판정, 성공 여부, 통과 여부, 합격 여부, 성공/실패, 상태""",
    "note": "Note, Remark, Comment, 비고, 메모, 참고, 참고 사항, 특이 사항, 코멘트",
    "number": "No, #, Number, Num, S No, Sr No, Sl No, S/N, Seq, 번호, 순번, 연번, 순서",
    "description": """Test Case Description, Test Description, Description, Test Objective,
        Objective, Purpose, 테스트 내용, 시험 내용, 테스트 설명, 설명, 내용, 상세 내용,
        테스트 목적, 목적""",
    "result": "Result, Outcome, 결과",
    "input": "Input, 입력",
    "value": "Username, User ID, Login ID, Password, Email, URL, 아이디, 비밀번호, 이메일",
    "actual": "Actual Result, Actual, 실제 결과",
    "bug": """Bug ID, Bug No, Bug, Defect ID, Defect No, Defect, 결함 ID, 결함 번호, 버그 ID,
        버그 번호""",
    "other": """Tester, Tested By, Executed By, Created By, Updated By, Reviewed By, Author,
        Owner, Assignee, Date, Test Date, Execution Date, Date Tested, Created On, Updated On,
        Version, Build, Environment, Browser, Platform, OS, Type, Test Type, Template, Estimate,
        Label, Tag, Reference, Requirement, Requirement ID, Automated, Automation, Screenshot,
        Attachment, Evidence, Project, Project Name, Section Hierarchy,
        Section Description, Steps (References), Steps (Shared Step ID), Steps (Status),
        Expected Time, Expected Duration, 담당자, 작성자, 수행자, 테스터, 작성일, 수행일, 날짜,
        일자, 버전, 환경, 테스트 환경, 유형, 요구사항, 요구사항 ID, 첨부, 예상 시간,
        예상 소요 시간""",
}
_WEAK: dict[Kind, str] = {
    "id": "Test Scenario ID, Scenario ID, 시나리오 ID",
    "title": "Test, Case, Test Item, Item, 항목, 이름",
    "preconditions": "Condition, 테스트 조건, 조건",
    "steps": "Instruction, How to Test, Test Script, When, 수행 내용, 동작, 액션",
    "expected": """Acceptance Criteria, Pass Criteria, Verification, Checkpoint, Then, Output,
        ER, 확인 사항, 검증 내용, 판정 기준, 출력, 출력값""",
}
_PARTS = re.compile(r"[()\[\]/\n]")
_HINTS: dict[Kind, re.Pattern[str]] = {
    "actual": re.compile(r"^(?!.*expected)(?:actual|observed|실제)"),
    "expected": re.compile(r"^(?:expected|(?:기대|예상)(?:결과|값))|expectedresult$"),
    "steps": re.compile(r"^(?:test)?step\d+$"),
    "recorded": re.compile(r"^passfail|^\d차(?:결과|테스트)$"),
}
_LONGEST_HEADER, _LONGEST_GUESS, _LAST = 80, 28, 10_000


def squeezed(text: str) -> str:
    """Only its letters and digits, in lower case. `#` is read as "no"."""
    folded = unicodedata.normalize("NFKC", text).casefold().replace("#", "no")
    return "".join(filter(str.isalnum, folded))


def _key(text: str) -> str:
    key = squeezed(text.lower().replace("(s)", "").replace("#id", "id").replace("(er)", ""))
    return key.removesuffix("s") if len(key) > 3 else key


_MEANINGS = {
    _key(name): Meaning(kind, grade, 1000 * grade + rank)
    for grade, names in zip(Grade, (_EXPORTED, _PLAIN, _WEAK), strict=True)
    for kind in names
    for rank, name in enumerate(names[kind].split(","))
}


def known_name(text: str) -> Meaning | None:
    return _MEANINGS.get(_key(text)) if len(text) <= _LONGEST_HEADER else None


def meaning_of(header: str) -> Meaning | None:
    """Also of a name with a remark or a translation, such as `기대 결과 (Expected)`."""
    return _meaning_of(header) if len(header) <= _LONGEST_HEADER else None


@lru_cache(4096)
def _meaning_of(header: str) -> Meaning | None:
    if known := _MEANINGS.get(key := _key(header)):
        return known
    parts = [known_name(part) for part in _PARTS.split(header) if part.strip()]
    meanings = [*filter(None, parts)] if len(parts) > 1 and parts[0] else []
    kinds = {meaning.kind for meaning in meanings}
    if "actual" in kinds and "expected" not in kinds:
        return _MEANINGS["actual"]
    if kinds - {"result"} in ({"recorded"}, {"expected"}):
        return min(one for one in meanings if one.kind != "result")
    if len(kinds) == 1:
        return min(meanings)
    if not kinds and len(key) <= _LONGEST_GUESS:
        hinted = next((kind for kind, hint in _HINTS.items() if hint.search(key)), None)
        return Meaning(hinted, Grade.PLAIN, _LAST) if hinted else None
    return None


def fields_named(cells: Iterable[str]) -> set[Kind]:
    return {meaning.kind for meaning in map(meaning_of, cells) if meaning}
