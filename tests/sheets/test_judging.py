"""Pages that would fool a careless tool, in a real browser. A new one goes into traps.yaml."""

import html
from pathlib import Path

import pytest
import yaml

from qa_arena.sheets._baselines import Baselines
from tests.sheets.rig import case, home_in, run, site_of

TRAPS = yaml.safe_load(Path(__file__).with_name("traps.yaml").read_text())


def test_each_trap_gets_the_verdict_that_is_its_due(tmp_path):
    pages, cases = {}, []
    for number, (name, trap) in enumerate(TRAPS.items()):
        has_a_button = "click" in trap
        button = (
            f'<button onclick="{html.escape(trap["click"])}">Go</button>' if has_a_button else ""
        )
        pages[f"/p{number}"] = button + trap.get("page", "")
        steps = filter(None, [f"Go to /p{number}", trap.get("steps", 'Click "Go"' * has_a_button)])
        given = [trap["given"]] if "given" in trap else []
        cases.append(case(name, " | ".join(steps), trap["expected"], preconditions=given))
    with site_of(pages) as url:
        results = run(home_in(tmp_path), url, cases, jobs=4)
    wrong = [
        f"{name}: {result.verdict}: {result.reason.en}"
        for name, result in results.items()
        if result.verdict != TRAPS[name]["verdict"]
        or TRAPS[name].get("heal", "") not in ["", *(one.kind for one in result.heal_events)]
    ]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize(
    "endless", ["<div class=spinner>.</div>", '<script>fetch("/slow?seconds=5")</script>']
)
def test_absence_does_not_count_on_a_page_that_never_settles(tmp_path, endless):
    with site_of({"/": endless}) as url:
        results = run(
            home_in(tmp_path), url, [case("a", "Go to /", '"Error" is not shown')], patience=1
        )
    assert results["a"].verdict != "pass"
    assert results["a"].is_finished <= ("never settled" in results["a"].reason.en)


def test_an_approval_is_of_the_steps_that_led_to_its_screen(tmp_path):
    home, cases = home_in(tmp_path), [case("a", "Do the usual", "The layout looks good")]

    def result_of(step):
        return run(home, url, cases, f"steps:\n  Do the usual: {step}")["a"]

    with site_of({"/": "<h1>Home</h1>"}) as url:
        held = result_of("Go to /")
        Baselines(home, url).approve(held, Path(held.evidence.screenshot).read_bytes(), "operator")
        assert result_of("Go to /").verdict == "pass"
        assert result_of("Press Escape").verdict == "needs_review"
