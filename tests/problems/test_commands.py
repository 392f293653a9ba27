"""`qa-arena problem ...` as a process."""

import pytest

from tests.shell import run, run_in_terminal, write


def test_list_as_json_describes_each_bundled_problem(tmp_path):
    listed = run("problem list --json", tmp_path).json
    assert len(listed) >= 39
    assert {
        "slug": "shipping-fee",
        "title": "Shipping fee",
        "kind": "code",
        "difficulty": "Easy",
        "skills": ["boundaries"],
        "tags": ["shop"],
        "bugs": 9,
    } in listed


def test_list_marks_the_problems_whose_target_is_a_device(tmp_path):
    shown = run("problem list", tmp_path, COLUMNS="200").out.splitlines()
    marked = {line.split()[0] for line in shown if "(device)" in line}
    assert marked == {"serial-console", "device-api", "firmware-update"}


@pytest.mark.parametrize("columns", [50, 80])
@pytest.mark.parametrize("language", ["en", "ko"])
def test_list_cuts_no_word_short(tmp_path, columns, language):
    shown = run_in_terminal(f"problem list --lang {language}", tmp_path, columns)
    assert "stock-reservation" in shown
    assert "…" not in shown


def test_show_gives_the_description_and_none_of_the_answers(folder):
    assert "12세 이하" in run("problem show . --lang ko", folder).out
    assert set(run("problem show . --json", folder).json) == {
        *("slug", "title", "kind", "difficulty", "skills", "tags", "bugs"),
        *("description", "template"),
    }


def test_the_template_can_be_saved_as_it_is(folder):
    assert run("problem show . --template", folder).out == (folder / "template.py").read_text()


@pytest.mark.parametrize("option", ["", "--template"])
def test_a_problems_text_cannot_steer_the_terminal(folder, option):
    text = "# \x1b]0;title\x07 [a link](file:///a) &#27;]0;\n"
    write(folder, {"description.en.md": text, "template.py": text})
    shown = run_in_terminal(f"problem show . {option}", folder)
    assert r"\x1b]0;title" in shown
    assert "\x1b]" not in shown


def test_a_new_problem_passes_the_check_that_new_suggests(tmp_path):
    suggestion = run("problem new 'my problems/tickets'", tmp_path).out.splitlines()[-1]
    done = run(suggestion.strip().removeprefix("qa-arena"), tmp_path)
    assert done.code == 0
    assert done.out.split() == ["tickets", "fair:", "reference", "100,", "template", "30"]


def test_check_exits_with_1_for_an_unfair_problem_and_says_why(folder):
    write(folder, {"description.en.md": ""})
    done = run("problem check .", folder)
    assert done.code == 1
    assert done.out.endswith("not fair\n  description.en.md is empty.\n")
    report = run("problem check . --json", folder).json
    assert (report["fair"], report["problems"][0]["faults"]) == (
        False,
        ["description.en.md is empty."],
    )


def test_check_names_a_bug_that_is_not_python(folder, edit):
    edit("problem.toml", "age < -1", "age <")
    done = run("problem check .", folder)
    assert done.code == 2
    assert "negative-age-accepted" in done.err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("new tickets", "tickets already exists."),
        ("new 'My Problem'", "cannot name a problem"),
        ("new tickets/golden.py/inner", "cannot be made"),
        ("show nothing", "`qa-arena problem list` shows them."),
        ("check tickets nothing", "There is no problem or folder called 'nothing'"),
    ],
)
def test_a_mistake_exits_with_2_and_one_message(folder, line, message):
    done = run(f"problem {line}", folder.parent)
    assert (done.code, done.out) == (2, "")
    assert message in done.err
