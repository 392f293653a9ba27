"""Markdown for a pull request or an issue, in which users' text stays text."""

import re

from ..language import Language
from . import _gate_phrases as say
from ._commits import short
from ._gate import Verdict

_SIGNS = {"passed": "✅", "blocked": "❌", "waived": "⚠️"}
# GitHub refuses a comment of over 65,536 characters.
_ROOM = 60_000


def escaped(text: str) -> str:
    """A zero-width space keeps `@name`, `#12` and `https://` from becoming links."""
    one_line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    inert = re.sub(r"([\\`*_\[\]<>|~&$!#])", r"\\\1", one_line)
    return re.sub(r"(@|#|:(?=//)|www(?=\.))", "\\1\u200b", inert)


def fenced(text: str) -> str:
    fence = "`" * max([2, *map(len, re.findall("`+", text))]) + "`"
    return f"{fence}text\n{text}\n{fence}"


def summary_of(project: str, verdict: Verdict, language: Language) -> str:
    sign, words = ("✅", say.PASSES) if verdict.passed else ("❌", say.BLOCKS)
    subject = escaped(f"{project} {short(verdict.commit)}")
    lines = [f"### {sign} {words.say(language)}: {subject}", ""]
    lines += [f"| {' | '.join(head.say(language) for head in say.HEADS)} |", "| --- | --- | --- |"]
    room = _ROOM - sum(map(len, verdict.notes)) * 2
    for shown, check in enumerate(verdict.checks):
        waived = [say.WAIVED_FOR.say(language, reason=check.waiver.reason)] if check.waiver else []
        details = check.details if check.status != "passed" else []
        reason = "<br>".join(map(escaped, [check.reason, *waived, *details]))
        status = f"{_SIGNS[check.status]} {say.STATUSES[check.status].say(language)}"
        row = f"| {status} | {escaped(check.key)} | {reason} |"
        if (room := room - len(row) - 1) < 0:
            lines.append(f"| | | … +{len(verdict.checks) - shown} |")
            break
        lines.append(row)
    notes = [f"- {escaped(note)}" for note in verdict.notes]
    return "\n".join([*lines, *([""] if notes else []), *notes, ""])
