"""A run as one HTML file, with no script, that can be mailed or kept by a CI job."""

import base64
from collections.abc import Iterator
from html import escape
from importlib.resources import files
from pathlib import Path

from ...language import Language, Phrase
from .._result import VERDICTS, Result, Run

_MOST_PICTURE_BYTES = 50 << 20
_WORST_FIRST = ("fail", "error", "needs_review", "pass")
_MARKS = {"met": "✓", "unmet": "✗", "unsure": "?", "unread": "?", "not_reached": "–"}
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"

_SCREEN = Phrase("The last screen", "마지막 화면")
_DIFFERENCE = Phrase("What differs from the approved screen", "승인된 화면과 다른 부분")
_TEXT = Phrase("Page text", "페이지 텍스트")
_CONSOLE = Phrase("Console errors", "콘솔 오류")
_TRACE = Phrase("Trace", "트레이스")


def as_page(run: Run, language: Language) -> str:
    style = (files(__package__) / "page.css").read_text()
    counts = "".join(_badge(one, language, f" {n}") for one, n in run.counts.items() if n)
    page = _Page(language)
    results = sorted(run.results, key=lambda result: _WORST_FIRST.index(result.verdict))
    return f"""<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{escape(run.sheet)}</title>
<style>{style}</style>
<main>
<h1>{escape(run.sheet)}</h1>
<p>{escape(run.url)} · {run.started_at.astimezone():%Y-%m-%d %H:%M %Z}</p>
<div class="counts">{counts}</div>
{"".join(piece for result in results for piece in page.case(result))}
</main>
</html>
"""


def _badge(verdict: str, language: Language, more: str = "") -> str:
    name = next(phrase for one, phrase in VERDICTS.items() if one == verdict).say(language)
    return f'<span class="badge {verdict}">{name}{more}</span>'


class _Page:
    def __init__(self, language: Language) -> None:
        self._language, self._room = language, _MOST_PICTURE_BYTES

    def case(self, result: Result) -> Iterator[str]:
        evidence, reason = result.evidence, result.explanation
        yield f'<details class="case"><summary>{_badge(result.verdict, self._language)} '
        yield (
            f"<b>{escape(result.id)}</b> {escape(result.title)} "
            f"<small>{escape(result.category)}</small>"
        )
        yield f"<p>{self._said(reason)}</p></summary><ul>" if reason.en else "</summary><ul>"
        for heal in result.heal_events:
            yield (
                f'<li><span class="heal">!</span>{escape(heal.step)}'
                f"<small>{self._said(heal.detail)}</small>"
            )
        for one in result.assertions:
            note = self._said(one.reason if one.reason.en else one.check)
            yield (
                f'<li><span class="{one.outcome}">{_MARKS[one.outcome]}</span>{escape(one.clause)}'
            )
            yield f"<small>{note}</small>" if note != escape(one.clause) else ""
        yield f"</ul><p>{escape(evidence.url)}</p>"
        yield self._picture(evidence.difference, _DIFFERENCE)
        yield self._picture(evidence.screenshot, _SCREEN)
        yield self._folded(
            _TEXT, Path(evidence.text).read_text("utf-8")[:20_000] if evidence.text else ""
        )
        yield self._folded(_CONSOLE, "\n".join(evidence.console))
        yield self._folded(
            _TRACE, f"playwright show-trace {evidence.trace}" if evidence.trace else ""
        )
        yield "</details>\n"

    def _said(self, phrase: Phrase) -> str:
        return escape(phrase.say(self._language))

    def _picture(self, file: str | None, caption: Phrase) -> str:
        if file is None:
            return ""
        self._room -= len(content := Path(file).read_bytes())
        if self._room < 0:
            return f"<p>{self._said(caption)}: {escape(file)}</p>"
        data = base64.b64encode(content).decode()
        return (
            f'<img alt="{self._said(caption)}" loading="lazy" src="data:image/png;base64,{data}">'
        )

    def _folded(self, title: Phrase, text: str) -> str:
        body = f"<summary>{self._said(title)}</summary><pre>{escape(text)}</pre>"
        return f"<details>{body}</details>" if text else ""
