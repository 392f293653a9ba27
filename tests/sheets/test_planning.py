import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from qa_arena.judge import BadInput
from qa_arena.sheets._grounding import bears_out
from qa_arena.sheets._language.quotes import quoted
from qa_arena.sheets._plan import Part
from qa_arena.sheets._planner import ACTIONS, CHECKS, Planner
from qa_arena.sheets._vocabulary import Vocabulary
from tests.sheets.rig import case

VOCABULARY = """
pages:
  login page: /auth/enter
  장바구니: /cart
labels:
  the big button: Buy now
data:
  a valid user: {Username: kim, Password: s3cret}
  any product: Tea
preconditions:
  the shop has stock: []
steps:
  add {product} to the cart:
    - Click "Add" in the "{product}" row
  go round: go round
  shrug: []
results:
  the cart is empty: "Nothing here: yet" is shown
manual:
  - the layout is tidy
  - Tea is shown
"""


def planned(steps, expected='"x" is shown', words=VOCABULARY, others=(), **fields):
    planner = Planner(Vocabulary.read("words", words.encode()), others)
    return planner.plan(case("it", steps, expected, **fields))


def said(plan, source):
    parts = [part for part in plan.parts if part.source == source]
    return [
        said
        for part in parts
        for said in (
            [f"? {part.text}"] if part.moves is None else [m.said().en for m in part.moves]
        )
    ]


@pytest.mark.parametrize(
    ("steps", "data", "meaning"),
    [
        (
            "Open the login page, then click the big button",
            [],
            ["Go to /auth/enter", 'Click "Buy now"'],
        ),
        ("장바구니 화면으로 이동한 후 결제 클릭", [], ["Go to /cart", 'Click "결제"']),
        ("Log in as a valid user", [], ['Sign in as "kim"']),
        ("Click any product", [], ['Click "Tea"']),
        ('Add "Milk" to the cart', [], ['Click "Add" in the "Milk" row']),
        ("Click Save and continue editing", [], ['Click "Save and continue editing"']),
        ('Type "a" into A and "b" into B', [], ['Type "a" into "A"', 'Type "b" into "B"']),
        ('"가"에 "1", "나"에 "2" 입력', [], ['Type "1" into "가"', 'Type "2" into "나"']),
        (
            "Enter name and city",
            ["Name: a, b; City=c"],
            ['Type "a, b" into "name"', 'Type "c" into "city"'],
        ),
        (
            "Enter Code | Enter Code",
            ["Code: 1", "Code: 2"],
            ['Type "1" into "Code"', 'Type "2" into "Code"'],
        ),
        ("Type <town> into City", ["town: Seoul"], ['Type "Seoul" into "City"']),
        ("Enter the keyword in the Find field", ["tea"], ['Type "tea" into "Find"']),
        ("Enter a long name in Name", [], ["? Enter a long name in Name"]),
        ('Click "Save" twice', [], ['? Click "Save" twice']),
        ('Click "Save" and juggle "3" balls', [], ['Click "Save"', '? juggle "3" balls']),
        ("다시 보내기 버튼을 다시 클릭", [], ['Click "다시 보내기"']),
        (
            "수량에 음수 입력 | View the order details",
            [],
            ["? 수량에 음수 입력", "? View the order details"],
        ),
        (
            "Enter username and password",
            ["kim / x"],
            ['Type "kim" into "username"', 'Type "x" into "password"'],
        ),
        ("Log in", ["a locked account"], ["? Log in"]),
        (
            'Type into "Name" | Tap the Sign in link',
            ["kim"],
            ['Type "kim" into "Name"', 'Click "Sign in"'],
        ),
        ("Juggle in the park and click Save", [], ["? Juggle in the park", 'Click "Save"']),
        ('Wait for "Done" to appear', [], ['"Done" is shown']),
        ("go round | shrug", [], ["? go round", "? shrug"]),
    ],
)
def test_steps(steps, data, meaning):
    assert said(planned(steps, data=data), "step") == meaning


@pytest.mark.parametrize(
    "expected",
    [
        '"A" or "B" is shown',
        'Only "A" is shown',
        '"A" is shown in red',
        '"A" is shown within 2 seconds',
        '"A"만 표시된다',
        "The order details are displayed",
        "주문 내역이 표시된다",
        "The order is saved",
        "Tea is shown",
        "No items found message is displayed",
    ],
)
def test_a_result_that_says_more_than_a_check_can_is_left_unread(expected):
    assert planned("Go to /", expected).unread


def test_results_have_their_vocabulary_and_their_place_among_the_steps():
    plan = planned(
        "Go to /a | Go to /b", "The cart is empty. | The layout is tidy", expected_after=[1, 2]
    )
    assert [part.source for part in plan.parts] == ["step", "expected"] * 2
    assert said(plan, "expected") == ['"Nothing here: yet" is shown', "? The layout is tidy"]
    assert plan.triage == "person"


@pytest.mark.parametrize(
    ("steps", "most", "named"),
    [
        (lambda n: "Click a, " * (n - 1) + "click a", 40, "40 clauses"),
        (lambda n: "Go to /".ljust(n, "a"), 240, "240 characters"),
        (lambda n: 'Click "'.ljust(n - 1, "a") + '"', 5000, "5,000 characters"),
        (lambda n: " | ".join(["Go to /"] * (n - 1)), 1000, "1,000 sentences"),
        (lambda n: f"Wait {n} seconds", 60, "60 seconds"),
        (lambda n: f"{n}초 대기", 60, "60 seconds"),
        (lambda n: f"Wait for {n} minutes", 1, "60 seconds"),
        (lambda n: f"Descend {n}", 5, "5 deep"),
    ],
)
def test_wording_is_read_up_to_a_limit_and_past_it_the_limit_is_named(steps, most, named):
    words = "steps:\n  Descend 1: Go to /\n"
    words += "".join(f"  Descend {n + 1}: Descend {n}\n" for n in range(1, 6))
    assert planned(steps(most), words=words).unread == []
    (part,) = planned(steps(most + 1), words=words).unread
    assert named in part.obstacle.en


@pytest.mark.parametrize("between", [" | ", ', click "Go", then '])
def test_a_limit_is_not_blamed_for_other_words(between):
    first, second = planned(f"Wait 90 seconds{between}work the machine").unread
    assert (bool(first.obstacle), second.obstacle) == (True, None)


@pytest.mark.parametrize(
    ("meaning", "named"), [("Wait 90 seconds", "60 seconds"), ("Shrug", "that this stands for")]
)
def test_no_rule_or_model_stands_in_for_a_meaning_that_cannot_be_read(meaning, named):
    words = f"steps:\n  Click Pay and click OK: [Click Pay, {meaning}]\n"
    words += f"results:\n  '\"Paid\"': [{meaning}]"
    step, result = planned("Click Pay and click OK", '"Paid"', words).unread
    assert named in step.obstacle.en
    assert planned('Verify "Paid"', words=words).unread[0].obstacle
    assert (step.may_be_advised, result.may_be_advised) == (False, False)


@pytest.mark.parametrize(
    ("clause", "answer", "is_borne_out"),
    [
        ('One is told "Paid" in the "kim" row', '"Paid" is shown in the "kim" row', True),
        ('One is told "Paid" in the "kim" row', '"kim" is shown in the "Paid" row', False),
        ('One is not told "Paid"', '"Paid" is not shown', True),
        ("One is told order not found", '"order" is not shown', False),
        ('One is on "/orders"', "The URL is /orders", True),
        ('One is told "Not saved"', '"not saved" is shown', True),
        ('One is told "Not saved"', '"saved" is shown', False),
        ('One is told "Order not found"', '"Order" is shown', False),
        ('One is told "-5"', '"5" is shown', False),
        ("One is told $5", '"$5" is shown', True),
        ("One is told $5", '"5" is shown', False),
        ("One is told -5", '"5" is shown', False),
        ("One is told -$5", '"$5" is shown', False),
        ("One is told 15", '"15%" is shown', False),
    ],
)
def test_a_models_check_keeps_each_quote_and_sign_in_its_place(clause, answer, is_borne_out):
    part, checks = Part(source="expected", text=clause), planned("Go to /", answer).checks
    assert checks
    assert bears_out(part, checks, case("it", "Go to /", clause)) == is_borne_out


@pytest.mark.parametrize("section", ["manual: [Total is 30]", "results: {Total is 30: Tea}"])
def test_the_rules_do_not_take_over_a_phrase_that_differs_in_a_sign(section):
    assert planned("Go to /", "Total is $30", "").unread == []
    assert not planned("Go to /", "Total is $30", section).unread[0].may_be_advised


def test_within_its_own_meaning_a_phrase_is_plain_words():
    plan = planned("Click Pay", words="steps:\n  Click Pay: [Click Pay, Wait 1 second]")
    assert said(plan, "step") == ['Click "Pay"', "Wait 1 s"]


def test_a_repeated_case_keeps_its_edits_and_no_model_stands_in_for_it():
    first = case("TC-1", "Click Pay | Verify that the total adds up", "x")
    words = 'cases:\n  TC-1:\n    Click Pay: [Click Pay, Verify "Paid" is shown]'
    plan = planned("Repeat step 1 of TC-1 | Repeat TC-1", words=words, others=[first])
    assert [move.said().en for move in plan.parts[0].moves] == ['Click "Pay"', '"Paid" is shown']
    assert [part.may_be_advised for part in plan.unread] == [False]


def test_no_edit_stands_in_for_a_sentence_that_was_cut():
    expected = "Paid " * 1001
    vocabulary = Vocabulary(cases={"it": {quoted(expected[:200]): ['"Paid" is shown']}})
    (part,) = Planner(vocabulary).plan(case("it", "Go to /", expected)).unread
    assert part.text in vocabulary.cases["it"]


@pytest.mark.parametrize(
    ("phrase", "other"),
    [
        ("= 0", "!= 0"),
        ("≥ 1", "≤ 1"),
        ("✓", "✗"),
        ("$5", "€5"),
        ("5", "-5"),
        ("5", "5%"),
        ("$5", "-$5"),
        ("$5", "($5)"),
        ("B", "B-"),
    ],
)
def test_a_phrase_does_not_stand_for_one_with_other_signs(phrase, other):
    words = f"results:\n  zork {phrase}: '\"ok\" is shown'"
    plans = (planned("Go to /", f"zork {one}", words) for one in (phrase, other))
    assert [plan.parts[-1].by == "vocabulary" for plan in plans] == [True, False]


@pytest.mark.parametrize(
    ("step", "may"),
    [
        ("Work the machine", True),
        ('Work the machine that says "is checked"', True),
        ("기계를 돌린다", True),
        ("The user proceeds to checkout", True),
        ("Juggle the verification code", True),
        ("사용 여부를 Y로 돌린다", True),
        ("The cart sinks", False),
        ("Test that the total tallies", False),
        ('Click "Pay"; the balance becomes 0', False),
        ("완료 팝업이 뜬다", False),
        ("완료 메시지 노출", False),
        ("Verify that the total adds up", False),
        ("Work the machine so that the lamp is lit", False),
        ("합계가 맞아떨어지는지 본다", False),
    ],
)
def test_no_model_plans_a_step_that_may_have_a_check_in_it(step, may):
    assert [part.may_be_advised for part in planned(step).unread] == [may]


@pytest.mark.parametrize("section", ["steps:\n  mix %s: Go to /", "manual:\n  - mix %s"])
def test_a_phrase_with_too_many_holes_is_refused(section):
    with pytest.raises(BadInput, match="4 holes at most"):
        planned("Go to /", words=section % "{a} {b} {c} {d} {e}")


def test_a_long_sentence_is_not_repeated_without_end():
    first = case("TC-1", f'Type "{"a" * 4000}" into Name', "x")
    steps = said(planned(" | ".join(["Repeat TC-1"] * 30), others=[first]), "step")
    assert (steps[0][:9], steps[-1]) == ('Type "aaa', '? "Repeat TC-1"')


def test_a_case_repeats_another_with_its_own_data():
    first = case("TC-1", "Go to /a | Enter Name | Repeat TC-1", "x", data=["Name: kim"])
    plan = planned("Repeat steps 1-2 of TC-1 | Repeat TC-1", others=[first], data=["Name: lee"])
    assert said(plan, "step") == ["Go to /a", 'Type "lee" into "Name"', "? Repeat TC-1"]


@pytest.mark.parametrize(
    ("fields", "steps", "account"),
    [
        ({}, "Go to /", "account"),
        ({"role": "Admin"}, "Go to /", "Admin"),
        ({"role": "비회원"}, "Go to /", None),
        ({"role": "Admin"}, "Go to /login", None),
        ({"category": "로그인"}, "Go to /", None),
        ({"category": "로그인", "title": "로그아웃"}, '"로그아웃" 클릭', "account"),
        ({"preconditions": ["팀장 계정으로 로그인된 상태"]}, "Go to /login", "팀장"),
        ({"preconditions": ["User is not logged in", "The shop has stock"]}, "Go to /", None),
    ],
)
def test_whom_a_case_begins_as(fields, steps, account):
    plan = planned(steps, **fields)
    assert (plan.account, plan.unread) == (account, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("page: {a: /b}", "page: is unknown"),
        ("pages: {a: b}", "pages.a"),
        ("pages:\n  a: /b\n  a: /c", "line 3"),
        ("steps: &a\n  b: *a", "alias"),
        ("#" * 2_000_000, "over 1 MB"),
    ],
    ids=range(5),
)
def test_a_bad_vocabulary_is_explained(text, words):
    with pytest.raises(BadInput, match=words):
        Vocabulary.read("words", text.encode())


SENTENCES = [sentence for kind in ACTIONS + CHECKS for sentence in kind.examples]
WORDS = st.sampled_from(sorted({word for sentence in SENTENCES for word in sentence.split()}))
QUICK = settings(max_examples=150, database=None, deadline=None)


@seed(1)
@QUICK
@given(st.text(st.characters(codec="utf-8", exclude_characters='"“”⟦⟧{}<>'), min_size=1), WORDS)
def test_quoted_text_is_never_read_as_phrasing(text, word):
    value = text + " and " + word.replace('"', "")
    [fill] = planned(f"Type {quoted(value)} into Name".replace(" | ", "|")).actions
    assert fill.value == value.replace(" | ", "|")


def test_a_quote_put_into_any_sentence_is_never_dropped():
    def drops_it(source, sentence):
        moves = Planner(Vocabulary()).read(source, sentence, {})
        return moves is not None and "Zebra" not in repr(moves)

    changed = [
        " ".join([*words[:at], '"Zebra"', *words[at:]])
        for words in map(str.split, SENTENCES)
        for at in range(len(words) + 1)
    ]
    assert [one for one in changed if drops_it("step", one) or drops_it("expected", one)] == []


@seed(1)
@QUICK
@given(st.lists(WORDS | st.text(max_size=3), max_size=12).map(" ".join))
def test_any_words_come_to_a_plan_whose_export_is_python(words):
    for move in planned(words, words, preconditions=[words]).moves:
        compile(move.as_code() or "", "export", "exec")
        assert move.said().ko
