"""The project's Markdown, and the commands in it."""

import itertools
import re
import shlex
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [
    page.relative_to(ROOT).as_posix()
    for page in sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
]


class Command(NamedTuple):
    text: str
    comment: str
    needs: str  # from a fence such as "sh needs=aws": what no test has, so that it is only read


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse((ROOT / page).read_text())


def commands(page):
    for block in tokens(page):
        if block.type == "fence" and (kind := re.fullmatch(r"sh(?: needs=(\S+))?", block.info)):
            for line in re.sub(r"(?:\\|(?<=\|))\n\s*", " ", block.content).splitlines():
                text, _, comment = f" {line}".partition(" # ")
                if text.strip():
                    yield Command(text.strip(), comment, kind[1] or "")


def simple_commands(text):
    """The words of each program that a line of shell starts."""
    while inner := re.search(r"\$\(([^()]*)\)", text):
        yield from simple_commands(inner[1])
        text = text.replace(inner[0], "VALUE")
    line = shlex.shlex(text, posix=True, punctuation_chars=True)
    line.whitespace_split, line.commenters = True, ""
    for is_a_joint, part in itertools.groupby(line, lambda word: set(word) <= set("|&;<>")):
        words = [*itertools.dropwhile(lambda word: re.match(r"\w+=", word), part)]
        if words and not is_a_joint:
            yield words
