"""Spreadsheets, the sentences in them, and the files that go with them."""

import itertools
from pathlib import Path

import pytest

from qa_arena import sheets
from qa_arena.judge import BadInput
from qa_arena.sheets._accounts import read_accounts
from qa_arena.sheets._case import Case
from qa_arena.sheets._planner import Planner
from qa_arena.sheets._reading import Unreadable, read_sheet
from qa_arena.sheets._reading.formats.shown import BUILT_IN_FORMATS, shown_number
from qa_arena.sheets._vocabulary import Vocabulary
from qa_arena.sheets._workbook import with_verdicts
from tests.sheets.test_phrasing import EXAMPLES
from tests.sheets.workbooks import ROWS, as_markdown, as_ods, as_text, as_xlsx, members_of

from .damage import damaged, packed

_SHOP = Path(sheets.__file__).with_name("_demo") / "shop"
_BY_STEP = [
    ["Test Case ID", "TC-9", "", "", ""],
    ["Preconditions", "Signed in", "", "", ""],
    ["No", "Step No", "Action", "Test Data", "Expected"],
    ["1", "1", "Go to /", "Name: Kim", '<p>"Hi" is shown</p>'],
    ["", "2", 'Click "A"', "상동", "Step 2: It opens"],
]
_WORDS = [
    *("ID", "Steps", "Expected Result", "Status", "Pass", "Step No", "기대 결과", "대분류", "상동"),
    *(
        "1. ",
        "2) ",
        "Step 9:",
        "- ",
        "<br>",
        "<li>",
        "&amp;",
        "sep=;\n",
        "|---|",
        "# ",
        "=A1",
        "**",
    ),
    "QA Arena verdict",
]
_XML_WORDS = [
    *("A1", "XFD1048576", "A0", "B2:A1", "A1:Z99999", "s", "n", "b", "d", "e", "_x0000_", "<row/>"),
    *("<c/>", "<c><v>1</v></c>", "<f/>", '<mergeCell ref="A1:D3"/>', "<table:table-row/>"),
    *(
        ' table:number-rows-repeated="999"',
        ' table:number-columns-repeated="499"',
        "<table:table/>",
    ),
    *('<text:s text:c="9999"/>', "<a>", "<![CDATA[", "<!--"),
]


def _read_and_copied(content):
    """A copy with verdicts has to hold the same cases."""
    sheet = read_sheet(content, "cases")
    sheet.model_dump_json()
    assert len({case.id for case in sheet.cases}) == len(sheet.cases)
    verdicts = {case.id: ("fail", "Why") for case in sheet.cases}
    copy, _ = with_verdicts(content, "cases", sheet, verdicts)
    assert copy


def test_a_sheet_of_text(fuzz):
    samples = [as_text(ROWS), as_text(ROWS, "\t"), as_text(_BY_STEP, ";"), as_markdown(ROWS)]
    samples.append(as_text(ROWS).encode("cp949"))
    fuzz.files(_read_and_copied, samples, Unreadable, _WORDS, rounds=250)


def _workbook(kind):
    if kind == "ods":
        return members_of(as_ods(ROWS, ["A2:A3"]))

    def with_a_date(page):
        page["A3"], page["A3"].number_format = 45000.5, "yyyy-mm-dd h:mm"

    members = members_of(as_xlsx(ROWS, ["B2:B3"], with_a_date))
    return {k: v for k, v in members.items() if "theme" not in k and "docProps" not in k}


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_the_parts_of_a_workbook(fuzz, kind):
    members = _workbook(kind)
    for name in [one for one in members if one not in ("mimetype", "[Content_Types].xml")]:

        def check(content, name=name):
            _read_and_copied(packed(members | {name: content}))

        rounds = 100 if "sheet1" in name or kind == "ods" else 15
        fuzz.files(check, [members[name]], Unreadable, _XML_WORDS + _WORDS, rounds)


def test_the_zip_file_around_a_workbook(fuzz):
    samples = [packed(_workbook(kind)) for kind in ("xlsx", "ods")]

    def flipped(chance):
        content = bytearray(chance.choice(samples))
        for _ in range(chance.randint(1, 3)):  # mostly in the directory, which is at the end
            at = -chance.randint(1, chance.choice([150, 500, len(content)]))
            content[at] = chance.choice([0, 1, 8, 0x80, 0xFF, chance.randrange(256)])
        return bytes(content)

    fuzz.run(_read_and_copied, flipped, Unreadable, rounds=100)


def test_an_old_workbook(fuzz):
    sample = (Path(__file__).parents[1] / "sheets/files/cart.xls").read_bytes()
    used = [at for at, byte in enumerate(sample) if byte not in (0, 0x20, 0xFF)]

    def flipped(chance):
        content = bytearray(sample)
        for at in chance.sample(used[8:], 3):
            content[at] = chance.randrange(256)
        return bytes(content)

    fuzz.run(_read_and_copied, flipped, Unreadable, rounds=2)


def test_a_number_in_any_format(fuzz):
    pieces = [
        *BUILT_IN_FORMATS.values(),
        *'0#?.,%;/@"\\_*[]ymdhse',
        "General",
        "[$₩-412]",
        "İ",
        "ſ",
    ]
    numbers = [0, 1, -1, 0.5, 59.9999999, 1e-300, 1e308, -1e308, 2_899_999.99, 45000.25]

    def make(chance):
        code = "".join(chance.choices(pieces, k=chance.randint(1, 5)))
        return chance.choice(numbers), code * chance.choice([1, 1, 1, 50]), chance.random() < 0.5

    fuzz.run(lambda given: shown_number(*given), make, rounds=1000)


_SENTENCE_WORDS = [
    *(
        " and ",
        " or ",
        " not ",
        "no ",
        " then ",
        ", ",
        " is ",
        " in ",
        "the ",
        '"A"',
        "repeat TC-1",
    ),
    *("하고 ", "을 ", "않는다", " 클릭", "{name}", "⟦0⟧", "⟦99⟧", "http://[", "999th ", " seconds"),
]


def test_a_sentence_is_planned_or_left_unread(fuzz):
    vocabulary = Vocabulary.read("v.yaml", (_SHOP / "cases.vocabulary.yaml").read_bytes())
    sources = itertools.cycle(["steps", "expected", "steps", "expected", "preconditions", "data"])

    def check(content):
        text = content.decode(errors="replace")
        for source in itertools.islice(sources, 3):
            case = Case(**{"id": "TC-1", "steps": ["Enter the test data"], source: [text]})
            plan = Planner(vocabulary, [case]).plan(case)
            for move in (move for part in plan.parts for move in part.moves or ()):
                assert all(move.said())
            plan.model_dump_json()

    samples = [sentence for _, sentence, _ in EXAMPLES]
    fuzz.run(
        check,
        lambda chance: damaged(chance, chance.choice(samples).encode(), _SENTENCE_WORDS),
        rounds=100,
    )
    fuzz.files(check, samples[::25], words=_SENTENCE_WORDS, rounds=30)


def test_words_that_no_rule_knows_are_never_passed_over(fuzz):
    """A result that is read without its condition would pass when it should not."""
    planner = Planner(Vocabulary())
    # Whatever a dialog is called, it has closed only if none is open.
    results = [text for kind, text, _ in EXAMPLES if kind == "expected" and "닫힌다" not in text]

    def make(chance):
        words = chance.choice(results).split(" ")
        words.insert(chance.randint(0, len(words)), chance.choice(["zork", "unless zork", "쀍쀍"]))
        return " ".join(words)

    def check(sentence):
        said = repr(planner.read("expected", sentence, {})).lower()
        assert said == "none" or "zork" in said or "쀍쀍" in said

    fuzz.run(check, make, rounds=100)


_YAML_WORDS = ["- ", ": ", "&a ", "*a", "<<: ", "!!int ", "---\n", "? ", "|\n", "{a}", "%YAML 1.1"]


def test_a_vocabulary(fuzz):
    sample = """\
pages: {login: /login}
data: {kim: {Name: Kim}}
steps:
  add {item} to the cart:
    - Click "Add {item}"
results:
  "it is saved": "Saved" is shown
cases: {TC-1: {Wait: [Wait 1 second]}}
"""

    def check(content):
        vocabulary = Vocabulary.read("v.yaml", content)
        case = Case(id="TC-1", steps=["Add a pen to the cart", "Wait"], expected=["It is saved"])
        assert vocabulary.version
        Planner(vocabulary).plan(case).model_dump_json()

    fuzz.files(check, [sample], BadInput, _YAML_WORDS, rounds=60)


@pytest.mark.parametrize(
    ("name", "sample"),
    [
        ("a.yaml", '- {role: admin, username: "kim", password: "007", default: true}\n'),
        ("a.toml", '[admin]\nusername = "kim"\npassword = "007"\ndefault = true\n'),
        ("a.csv", 'Role,Username,Password\nadmin,kim,"0,7"\n'),
    ],
    ids=["yaml", "toml", "csv"],
)
def test_accounts(fuzz, name, sample):
    def check(content):
        for account in read_accounts(name, content):
            account.model_dump_json()
            account.password.get_secret_value().encode()

    words = [*_YAML_WORDS, "password_variable", "a.", "accounts"]
    fuzz.files(check, [sample], BadInput, words, rounds=100)
