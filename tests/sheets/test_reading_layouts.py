"""How teams lay their cases out."""

import pytest

from qa_arena.sheets._reading import Unreadable

from .workbooks import HEADER, LOGIN, ROWS, SEARCH, as_ods, as_xlsx, dropped, gist, read

BY_STEP = ["ID", "Title", "Step No", "Action", "Test Data", "Expected Result", "Status"]


def test_a_title_block_may_push_the_header_down_to_row_20():
    block = [["Shop test plan"], ["Project Name", "Shop"], ["Created By", "Kim", "Date", "May 1"]]
    sheet = read([*block, *[[]] * 16, *ROWS])
    assert gist(sheet) == gist(read(ROWS))
    assert [case.row for case in sheet.cases] == [21, 22]
    assert dropped(sheet) == [(n, "above_header") for n in (1, 2, 3)]


def test_a_precondition_in_the_title_block_holds_for_every_case():
    sheet = read([["Pre-condition:", "Signed in"], ["", "The cart is empty"], *ROWS])
    assert [case.preconditions for case in sheet.cases] == [["Signed in", "The cart is empty"]] * 2


@pytest.mark.parametrize("named", [["", ""], ["TC-1", ""], ["TC-1", "Buy"]])
def test_a_row_for_each_step(named):
    rows = [
        ["TC-1", "Buy", 1, "Open the cart", "", "Cart is shown", "Pass"],
        [*named, 2, "Type the quantity", "2", "", "Pass"],
        [*named, 3, "Type the quantity", "2", "Total is 10\nTax is 1", "Fail"],
        [*named, 4, "Click Pay", "", "", ""],
        ["TC-2", "Leave", 1, "Click Exit", "", "Bye is shown", "Pass"],
    ]
    buy, leave = read([BY_STEP, *rows]).cases
    assert buy.steps == ["Open the cart", "Type the quantity", "Type the quantity", "Click Pay"]
    assert buy.expected == ["Cart is shown", "Total is 10", "Tax is 1"]
    assert (buy.expected_after, buy.data, buy.recorded) == ([1, 3, 3], ["2", "2"], "fail")
    assert (leave.expected_after, leave.recorded, leave.row) == ([], "pass", 6)


@pytest.mark.parametrize("named", [["", ""], ["1", ""], ["1", "Wizard"]])
def test_a_step_that_is_done_twice_is_no_duplicate(named):
    rows = [["1", "Wizard", "Click Next", ""], [*named, "Click Next", ""]]
    sheet = read([HEADER, *rows, [*named, "Click Done", "Saved"]])
    assert gist(sheet) == [("1", ["Click Next", "Click Next", "Click Done"], ["Saved"])]


def test_a_row_may_only_name_the_case_whose_steps_follow():
    rows = [["1", "Buy", "", "Paid"], ["", "", "Open", "Cart"], ["", "", "Pay", ""], ["2"]]
    first, second = read([HEADER, *rows, ["", "", "Leave", "Bye"]]).cases
    assert (first.expected, first.expected_after) == (["Cart", "Paid"], [1, 2])
    assert (second.id, second.steps) == ("2", ["Leave"])


def test_a_row_may_only_add_a_result_or_data():
    rows = [
        ["1", "Buy", "Pay", "Paid", "card: 1"],
        ["", "", "", "Mail sent"],
        [*[""] * 4, "pin: 2"],
    ]
    (case,) = read([[*HEADER, "Data"], *rows]).cases
    assert (case.expected, case.data) == (["Paid", "Mail sent"], ["card: 1", "pin: 2"])


@pytest.mark.parametrize("saved", [as_xlsx, as_ods])
def test_a_merged_result_comes_after_the_last_step_that_it_spans(saved):
    rows = [["1", "Buy", "Open", "Cart"], ["", "", "Add", ""], ["", "", "Pay", "Paid"]]
    (case,) = read(saved([HEADER, *rows], ["A2:A4", "B2:B4", "D2:D3"])).cases
    assert (case.expected, case.expected_after) == (["Cart", "Paid"], [2, 3])


@pytest.mark.parametrize("saved", [as_xlsx, as_ods])
def test_a_cell_merged_over_several_cases_belongs_to_each(saved):
    header = ["ID", "Title", "Precondition", "Steps", "Data", "Expected"]
    rows = [
        ["1", "Refused", "Signed out", "Type the name", "a", "Error"],
        ["2", "", "", "", "b", ""],
    ]
    first, second = read(saved([header, *rows], ["B2:B3", "C2:C3", "D2:D3", "F2:F3"])).cases
    assert second.model_dump(include={"title", "preconditions", "steps", "expected"}) == (
        first.model_dump(include={"title", "preconditions", "steps", "expected"})
    )
    assert (first.data, second.data) == (["a"], ["b"])


def test_steps_merged_beside_several_results_are_done_once():
    rows = [["1", "Buy", "1. Add\n2. Pay", "Paid"], ["", "", "", "Mail sent"]]
    sheet = read(as_xlsx([HEADER, *rows], ["A2:A3", "B2:B3", "C2:C3"]))
    assert gist(sheet) == [("1", ["Add", "Pay"], ["Paid", "Mail sent"])]


def test_a_result_that_was_merged_before_it_became_csv_comes_at_the_end():
    (case,) = read([HEADER, ["1", "Buy", "Open", "No error"], ["", "", "Pay", ""]]).cases
    assert case.expected_after == []


def test_a_lone_result_beside_a_first_step_is_pointed_out_where_results_go_by_step():
    rows = [["1", "A", "Open", "Cart"], ["", "", "Pay", ""], ["2", "B", "Go", ""]]
    sheet = read([HEADER, *rows, ["", "", "Stop", "Done"]])
    assert sheet.cases[0].expected_after == [1]
    assert "beside its first step" in sheet.warnings[0]


def test_banners_are_categories():
    rows = [HEADER, ["■ Account"], LOGIN, ["", "Search"], SEARCH, ["Total", "2"]]
    for sheet in read(rows), read(as_xlsx(rows, ["A2:D2"])):
        assert [case.category for case in sheet.cases] == ["Account", "Search"]
        assert dropped(sheet) == [(2, "banner"), (4, "banner"), (6, "no_case")]


def test_a_band_among_the_steps_of_a_case_is_kept_as_a_step():
    rows = [["1", "Buy", "Open", ""], ["Now sign in as admin"], ["", "", "Pay", "Paid"]]
    sheet = read(as_xlsx([HEADER, *rows], ["A3:D3"]))
    assert gist(sheet) == [("1", ["Open", "Now sign in as admin", "Pay"], ["Paid"])]


def test_a_band_may_give_a_precondition():
    sheet = read([HEADER, LOGIN, ["Precondition: signed in"], SEARCH])
    assert [case.preconditions for case in sheet.cases] == [[], ["signed in"]]


def test_categories_come_from_a_column_a_prefix_or_the_tab():
    rows = [["1", "[Cart] Add", "a", "b"], ["2", "[Save] button works", "c", "d"]]
    cases = read(
        as_xlsx({"Shop": [[*HEADER, "Module"], *rows, ["3", "Pay", "e", "f", "Till"]]})
    ).cases
    assert [(case.category, case.title) for case in cases] == [
        ("Cart", "Add"),
        ("Shop", "[Save] button works"),
        ("Till", "Pay"),
    ]


def test_korean_levels_fill_downwards_and_the_last_is_the_title():
    header = ["대분류", "중분류", "소분류", "사전조건", "시험절차", "예상결과"]
    rows = [
        ["회원", "로그인", "성공", "", "로그인 클릭", "환영"],
        ["", "", "실패", "없음", "취소 클릭", "오류"],
        ["", "", "", "", "닫기 클릭", "닫힘"],
        ["주문", "", "결제", "로그인 상태", "결제 클릭", "완료"],
    ]
    cases = read([header, *rows]).cases
    assert [(case.category, case.title, case.preconditions) for case in cases] == [
        ("회원 > 로그인", "성공", []),
        ("회원 > 로그인", "실패", []),
        ("회원 > 로그인", "실패", []),
        ("주문", "결제", ["로그인 상태"]),
    ]
    assert read([header, *rows], title="중분류").cases[0].title == "로그인"


def test_ditto_marks_stand_for_the_cell_above():
    sheet = read([HEADER, ["1", "A", "Pay", "Paid"], ["2", "B", "상동", "Same as above"]])
    assert gist(sheet)[1] == ("2", ["Pay"], ["Paid"])


def test_repeated_and_missing_ids_do_not_depend_on_where_a_row_is():
    rows = [["TC-1", *SEARCH[1:]], ["TC-1", "Leave", "Exit", "Bye"], ["", "Help", "Ask", "Answer"]]
    one, other = (read([HEADER, LOGIN, *order]).cases for order in (rows, rows[::-1]))
    assert {c.title: c.id for c in one} == {c.title: c.id for c in other}
    assert len({case.id for case in one}) == 4
    assert one[0].id == "TC-1"


def test_whole_cases_under_one_id_and_title_stay_apart():
    assert len(read([HEADER, LOGIN, [*LOGIN[:2], *SEARCH[2:]]]).cases) == 2


@pytest.mark.parametrize("case", [LOGIN, ["TC-1", "Leave", "Exit", "Bye"]])
def test_a_duplicate_names_the_case_that_it_repeats(case):
    sheet = read([HEADER, case, case, SEARCH, ["TC-9", *case[1:]]])
    assert [one.id for one in sheet.cases] == ["TC-1", "TC-2"]
    assert [(one.row, one.repeats) for one in sheet.dropped] == [(3, "TC-1"), (5, "TC-1")]


def test_a_case_that_is_not_written_yet_is_kept():
    sheet = read([HEADER, LOGIN, ["TC-2", "Refund"], ["TC-3"], ["TC-4"]])
    assert gist(sheet)[1:] == [("TC-2", [], [])]
    assert sheet.warnings == ["Cases with no steps or no expected result: TC-2."]
    assert dropped(sheet) == [(4, "no_case"), (5, "no_case")]


def one_case(number, counter="Step #"):
    return [
        ["Test Case ID", f"BU_{number}", "Test Case Description", f"Sign in {number}"],
        ["Created By", "Kim", "Version", "2.1"],
        ["S #", "Prerequisites:", "", "S #", "Test Data"],
        [1, "The site is up", "", 1, "ID: kim"],
        [2, "", "", 2, "Password: 1234"],
        [],
        [counter, "Step Details", "Expected Results", "Actual Results", "Pass / Fail / Suspended"],
        [1, "Open the site", "It opens", "As expected", "Pass"],
        [2, "Click Submit", "Signed in", "As expected", "Pass"],
    ]


@pytest.mark.parametrize("counter", ["Step #", "Step", "No."])
@pytest.mark.parametrize("is_stacked", [False, True])
def test_a_tab_or_a_block_for_each_case(counter, is_stacked):
    a, b = one_case(1, counter), one_case(2, counter)
    cases = read(as_xlsx([*a, [], *b] if is_stacked else {"A": a, "B": b})).cases
    assert [(case.id, case.title) for case in cases] == [(f"BU_{n}", f"Sign in {n}") for n in "12"]
    for case in cases:
        assert (case.preconditions, case.data) == (
            ["The site is up"],
            ["ID: kim", "Password: 1234"],
        )
        assert (case.steps, case.expected_after) == (["Open the site", "Click Submit"], [1, 2])
        assert (case.recorded, case.category) == ("pass", "")


@pytest.mark.parametrize("counter", ["Step", "#"])
def test_a_tab_of_bare_steps_is_named_by_the_tab(counter):
    rows = [[counter, "Action", "Expected"], [1, "Open", ""], [2, "Pay", "Paid"]]
    (case,) = read(as_xlsx({"TC-7 Buy": rows})).cases
    assert (case.id, case.title, case.steps) == ("TC-7", "Buy", ["Open", "Pay"])


def test_bands_name_the_cases_where_step_numbers_start_again():
    rows = [["TC1: Buy"], [1, "Open", ""], [2, "Pay", "Paid"], ["TC2: Leave"], [1, "Exit", "Bye"]]
    sheet = read([["Step", "Action", "Expected"], *rows])
    assert gist(sheet) == [("TC1", ["Open", "Pay"], ["Paid"]), ("TC2", ["Exit"], ["Bye"])]


def test_a_column_called_no_may_count_steps_or_cases():
    header = ["No", "Title", "Steps", "Expected"]
    by_step = [[1, "Buy", "Open", ""], [2, "", "Pay", "Paid"], [1, "Leave", "Exit", "Bye"]]
    assert [case.steps for case in read([header, *by_step]).cases] == [["Open", "Pay"], ["Exit"]]
    by_case = [[1, "Buy", "Pay", "Paid"], [2, "Leave", "Exit", "Bye"]]
    assert [case.id for case in read([header, *by_case]).cases] == ["1", "2"]


def test_a_count_of_rows_does_not_split_a_case():
    rows = [
        [1, "Buy", 1, "Open", "Cart"],
        [2, "", 2, "Pay", "Paid"],
        [3, "Leave", 1, "Exit", "Bye"],
    ]
    rows = [["No", "Title", "Step", "Action", "Expected"], *rows]
    assert [case.steps for case in read(rows).cases] == [["Open", "Pay"], ["Exit"]]
    unnumbered = [row[:2] + row[3:] for row in rows]
    assert "--column id=-" in read(unnumbered).warnings[0]
    assert [case.steps for case in read(unnumbered, id="-").cases] == [["Open", "Pay"], ["Exit"]]


def test_a_merged_id_holds_its_rows_together():
    rows = [HEADER, ["1", "Buy", "Open", "Cart"], ["", "Then pay", "Pay", "Paid"]]
    (case,) = read(as_xlsx(rows, ["A2:A3"])).cases
    assert (case.steps, case.note) == (["Open", "Pay"], "Then pay")


def test_a_header_repeated_inside_a_case_does_not_split_it():
    sheet = read([HEADER, ["1", "Buy", "Open", "Cart"], HEADER, ["", "", "Pay", "Paid"]])
    assert gist(sheet) == [("1", ["Open", "Pay"], ["Cart", "Paid"])]


def test_steps_that_count_from_one_again_begin_a_case():
    rows = [["1", "A", step, "Ok"] for step in ("1. Open", "2. Pay", "1. Exit")]
    assert [case.steps for case in read([HEADER, *rows]).cases] == [["Open", "Pay"], ["Exit"]]


def test_a_summary_above_and_a_signature_below_are_no_cases():
    above = [["Precondition", "Signed in"], ["Module", "Test Case", "Result"], ["Shop", 2, "Pass"]]
    sheet = read([*above, *ROWS, ["Tested by", "Kim"]])
    assert [case.preconditions for case in sheet.cases] == [["Signed in"]] * 2
    assert dropped(sheet) == [(2, "above_header"), (3, "above_header"), (7, "no_case")]


def test_numbered_rows_under_a_title_are_one_case_unless_told():
    rows = [["Title", "Buy"], ["No", "Steps", "Expected"], [1, "Open", "Cart"], [2, "Pay", "Paid"]]
    assert (len(read(rows).cases), len(read(rows, id="No").cases)) == (1, 2)
    assert "--column id=" in read(rows).warnings[0]


def test_cases_written_downwards():
    def form(n):
        steps = [["Steps", "Open"], ["", "Pay"]]
        return [["Test Case ID", f"T{n}"], ["Title", f"Buy {n}"], *steps, ["Expected", "Paid"]]

    sheet = read([*form(1), [], *form(2)])
    assert gist(sheet) == [(id_, ["Open", "Pay"], ["Paid"]) for id_ in ("T1", "T2")]


def test_stacked_tables_may_change_their_columns():
    rows = [["Account"], HEADER, LOGIN, [], ["Search"], HEADER[::-1], SEARCH[::-1]]
    sheet = read(rows)
    assert gist(sheet) == gist(read(ROWS))
    assert [case.category for case in sheet.cases] == ["Account", "Search"]
    assert [table.row for table in sheet.mapping] == [2, 6]


@pytest.mark.parametrize("id_", ["TC-2", ""])
def test_a_case_whose_words_are_those_of_headers_is_still_a_case(id_):
    sheet = read([HEADER, LOGIN, [id_, "이름", "입력", "출력"]])
    assert sheet.cases[1].steps == ["입력"]


def test_a_header_of_two_rows():
    rows = [
        ["ID", "Title", "Procedure", "", "Result", ""],
        ["", "", "Action", "Expected", "PC", "Mac"],
    ]
    sheet = read([*rows, LOGIN])
    assert gist(sheet) == gist(read([HEADER, LOGIN]))


def test_dropdown_lists_beside_the_table_are_no_part_of_it():
    rows = [[*HEADER, "", "Status"], [*LOGIN, "", "Pass", "High"], [*SEARCH, "", "Fail", "Low"]]
    sheet = read([*rows, [*[""] * 5, "Blocked"]])
    assert gist(sheet) == gist(read(ROWS))
    assert [case.recorded for case in sheet.cases] == [None, None]
    assert dropped(sheet) == [(2, "beside_table"), (3, "beside_table"), (4, "no_case")]


OTHER_TABS = {
    "Summary": [["Module", "Total", "Passed"], ["Shop", 2, 1]],
    "Cases": ROWS,
    "Draft": [["ideas: refunds, coupons"]],
    "Bugs": [
        ["ID", "Summary", "Steps to Reproduce", "Expected", "Actual"],
        ["B1", *LOGIN[1:], "500"],
    ],
    "Empty": [],
}


def test_tabs_without_cases_are_listed():
    sheet = read(as_xlsx(OTHER_TABS))
    assert gist(sheet) == gist(read(ROWS))
    assert [(one.tab, one.reason, one.rows) for one in sheet.dropped] == [
        ("Summary", "no_table", 2),
        ("Draft", "no_table", 1),
        ("Bugs", "bug_list", 2),
    ]
    assert "tab Bugs" in sheet.warnings[0]


def test_tabs_can_be_chosen():
    sheet = read(as_xlsx(OTHER_TABS), tabs=["bugs"])
    assert [case.id for case in sheet.cases] == ["B1"]
    assert {one.reason for one in sheet.dropped} == {"not_chosen"}
    with pytest.raises(Unreadable, match=r"no tab called Bug\. Its tabs: Summary, Cases"):
        read(as_xlsx(OTHER_TABS), tabs=["Bug"])
