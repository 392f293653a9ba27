"""Which column is which, and what is asked."""

import pytest

from qa_arena.sheets._reading import UnclearMapping, Unreadable

from .workbooks import HEADER, LOGIN, ROWS, SEARCH, as_xlsx, gist, read

NAMES = {
    0: "Test Case ID, ID, TEST ID, TestID, TC#ID, TC NO, no., Key, Issue ID, 번호",
    1: "Title, Test Case Title, Test Name, Name, Test Scenario, Test Summary,"
    " Test Description, 제목",
    2: "Steps, Test Steps, Step Details, Action, ACTIONS PERFORMED, Steps (Step), 테스트 스텝,"
    " 입력, Test Script (Step-by-Step) - Step, 테스트 절차\n(Steps), Steps*",
    3: "Expected Result(s), Expected Results, Expected Result (ER), Steps (Expected Result),"
    " 기대 결과,"
    " Test Script (Step-by-Step) - Expected Result, 출력, expected_result, Result (Expected)",
    4: "Precondition(s), Preconditions, Prerequisites, DEPENDENCIES, 사전 조건",
    5: "Status, Pass/Fail, 수행결과, Result, Status (Pass/Fail)",
}


def asked(content, **columns):
    with pytest.raises(UnclearMapping) as caught:
        read(content, **columns)
    return [(question.field, question.candidates) for question in caught.value.questions]


def test_each_name_that_teams_use_is_known():
    header, row = [*HEADER, "Setup", "Verdict"], [*LOGIN, "Signed out", "Pass"]
    for column, names in NAMES.items():
        for name in names.split(", "):
            renamed = [*header[:column], name, *header[column + 1 :]]
            assert read([renamed, row]).cases == read([header, row]).cases, name


def test_the_better_name_wins_wherever_it_stands():
    header = [
        "No",
        "TC ID",
        "Test Scenario",
        "Title",
        "입력",
        "시험절차",
        "출력",
        "기대 결과",
        "권한",
        "비고",
    ]
    row = ["1", "T1", "Account", "Sign in", "kim", "Type it", "it was", "It is", "admin", "slow"]
    for step in (1, -1):
        (case,) = read([header[::step], row[::step]]).cases
        assert (case.id, case.title, case.data, case.role) == ("T1", "Sign in", ["kim"], "admin")
        assert (case.steps, case.expected, case.note) == (["Type it"], ["It is"], "slow")


@pytest.mark.parametrize(
    ("verdict", "words"),
    [
        ("pass", "Pass|PASSED|P|O|OK|Ｐａｓｓ|성공|통과|✅ Pass"),
        ("fail", "Fail|F|x|NG|실패|불합격"),
        (None, "Blocked|N/A|Not passed|Pass/Fail|Pass?|Draft|0|미수행|❌ Pass"),
    ],
)
def test_recorded_verdicts(verdict, words):
    for word in words.split("|"):
        assert read([[*HEADER, "Status"], [*LOGIN, word]]).cases[0].recorded == verdict, word


def test_result_is_the_expected_one_in_xray():
    header = ["Issue ID", "Test Type", "Test Summary", "Action", "Data", "Result"]
    rows = [["1", "Manual", "Buy", "Open", "", "Cart is shown"], ["1", "", "", "Pay", "5", "Paid"]]
    (case,) = read([header, *rows]).cases
    assert (case.expected, case.expected_after) == (["Cart is shown", "Paid"], [1, 2])


def test_result_in_words_may_be_what_happened():
    rows = [[*HEADER[:3], "Result"], LOGIN]
    assert asked(rows) == [("expected", ["Result"])]
    assert gist(read(rows, expected="result")) == gist(read([HEADER, LOGIN]))


@pytest.mark.parametrize("name", ["Actual Result", "Result (Actual)", "실제 결과", "Actual Output"])
def test_the_actual_result_is_never_the_expected_one(name):
    assert read([[*HEADER[:3], name], LOGIN]).cases[0].expected == []


@pytest.mark.parametrize("name", ["Result", "Output", "Actual Result"])
def test_nothing_stands_in_for_an_empty_expected_column(name):
    assert read([[*HEADER, name], [*LOGIN[:3], "", "It crashed"]]).cases[0].expected == []


def test_zephyrs_status_is_no_verdict():
    script = "Test Script (Step-by-Step) - "
    header = [
        "Key",
        "Name",
        "Status",
        *(script + n for n in ("Step", "Test Data", "Expected Result")),
    ]
    (case,) = read([header, ["T1", "Buy", "OK", "Pay", "5", "Paid"]]).cases
    assert (case.recorded, case.data) == (None, ["5"])


def test_testrail_has_plain_and_separate_steps():
    header = [
        "ID",
        "Title",
        "Expected Result",
        "Steps",
        "Steps",
        "Steps (Expected Result)",
        "Steps (Step)",
    ]
    both = "1. Open\nExpected Result:\nCart\n2. Pay\nExpected Result:\nPaid"
    rows = [
        ["C1", "Text", "Bye", "Exit", "", "", ""],
        ["C2", "Steps", "", "", both, "1. Cart\n2. Paid", "1. Open\n2. Pay"],
        ["C3", "Rows", "Mail sent", "", "", "Cart", "Open"],
        ["", "", "", "", "", "Paid", "Pay"],
    ]
    assert [(c.steps, c.expected, c.expected_after) for c in read([header, *rows]).cases] == [
        (["Exit"], ["Bye"], []),
        (["Open", "Pay"], ["Cart", "Paid"], [1, 2]),
        (["Open", "Pay"], ["Cart", "Paid", "Mail sent"], [1, 2, 2]),
    ]


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Expected Result", "Expected Result (E)"), ("Expected Message", "Expected Message")],
)
def test_two_columns_of_results_are_asked_about(name, shown):
    rows = [[*HEADER, name], [*LOGIN, "Mail sent"]]
    assert asked(rows) == [("expected", ["Expected Result", shown])]
    assert read(rows, expected=shown).cases[0].expected == ["Mail sent"]
    assert len(read(rows, expected=f"Expected Result + {shown}").cases[0].expected) == 2


def test_a_repeated_name_over_numbers_is_no_rival():
    sheet = read(
        [["ID", "Steps", "Steps", "Expected"], ["A", 1, "Open", ""], ["", 2, "Pay", "Paid"]]
    )
    assert gist(sheet) == [("A", ["Open", "Pay"], ["Paid"])]


def test_a_blank_header():
    assert gist(read([["", *HEADER[1:]], LOGIN])) == gist(read([HEADER, LOGIN]))
    rows = [["ID", "Title", "", "Expected"], LOGIN]
    assert asked(rows) == [("steps", ["(C)"])]
    assert gist(read(rows, steps="C")) == gist(read([HEADER, LOGIN]))


def test_without_a_column_of_steps_the_title_is_the_step():
    sheet = read([["ID", "Test Scenario", "Expected"], ["1", "Sign in as kim", "Welcome"]])
    assert gist(sheet) == [("1", ["Sign in as kim"], ["Welcome"])]
    assert "no column of steps" in sheet.warnings[0]


def test_unknown_headers_are_asked_about_and_the_message_says_how_to_answer():
    rows = [["Номер", "Название", "Шаги теста", "Итог"], LOGIN, SEARCH]
    assert [field for field, _ in asked(rows)] == ["steps", "expected"]
    with pytest.raises(UnclearMapping, match="--column 'steps=Шаги теста'"):
        read(rows)
    assert gist(read(rows, id="Номер", steps="Шаги теста", expected="Итог")) == gist(read(ROWS))


def test_an_answer_for_one_tab_leaves_the_others_alone():
    book = as_xlsx({"A": [HEADER, LOGIN], "B": [["ID", "Title", "Do this", "See this"], SEARCH]})
    assert [field for field, _ in asked(book)] == ["steps", "expected"]
    assert gist(read(book, steps="Do this", expected="See this")) == gist(read(ROWS))
    assert gist(read(book, steps="-", expected="-")) == gist(read([HEADER, LOGIN]))


def test_a_chosen_header_has_to_exist():
    with pytest.raises(Unreadable, match="No table has a column called Stepz"):
        read(ROWS, steps="Stepz")


def test_columns_that_were_not_read_are_named():
    sheet = read([[*HEADER, "Tester", "Also check"], [*LOGIN, "Kim Lee", "The mail is sent"]])
    assert sheet.mapping[0].unused == ["Tester", "Also check"]
    assert "not read: Also check." in sheet.warnings[0]


def test_columns_of_values_are_test_data():
    header = ["TC ID", "Steps", "ID", "Password", "Expected"]
    rows = [[n, "Sign in", "kim", word, "Refused"] for n, word in enumerate(["a", "b"], 1)]
    assert [case.data for case in read([header, *rows]).cases] == [
        ["ID: kim", "Password: a"],
        ["ID: kim", "Password: b"],
    ]


def test_verdicts_that_differ_by_browser_are_not_guessed():
    rows = [[*HEADER, "Result (Chrome)", "Result (Safari)"], [*LOGIN, "Pass", "Fail"]]
    assert read(rows).cases[0].recorded is None
    assert "--column recorded=" in read(rows).warnings[0]
    assert read(rows).remarks[0].with_remedy().en.endswith(" to the recorded result.")
    assert read(rows, recorded="Result (Safari)").cases[0].recorded == "fail"
