"""What is found wrong with a scenario, and on which line."""

import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qa_arena.judge import BadInput
from qa_arena.language import Language
from qa_bench import compile_scenario
from qa_bench._scenarios._loading import check
from qa_bench._scenarios._names import normalized
from qa_bench._scenarios._paths import covering_paths, shortest_game
from tests.bench.scenario_files import MINIMAL, way, written
from tests.shell import write

quickly = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def findings(text, folder=Path()):
    return check(text if isinstance(text, bytes) else text.encode(), folder).findings


def errors(text, folder=Path()):
    return [(one.line, one.code) for one in findings(text, folder) if one.is_error]


def warnings(text):
    return [(one.line, one.code) for one in findings(text) if not one.is_error]


@pytest.mark.matrix("SMOKE-01")
def test_three_steps_with_only_the_contracts_keys_have_no_finding():
    assert findings(MINIMAL) == []


@pytest.mark.matrix("PY-U-02", "SMOKE-01")
@pytest.mark.parametrize(
    ("old", "new", "line", "code", "words"),
    [
        ("  id: DEMO\n", "", 2, "missing", "id is missing"),
        ("        event_name: GO\n", "", 13, "missing", "event_name"),
        ("target_step_id: B", "target_step_id:", 15, "missing", "target_step_id"),
        ("button", "lever", 13, "bad_value", "one of button, serial"),
        ("scene_id:", "sceneid:", 8, "unknown_key", "Did you mean scene_id?"),
        ("apps: []", "actions: []", 11, "duplicate_key", "first on line 10"),
        ("apps: []", "apps: {a: b}", 11, "bad_value", "a list"),
        ("version: 3", "version: 1.5", 3, "bad_value", "whole number"),
        ("after_ms: 500", "after_ms: -1", 18, "bad_value", "from 0"),
        ("after_ms: 500", "after_ms: 0500", 18, "bad_value", "leading zero"),
        ("after_ms: 500", f"after_ms: {'9' * 5000}", 18, "bad_value", "whole number"),
        ("SCENE_A", '"\\e[2J"', 8, "bad_value", "\\x1b"),
        ("    apps", "\tapps", 11, "syntax", "not tabs"),
        ("apps: []", "apps:\xa0[]", 12, "syntax", "line 11 has a no-break"),
        ("Le mystère", "Le\x07", 4, "syntax", "control character"),
        ("[ring]", "*ring", 10, "syntax", "alias"),
        ("steps:", "---\nsteps:", 7, "syntax", "second document"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_named_with_its_line_in_both_languages(old, new, line, code, words):
    [found] = [one for one in findings(MINIMAL.replace(old, new)) if one.code == code]
    assert (found.line, found.is_error) == (line, True)
    assert words in found.say("a.yaml")
    assert found.say("a.yaml", Language.KO).startswith(f"a.yaml:{line}: 오류: ")
    assert found.message.ko != found.message.en


@pytest.mark.parametrize("text", ["", "# nothing\n", "words", "[]", "scenario: {id: A}\nsteps: []"])
def test_a_file_with_no_steps_is_refused(text):
    with pytest.raises(BadInput, match=r"<text>:\d: error"):
        compile_scenario(text)


@pytest.mark.matrix("PY-U-06", "PY-U-07", "SMOKE-02")
def test_every_error_is_reported_at_once():
    text = written(A=[way("X", "b"), way("Y", "B")], B={"colour": "red"}, ISLAND=[way("X", "B")])
    assert errors(text + "  - id: A\n") == [
        (3, "missing_target"),
        (4, "unknown_key"),
        (5, "unreachable"),
        (6, "duplicate_id"),
    ]
    assert "Did you mean B?" in findings(text)[0].message.en


@pytest.mark.matrix("PY-U-07")
def test_an_entry_that_is_missing_is_one_error():
    assert errors(MINIMAL.replace("entry_step_id: A", "entry_step_id: Z")) == [
        (5, "missing_target")
    ]


@pytest.mark.matrix("PY-U-08")
@pytest.mark.parametrize(
    ("name", "same"),
    [
        (" étape-1 ", "ETAPE_1"),
        ("__a..b__", "A_B"),
        ("ＳＴＥＰ", "step"),
        ("", "--"),
        ("방 1", "방_1"),
    ],
)
def test_names_that_differ_in_case_accents_or_punctuation_are_taken_for_a_slip(name, same):
    assert normalized(name) == normalized(same) != normalized(same + "2")


@pytest.mark.matrix("PY-U-09")
def test_a_schema_version_that_is_not_known_is_refused():
    assert errors("schema_version: zacus.runtime3.v1\n" + MINIMAL) == []
    assert errors("schema_version: zacus.runtime3.v2\n" + MINIMAL) == [(1, "bad_value")]


@pytest.mark.matrix("SMOKE-06")
def test_a_second_step_with_no_way_on_is_suspect_and_an_error_once_endings_are_marked():
    fork = [way("X", "STUCK"), way("Y", "END")]
    unmarked = written(A=fork, STUCK=[], END=[])
    assert (errors(unmarked), warnings(unmarked)) == ([], [(4, "dead_end")])
    assert errors(written(A=fork, STUCK=[], END={"final": True})) == [(4, "dead_end")]
    assert findings(written(A=fork, STUCK={"final": True}, END={"final": True})) == []


@pytest.mark.matrix("PY-U-05", "SMOKE-06")
def test_a_loop_is_an_error_only_if_it_has_no_way_out():
    start, back = [way("X", "B"), way("Y", "END")], way("X", "B")
    [found] = findings(written(A=start, B=[way("X", "C")], C=[back], END=[]))
    assert (found.line, found.code) == (5, "endless_loop")
    assert "B → C → B" in found.message.en
    assert findings(written(A=start, B=[way("X", "C")], C=[back, way("Y", "END")], END=[])) == []
    assert findings(written(A=[back], B={"final": True, "transitions": [way("X", "A")]})) == []


def test_timers_that_do_not_wait_may_not_go_round():
    text = written(A={"final": True, "transitions": [way("timer:T", "B")]}, B=[way("timer:T", "A")])
    assert errors(text) == [(4, "endless_loop")]


def test_a_shadowed_transition_is_a_warning_and_a_tie_is_an_error():
    ranked = written(A=[way("X", "B", priority=1), way("X", "C")], B=[way("X", "C")], C=[])
    assert (errors(ranked), warnings(ranked)) == ([], [(3, "shadowed"), (4, "unreachable")])
    assert errors(ranked.replace("priority: 1", "priority: 0")) == [(3, "shadowed")]


def test_a_way_out_that_is_shadowed_does_not_end_a_loop():
    text = written(A=[way("X", "A"), way("X", "END", priority=1)], END=[])
    assert errors(text) == [(3, "endless_loop")]


@pytest.mark.matrix("PY-U-12", "PY-U-13", "SMOKE-03", "SMOKE-04")
@pytest.mark.parametrize(
    ("kind", "key", "suffix"),
    [("audio", "audio_pack_id", "mp3"), ("printables", "printables", "pdf")],
)
def test_an_asset_must_be_listed_and_be_a_file_within_the_folder(tmp_path, kind, key, suffix):
    files = {"in/sub/good": b"x", "in/empty": b"", "outside": b"x"}
    write(tmp_path, {f"{name}.{suffix}": content for name, content in files.items()})
    (tmp_path / f"in/link.{suffix}").symlink_to(tmp_path / f"outside.{suffix}")

    def faults(id, path):
        text = written(A={key: "ONE"}) + f"assets:\n  {kind}:\n    {id}: {path}\n"
        return errors(text, tmp_path / "in")

    assert faults("ONE", f"sub/good.{suffix}") == faults("ONE", f"sub\\good.{suffix}") == []
    assert faults("TWO", f"sub/good.{suffix}") == [(3, "missing_asset")]
    for path in ("gone", "empty", "../outside", "link", tmp_path / "in/sub/good"):
        assert faults("ONE", f"{path}.{suffix}") == [(6, "missing_asset")]
    assert faults("ONE", "sub") == [(6, "missing_asset")]


def test_audio_that_could_not_be_looked_for_is_said_so():
    assert warnings(written(A={"audio_pack_id": "INTRO"})) == [(3, "unchecked_assets")]


@pytest.mark.parametrize(
    "saved",
    [
        MINIMAL.encode("utf-8-sig"),
        MINIMAL.replace("\n", "\r\n").encode("utf-16"),
        MINIMAL.replace("\n", "\r").encode(),
        MINIMAL.replace("è", "e\u0300").encode(),
        MINIMAL.replace("button", "Button").replace("version: 3", 'version: "3"').encode(),
        f"%YAML 1.1\n---\n{MINIMAL}---\n".encode(),
    ],
    ids=["bom", "utf-16", "cr", "decomposed", "loosely typed", "markers"],
)
def test_a_file_compiles_to_the_same_bytes_however_it_was_saved(tmp_path, saved):
    write(tmp_path, {"a.yaml": saved})
    assert compile_scenario(tmp_path / "a.yaml") == compile_scenario(MINIMAL)


def test_another_encoding_is_refused_where_it_first_shows():
    [found] = findings(MINIMAL.encode("cp1252"))
    assert (found.line, "UTF-8" in found.message.en) == (4, True)


def test_ids_that_yaml_would_take_for_something_else_stay_as_they_are_written():
    ids = ["on", "no", "010", "8", "1:30", "1e3", "2026-01-01"]
    text = "scenario: {id: DEMO}\nsteps:\n" + "".join(f"  - id: {id}\n" for id in ids)
    assert [*check(text.encode(), Path()).scenario.steps] == ids


def test_anchors_and_merges_are_followed():
    shared = "x-next: &next {event_type: button, event_name: NEXT, target_step_id: Z}\n"
    steps = "  - {id: A, transitions: [{<<: *next, target_step_id: B}]}\n  - B\n"
    text = f"{shared}scenario: {{id: DEMO}}\nsteps:\n{steps}"
    assert compile_scenario(text) == compile_scenario(written(A=[way("NEXT", "B")], B=[]))


@pytest.mark.parametrize(
    "text",
    [
        "- " * 100_000 + "a",
        "a: &a [*a]",
        "a: &a {<<: *a}",
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
        "#" * (5 << 20),
        "steps: [" + ", ".join(f"S{n}" for n in range(2001)) + "]",
    ],
    ids=["deep", "inside itself", "merged into itself", "aliases", "large", "steps"],
)
def test_a_file_past_a_limit_is_refused(text):
    assert [code for _, code in errors(text)] == ["limit"]


def test_the_longest_scenario_is_checked_and_covered_in_moves_that_grow_with_its_length():
    step = "  - {id: S%d, transitions: [%s]}\n"
    move = "{event_type: button, event_name: %s, target_step_id: S%d}"
    ways = (f"{move % ('ON', n + 1)}, {move % ('QUIT', 1999)}" for n in range(1999))
    steps = "".join(step % pair for pair in enumerate([*ways, ""]))
    scenario, found = check(f"scenario: {{id: LONG}}\nsteps:\n{steps}".encode(), Path())
    assert found == []
    assert 3998 <= sum(map(len, covering_paths(scenario))) < 4100


@quickly
@given(
    st.lists(st.lists(st.tuples(st.sampled_from("XYZ"), st.integers(0, 5))), min_size=1, max_size=6)
)
def test_the_rules_and_the_paths_agree_with_a_slow_search(graph):
    graph = {f"S{n}": {e: f"S{to % len(graph)}" for e, to in ways} for n, ways in enumerate(graph)}
    onward = {id: {id} for id in graph}
    for id in [*graph] * len(graph):
        onward[id].update(*(onward[target] for target in graph[id].values()))
    text = written(**{id: [way(*pair) for pair in ways.items()] for id, ways in graph.items()})
    if not any(graph.values()):
        return  # they are then taken in order
    scenario, found = check(text.encode(), Path())
    lost = {f"S{one.line - 3}" for one in found if one.code == "unreachable"}
    assert lost == graph.keys() - onward["S0"]
    is_trap = any(all(graph[step] for step in steps) for steps in onward.values())
    assert any(one.code == "endless_loop" for one in found) == is_trap
    assert bool(scenario) == (not lost and not is_trap)
    if scenario:
        paths, game = covering_paths(scenario), shortest_game(scenario, "S0")
        assert {move for path in paths for move in path} == set(scenario.transitions)
        for path in [*paths, game]:
            assert [move.target for move in path[:-1]] == [move.source for move in path[1:]]
        assert (game[0].source, graph[game[-1].target]) == ("S0", {})


@quickly
@given(st.integers(0, len(MINIMAL)), st.integers(0, 30), st.text("[]{}:,-&*!?|>'\"<\n\t 0aé\\"))
def test_any_edit_either_compiles_for_good_or_is_refused_in_words(start, length, typed):
    with contextlib.suppress(BadInput):
        once = compile_scenario(MINIMAL[:start] + typed + MINIMAL[start + length :])
        assert check(once, Path()).scenario
        assert compile_scenario(once.decode()) == once


def test_json_with_an_escaped_emoji_is_read():
    title = "The chest 🔑, not \\ud83d\\udd11"
    exported = json.dumps({"scenario": {"id": "A", "title": title}, "steps": ["ONE"]})
    assert check(exported.encode(), Path()).scenario.title == title
