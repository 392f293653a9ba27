"""The learning paths on the catalogue."""

from playwright.sync_api import expect

from qa_arena.problems import bundled_problems
from tests.e2e.test_newcomer import REFERENCE, follow, in_both_themes, press, see, sign_up, write


def test_the_paths_lead_a_learner_to_the_next_problem(page, check_accessibility):
    paths = page.get_by_role("region", name="Learning paths")
    page.goto("/sign-up")
    sign_up(page, "ada")
    follow(page, "Start with: Shipping fee")
    write(page, REFERENCE)
    press(page, "Submit")
    expect(page.get_by_role("img", name="Score: 100 of 100")).to_be_visible()

    follow(page, "Problems")
    see(page, "1 of 4 solved")
    expect(paths.get_by_role("link", name="1. Shipping fee, Easy, Solved")).to_be_visible()
    onward = paths.get_by_role("link", name="Continue:")
    expect(onward).to_have_attribute("href", "/problems/flight-refund")
    in_both_themes(page, check_accessibility)

    page.get_by_role("searchbox").fill("csv")
    expect(paths).to_have_count(0)
    page.get_by_role("searchbox").fill("")
    page.set_viewport_size({"width": 360, "height": 740})
    expect(paths).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    press(page, "한국어")
    see(page, "첫걸음")
    options = set(page.get_by_role("option").all_text_contents())
    labels = {label for one in bundled_problems() for label in (*one.skills, *one.tags)}
    assert "경계값" in options
    assert not options & labels
