"""From YAML to JSON, through the simulation, to a bundle."""

import hashlib
import json
import subprocess
import sys
from pathlib import Path

import pytest

from qa_bench import compile_scenario
from tests.bench.scenario_files import MINIMAL, scenario, way, written
from tests.shell import environment, write

DIAMOND = written(
    A=[way("LEFT", "B"), way("RIGHT", "C")],
    B=[way("timer:LATE", "C", after_ms=300), way("ON", "A", priority=5), way("ON", "D")],
    C=[way("timer:LATE", "D", after_ms=200)],
    D=[],
)
WITH_AUDIO = MINIMAL.replace('""', "INTRO") + "assets: {audio: {INTRO: [./audio/intro.mp3]}}\n"


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"demo.yaml": MINIMAL, "diamond.yaml": DIAMOND, "sound.yaml": WITH_AUDIO}
    broken = MINIMAL.replace("target_step_id: C", "target_step_id: Z")
    write(tmp_path, files | {"broken.yaml": broken, "audio/intro.mp3": b"ID3"})


def contents(folder):
    files = filter(Path.is_file, Path(folder).rglob("*"))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@pytest.mark.matrix("PY-U-01", "SMOKE-05")
def test_compiling_gives_the_contracts_json():
    blank = {"scene_id": "", "audio_pack_id": "", "actions": [], "apps": []}
    press, timer = way("GO", "B", priority=0, after_ms=0), way("timer:LATE", "C", priority=2)
    assert scenario("compile demo.yaml --json").json == {
        "schema_version": "zacus.runtime3.v1",
        "scenario": {"id": "DEMO", "version": 3, "title": "Le mystère"}
        | {"entry_step_id": "A", "source_kind": "yaml"},
        "steps": [
            blank | {"id": "A", "scene_id": "SCENE_A", "actions": ["ring"], "transitions": [press]},
            blank | {"id": "B", "transitions": [timer | {"after_ms": 500}]},
            blank | {"id": "C", "transitions": []},
        ],
        "metadata": {"migration_mode": "native", "generated_by": "qa-bench"},
    }


def test_another_process_in_another_locale_prints_the_same_bytes():
    command = [Path(sys.executable).with_name("qa-bench"), "scenario", "compile", "demo.yaml"]
    variables = environment(PYTHONHASHSEED="7", PYTHONIOENCODING="cp949")
    assert subprocess.check_output(command, env=variables) == compile_scenario(MINIMAL)


@pytest.mark.matrix("PY-U-03")
def test_steps_that_are_only_listed_are_taken_in_order():
    write(Path(), {"line.yaml": "scenario: {id: LINE}\nsteps: [A, {id: B}, C]"})
    assert scenario("compile line.yaml").json["metadata"]["migration_mode"] == "linear_import"
    run = scenario("simulate line.yaml --json").json
    assert (run["path"], run["ended"]) == (["A", "B", "C"], True)
    assert {move["event"] for move in run["moves"]} == {"serial:BTN_NEXT"}


@pytest.mark.matrix("PIPE-02")
def test_an_edit_renames_no_step():
    edited = MINIMAL.replace("steps:\n", "steps:\n  - {id: intro.1, final: true}\n")
    edited = edited.replace("transitions: []", f"transitions: [{way('X', 'intro.1')}]")
    ids = [step["id"] for step in json.loads(compile_scenario(edited))["steps"]]
    assert ids == ["intro.1", "A", "B", "C"]


@pytest.mark.matrix("PIPE-04")
def test_what_an_editor_exports_in_the_contracts_shape_compiles_back_to_itself():
    exported = compile_scenario(MINIMAL.replace("  id: DEMO", "  id: DEMO\n  source_kind: blockly"))
    assert b'"source_kind": "blockly"' in exported
    assert compile_scenario(exported.decode()) == exported


@pytest.mark.matrix("PY-U-04")
@pytest.mark.parametrize(
    ("events", "path"),
    [
        ("-e button:LEFT -e button:ON", "ABD"),
        ("-e button:RIGHT -e timer:LATE", "ACD"),
        ("-e button:LEFT -e wait:299", "AB"),
        ("-e button:LEFT -e wait:299 -e wait:200", "ABC"),
        ("-e button:LEFT -e wait:500", "ABCD"),
        ("-e wait:900 -e button:LEFT", "AB"),
    ],
)
def test_events_priorities_and_timers_choose_the_branch(events, path):
    assert scenario(f"simulate diamond.yaml {events} --json").json["path"] == [*path]


@pytest.mark.matrix("PY-U-11")
def test_a_turning_point_can_be_required():
    turn = "simulate diamond.yaml --from B -e button:ON --expect"
    assert scenario(f"{turn} D").code == 0
    assert scenario(f"{turn} A")[:2] == (1, "B\n  button:ON → D\nIt stops at D, not at A.\n")
    refused = scenario("simulate diamond.yaml -e serial:LEFT --json")
    assert (refused.code, refused.json["message"]) == (1, "A does not take serial:LEFT.")


@pytest.mark.matrix("PY-U-05")
def test_timers_that_go_round_are_stopped_at_the_most_steps():
    write(Path(), {"a.yaml": written(A=[way("timer:T", "A", after_ms=1), way("X", "B")], B=[])})
    done = scenario("simulate a.yaml -e wait:9999999 --max-steps 5 --json")
    assert (done.code, len(done.json["moves"])) == (1, 5)


@pytest.mark.matrix("PY-U-10", "PIPE-01", "PIPE-03")
def test_a_bundle_holds_the_compiled_scenario_its_audio_and_their_hashes():
    assert scenario("simulate sound.yaml --expect C").code == 0
    assert scenario("export sound.yaml --out one").code == 0
    assert scenario("export sound.yaml --out two --json").code == 0
    files = contents("one")
    assert files == contents("two")
    manifest = json.loads(files.pop("manifest.json"))
    assert files == {"audio/intro.mp3": b"ID3", "scenario.json": compile_scenario(WITH_AUDIO)}
    assert manifest["audio_packs"] == {"INTRO": ["audio/intro.mp3"]}
    assert manifest["files"] == [
        {"path": path, "bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}
        for path, content in sorted(files.items())
    ]


def test_a_bundle_replaces_an_earlier_one_and_nothing_else():
    scenario("export sound.yaml --out bundle")
    assert scenario("export demo.yaml --out bundle").code == 0
    assert contents("bundle").keys() == {"manifest.json", "scenario.json"}
    write(Path(), {"bundle/notes.txt": "mine"})
    before = contents(".")
    for out in ("bundle", "audio", ".", "demo.yaml"):
        assert scenario(f"export demo.yaml --out {out}").code == 2
    assert contents(".") == before


@pytest.mark.matrix("PIPE-05")
def test_several_scenarios_are_compiled_together_or_not_at_all():
    assert scenario("compile demo.yaml broken.yaml --out built").code == 1
    assert not Path("built").exists()
    assert scenario("compile demo.yaml diamond.yaml --out built").code == 0
    assert contents("built") == {
        "demo.json": compile_scenario(MINIMAL),
        "diamond.json": compile_scenario(DIAMOND),
    }


def test_validate_reports_on_each_file():
    done = scenario("validate demo.yaml broken.yaml --json")
    assert (done.code, [file["valid"] for file in done.json["files"]]) == (1, [True, False])
    missing = {"line": 18, "code": "missing_target", "message": "There is no step 'Z'."}
    assert missing in done.json["files"][1]["errors"]
    assert (
        "broken.yaml:18: 오류: 'Z' 단계가 없습니다."
        in scenario("validate broken.yaml --lang ko").out
    )


def test_a_warning_fails_only_a_strict_validation():
    assert [scenario(f"validate diamond.yaml {option}").code for option in ("", "--strict")] == [
        0,
        1,
    ]


def test_errors_stay_out_of_the_file_that_compile_is_redirected_to():
    done = scenario("compile broken.yaml")
    assert (done.code, done.out) == (1, "")
    assert "broken.yaml:18: error" in done.err


@pytest.mark.parametrize(
    "line",
    [
        "validate gone.yaml",
        "validate audio",
        "compile demo.yaml diamond.yaml",
        "compile demo.yaml --out demo.yaml",
        "compile demo.yaml --out demo.yaml/a.json",
        "compile demo.yaml ./demo.yaml --out built",
        "simulate demo.yaml -e GO",
        "simulate demo.yaml --from Z",
        "play demo.yaml",
        "play demo.yaml --serial loop://",
        "play demo.yaml --simulate --fault nonsense",
        "play demo.yaml --simulate --serial loop://",
    ],
)
def test_bad_input_exits_with_2_and_says_why(line):
    done = scenario(f"{line} --json")
    assert (done.code, f"Error: {done.json['error']}\n") == (2, done.err)
