import unicodedata

import pytest

from qa_arena.backends import Refusal
from qa_arena.history._linking import linked
from qa_arena.history._matrix import PlannedTest
from qa_arena.history._reading.matrix import read_matrix

CSV = """\
ID,Title,Layer,Component,Priority,Environment
INT-05,"Refuses, with 401",integration,Web (TS),P0,bench
U-1,합계,unit,Web (TS),P2,

Component,Target (Phase 1),Target (Phase 2),Paths
Web (TS),40% (12 tests),70.5%,web/src
"""
YAML = """\
shared: &web {component: web (ts)}
tests:
  - {<<: *web, id: INT-05, title: "Refuses, with 401", layer: Integration, priority: P0, env: bench}
  - {<<: *web, id: U-1, title: 합계, layer: unit, priority: 2, environment: null}
components:
  Web (TS): {paths: [web/src], targets: {1: 40% (12 tests), 2: 70.5}}
"""
MARKDOWN = """\
# The plan
## 1) Integration tests
### 1.1 The TS web app
| ID | Test | Priority | Environment |
|----|------|:--------:|---|
| `INT-05` | Refuses, with **401** | P0 | bench |

```
| ID | Test |
|----|------|
| NOT-1 | In a code block |
```
## 2) Unit tests of the web
ID | Check | Priority
--- | --- | ---
U-1 | 합계 | P2

## 3) Targets
| Component | Current | Target (Phase 1) | Target (Phase 2) | Paths |
|---|---|---|---|---|
| Web (TS) | ~20% | 40% (12 tests) | 70.5% | web/src |

| Severity | Response |
|---|---|
| Low | 1 week |
"""
SEMICOLONS = CSV.replace(",", ";").replace("Refuses;", "Refuses,").replace("70.5", "70,5")


def read(name, content):
    return read_matrix([(name, content.encode() if isinstance(content, str) else content)])


def test_a_matrix_has_tests_and_targets():
    matrix = read("m.csv", CSV)
    assert matrix.tests[0] == PlannedTest(
        id="INT-05",
        title="Refuses, with 401",
        layer="integration",
        component="Web (TS)",
        priority="P0",
        environment="bench",
    )
    (web,) = matrix.components
    assert [tuple(vars(target).values()) for target in web.targets] == [
        ("1", 40, 12),
        ("2", 70.5, None),
    ]
    assert web.paths == ["web/src"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("m.yaml", YAML),
        ("m.md", MARKDOWN),
        ("m.txt", MARKDOWN.replace("\n", "\r\n").encode("utf-8-sig")),
        ("m.csv", SEMICOLONS),
        ("m.tsv", SEMICOLONS.replace(";", "\t").encode("utf-16")),
        ("m.csv", f"Our plan, for now\n\n,,,\n{CSV.replace('ID,', ' id ,').replace('P0', 'p0')}"),
        ("m.csv", CSV.replace("ID,Title", "아이디,제목").replace("U-1", "Unit tests,,,\nU-1")),
    ],
    ids=range(7),
)
def test_every_form_gives_the_same_matrix(name, content):
    assert read(name, content) == read("m.csv", CSV)


def test_tests_under_a_teams_own_heading_are_not_passed_over():
    matrix = read("m.yaml", "tests: [{id: A-1}]\nsecurity: [{id: B-1, priority: P0}]")
    assert (matrix.tests[1].priority, matrix.tests[1].layer) == ("P0", "security")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("m.csv", "Name,Owner\na,b", "No table in it"),
        ("m.csv", "ID,Priority\nA-1,High", "line 2: The priority is P0, P1 or P2, not High"),
        ("m.csv", "ID,Priority\nA-1,P0\na_1,P1", "line 3: a_1 is listed twice"),
        ("m.csv", "ID,Priority\n,P0", "line 2: This test needs an id"),
        ("m.csv", "ID,Title,Priority\nA-1,Adds, pays,P0", "line 2: This row has more cells"),
        ("m.csv", 'ID,Title\nA-1,"Adds\nA-2,Pays', "not CSV"),
        ("m.csv", "Component,Target\nWeb,most", "line 2: A coverage target is like"),
        ("m.csv", "ID,Title\nA-1,결제".encode("cp949"), "line 2: This is not text in UTF-8"),
        ("m.csv", b"a" * (3 << 20), "2 MB"),
        ("m.md", "|ID|Priority|\n|-|-|\n|A-1|P0|\n|A-2|P9|", "line 4: The priority"),
        ("m.yaml", "- id: A-1\n- title: Pays", "line 2: This test needs an id"),
        ("m.yaml", "- id: A-1\n  priority: P0\n  priority: P1", "line 3: priority is given twice"),
        ("m.yaml", "- id: A-1\n  priorty: P0", "line 1: priorty is not a known field"),
        ("m.yaml", "plan:\n  security:\n  - {id: A-1, priority: P0}", "line 3: Expected"),
        ("m.yaml", "tests: [a", "not YAML"),
        ("m.yaml", "[" * 50, "Expected a list"),
        (
            "m.md",
            "|ID|\n|-|\n|A-1|\n\n|No.|Test|Priority|\n|-|-|-|\n|1|a|P0|",
            "line 5: This table",
        ),
        ("m.md", "|ID|Priority|\n|-|-|\n|A-1|P0|\n\n|A-2|P0|", "line 5: This row is in no table"),
        ("m.yaml", "tests: everything", "Expected a list"),
    ],
    ids=range(19),
)
def test_a_refusal_names_its_cause(name, content, cause):
    with pytest.raises(Refusal) as refusal:
        read(name, content)
    assert cause in refusal.value.detail.en


@pytest.mark.parametrize(
    ("row", "name", "is_linked"),
    [
        ({"id": "INT-05"}, "tests.test_api::test_int_05_refuses", True),
        ({"id": "INT-05"}, "ApiTest::testInt05Refuses", True),
        ({"id": "INT-05"}, "api::test_route[INT-05]", True),
        ({"id": "E2E-01"}, "a.spec.ts::E2E-01 boots", True),
        ({"id": "INT-05"}, "api::test_int_050", False),
        ({"id": "INT-05"}, "api::test_print_05", False),
        ({"id": "INT-05"}, "api::test_int_5", False),
        ({"id": "INT-05"}, "api::test_refuses_INT_05", True),
        ({"id": "INT-05"}, "api::test_int_05_401_for_strangers", True),
        ({"id": "INT-05"}, "tests.TestInt05::test_refuses", True),
        ({"id": "INT-16"}, "t::test_cast[int16]", False),
        ({"id": "INT-16"}, "t::test_cast[INT16]", False),
        ({"id": "SEC-10"}, "t::test_timeout_sec_10", False),
        ({"id": "TC-1"}, "t::test_tc_1_2", False),
        ({"id": "A", "title": "Create"}, "t::test_create", False),
        ({"id": "A", "title": "Reads grid"}, "t::reads grid" + "[0]" * 99 + " (deep)", False),
        ({"id": "5"}, "api::test_5", False),
        ({"id": "A", "title": "Rejects bad YAML"}, "t::test_rejects_bad_yaml[2]", True),
        ({"id": "A", "title": "Rejects bad YAML"}, "a.ts::reader > rejects bad YAML", True),
        ({"id": "A", "title": "Rejects bad YAML"}, "t::test_rejects_bad_yaml_twice", False),
        (
            {"id": "A", "match": "tests/test_a.py::Case::test_b"},
            "tests.test_a.Case::test_b[1]",
            True,
        ),
        ({"id": "A", "match": "test_b"}, "tests.test_a::test_b", True),
        ({"id": "A", "match": "test_b"}, "tests.test_a::test_bb", False),
        ({"id": "A", "match": "tests.test_a::*"}, "tests.test_a::test_b", True),
        ({"id": "A", "match": "test_b[1]"}, "t::test_b1", False),
    ],
)
def test_links_by_id_and_by_name(row, name, is_linked):
    assert linked([PlannedTest(**row)], ["ß::other", name], {})[row["id"]] == [name] * is_linked


def test_a_marker_links_and_a_shared_title_or_a_longer_id_does_not():
    rows = [PlannedTest(id=id, title="Pays up") for id in ("U-1", "PY-U-1", "B")]
    links = linked(rows, ["t::test_py_u_1", "t::test_pays_up", "t::x"], {"t::x": ["b", "unknown"]})
    assert links == {"U-1": [], "PY-U-1": ["t::test_py_u_1"], "B": ["t::x"]}


def test_hangul_in_parts_and_no_break_spaces_change_nothing():
    pasted = unicodedata.normalize("NFD", MARKDOWN).replace(" ", "\xa0")
    assert read("m.md", pasted) == read("m.csv", CSV)


def test_markdown_with_too_many_cells_is_refused_before_it_is_parsed():
    short_rows = "|a" * 250 + "|\n" + "|-" * 250 + "|\n" + "a\n" * 250 + "\n"
    with pytest.raises(Refusal) as refusal:
        read("m.md", short_rows * 3)
    assert "150,000 cells" in refusal.value.detail.en
