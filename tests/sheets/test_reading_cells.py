"""What is written inside one cell."""

import pytest

from .workbooks import HEADER, read


def case_with(steps="Pay", expected="Paid", data=""):
    return read([[*HEADER, "Test Data"], ["1", "Buy", steps, expected, data]]).cases[0]


@pytest.mark.parametrize("between", ["\n", "\r\n\r\n", " "])
@pytest.mark.parametrize("mark", ["{}. ", "{}.", "{}) ", "{}- ", "{}-", "({}) ", "Step {}: ", "• "])
def test_numbers_and_bullets_are_removed(mark, between):
    steps = ["Open the page", 'Type "kim"', "저장 클릭"]
    cell = between.join(mark.format(n) + step for n, step in enumerate(steps, 1))
    assert case_with(cell).steps == steps


@pytest.mark.parametrize(
    "cell",
    [
        "Open it\nClick Save",
        "- Open it\n- Click Save",
        "-Open it\n-Click Save",
        "- Open it - Click Save",
        "Open it      Click Save",
        "①Open it②Click Save",
        "a) Open it\nb) Click Save",
        "1.\nOpen it\n2.\nClick Save",
        "1. Open it\n2.\n3. Click Save",
        "1. Open it\n1. Click Save",
        "1. Open it<br>2. Click Save",
        "Open it<br />Click <strong>Save</strong>",
        "<p>Open&nbsp;it</p><p>Click <b>Save</b></p>",
        "<ol><li>Open it</li><li>Click Save</li></ol>",
    ],
)
def test_other_ways_to_write_two_steps(cell):
    assert case_with(cell).steps == ["Open it", "Click Save"]


@pytest.mark.parametrize(
    "text",
    [
        "1.5 kg is shown",
        "3-day pass is shown",
        "1-day pass is shown",
        "v2. is shown",
        "404. Not found",
        "-5 is shown",
        "- 5",
        "-10% is shown",
        "> 5 results",
        "2024. 1. 5. is shown",
        "12. 25. is shown",
        "1:30 is shown",
        "10 - 20 of 30",
        "(02) 555-1234",
        "●●●● is shown",
        "Total:     100 won",
        "Open it. Click Save and wait",
        'Type "1. a 2. b" into Notes',
        'Type "1. a\n2. b" into Notes',
        "Type 'a b     c d' into Notes",
        "Type <script>alert(1)</script> into Name",
        "Type <b>bold</b> into Name",
        "Type <br> into Name",
        '"a<br>b" is shown',
        "<username> is shown",
        "&lt;b&gt; is shown",
    ],
)
def test_a_value_is_left_as_it_is(text):
    case = case_with(text, text)
    assert case.steps == case.expected == [text]


@pytest.mark.parametrize(
    ("cell", "steps"),
    [
        ("1. Set it to 2. Click Save", ["Set it to 2. Click Save"]),
        ("1. Pick size 2. 2. Click Save", ["Pick size 2.", "Click Save"]),
        ("1. Pick size 2. Wait\n2. Save", ["Pick size 2. Wait", "Save"]),
        ('1. Pick the 5" one\n2. Pick the 7" one', ['Pick the 5" one', 'Pick the 7" one']),
        ('1. Click "Save\n2. Click "OK"', ['Click "Save', 'Click "OK"']),
        ("1-day pass\n2-day pass", ["1-day pass", "2-day pass"]),
        ("1. The message is:\nSaved\n2. Go", ["The message is: Saved", "Go"]),
        ("1. Saved is shown\nin the header", ["Saved is shown in the header"]),
        ("1. Type <b>x</b> into Name<br>2. Go", ["Type <b>x</b> into Name", "Go"]),
        ("<p>Type &lt;b&gt; or <script>x</script></p>", ["Type <b> or <script>x</script>"]),
    ],
)
def test_lists_with_values_in_them(cell, steps):
    assert case_with(cell).steps == steps


@pytest.mark.parametrize(
    ("expected", "after"),
    [
        ("2. B\n4. D", [2, 4]),
        ("3. C", [3]),
        ("2. B\nmore\n4. D", [2, 2, 4]),
        ("1.\n2. B\n3.\n4. D", [2, 4]),
        ("Step 1: A\nStep 2: B", [1, 2]),
        ("1. A\n2. B\n3. C\n4. D", []),
        ("1. A\n2. B", []),
        ("2. B\n7. G", []),
        ("4. D\n2. B", []),
        ("A\n3. C", []),
    ],
)
def test_results_are_tied_to_steps_only_by_numbers_that_can_mean_nothing_else(expected, after):
    assert case_with("1. a\n2. b\n3. c\n4. d", expected).expected_after == after


@pytest.mark.parametrize(
    "data",
    ["<script>alert(1)</script>", "<p>hi</p>", "a<br>b", "1. a", "- x", "'-- ", "a b    c d"],
)
def test_test_data_stays_as_it_is(data):
    assert case_with(data=data).data == [data.strip()]


def test_a_result_may_be_only_a_number():
    assert case_with(expected="5.").expected == ["5."]
    assert case_with(expected="The count\n5.").expected == ["The count", "5."]


def test_test_data_is_its_lines():
    assert case_with(data="1. ID: kim\n2. PW: 1234").data == ["ID: kim", "PW: 1234"]
    assert case_with("Open<br>Pay", data="ID: kim<br>PW: 1").data == ["ID: kim", "PW: 1"]


def test_a_word_for_nothing_is_listed():
    sheet = read(
        [HEADER, ["1", "Buy", "Open", "N/A"], ["", "", "Add", "-"], ["", "", "Pay", "Paid"]]
    )
    assert sheet.cases[0].expected == ["Paid"]
    assert [(one.reason, one.text) for one in sheet.dropped] == [("placeholder", "N/A")]
