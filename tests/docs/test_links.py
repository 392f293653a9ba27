import re
from pathlib import Path

import pytest

from .pages import PAGES, ROOT, tokens


def links(page):
    inline = (part for block in tokens(page) for part in block.children or ())
    addresses = (part.attrs.get("href") or part.attrs.get("src") for part in inline)
    return [one.partition("#")[::2] for one in addresses if one and "://" not in one]


def anchors(page):
    blocks = tokens(page)
    headings = (blocks[at + 1] for at, one in enumerate(blocks) if one.type == "heading_open")
    return {re.sub(r"[^\w -]", "", one.content.lower()).replace(" ", "-") for one in headings}


def target(page, path):
    return (ROOT / Path(page).parent / path).resolve() if path else ROOT / page


@pytest.mark.parametrize("page", PAGES)
def test_each_link_leads_to_a_file_and_a_heading(page):
    def is_sound(path, anchor):
        file = target(page, path)
        return file.exists() and (not anchor or anchor in anchors(file))

    assert [link for link in links(page) if not is_sound(*link)] == []


def test_the_readme_leads_to_every_page():
    linked = {target("README.md", path) for path, _ in links("README.md")}
    assert [page for page in PAGES if ROOT / page not in linked] == ["README.md"]
