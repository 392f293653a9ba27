"""Templates. A value is escaped unless it is `Html` already."""

from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path
from string import Template


class Html(str):
    pass


def render(template: str, /, **values: object) -> Html:
    return _fill(_load(template), values)


def fragment(markup: str, /, **values: object) -> Html:
    return _fill(Template(markup), values)


def joined(parts: Iterable[Html]) -> Html:
    return Html("".join(parts))


def options(labels: Iterable[str], chosen: str) -> Html:
    return joined(
        fragment("<option $on>$label</option>", label=label, on="selected" * (label == chosen))
        for label in labels
    )


def success(text: str, *, hidden: bool = False) -> Html:
    markup = '<p class="notice $hidden" role="status">$text</p>'
    return fragment(markup, text=text, hidden="collapsed" * hidden)


def errors(*texts: str) -> Html:
    return joined(fragment('<p class="error" role="alert">$text</p>', text=text) for text in texts)


def dollars(cents: int) -> str:
    return f"${cents / 100:,.2f}"


@cache
def _load(name: str) -> Template:
    return Template((Path(__file__).parent / "templates" / f"{name}.html").read_text("utf-8"))


def _fill(template: Template, values: dict[str, object]) -> Html:
    safe = {k: v if isinstance(v, Html) else escape(str(v)) for k, v in values.items()}
    return Html(template.substitute(safe))
