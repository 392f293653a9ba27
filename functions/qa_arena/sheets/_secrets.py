"""Keeps passwords out of results, evidence and prompts."""

import base64
import html
import json
import re
from collections.abc import Iterable
from urllib.parse import quote, quote_plus

from ._code import ACCOUNT_VALUE
from ._language.data import PASSWORD
from ._language.quotes import QUOTE, Quotes

HIDDEN = "[password]"

NAMES_A_PASSWORD = re.compile(rf"(?<![a-z])(?:{PASSWORD})(?![a-z])", re.IGNORECASE)
_OF_SIGNING_IN = re.compile(
    rf"{NAMES_A_PASSWORD.pattern}|(?:log|sign)\w* ?-?in|로그인|credential", re.I
)
# Shorter ones are hidden only as whole words, or little else would be left to read.
_SURELY_NO_WORD = 6


class Secrets:
    def __init__(self, passwords: Iterable[str] = ()) -> None:
        self._known: set[str] = set()
        self._pattern: re.Pattern[str] | None = None
        self.add(*passwords)

    def add(self, *passwords: str) -> None:
        new = {one for one in passwords if one.strip() and not ACCOUNT_VALUE.fullmatch(one)}
        if new - self._known:
            self._known |= new
            self._pattern = None

    def are_in(self, text: str) -> bool:
        return self.hidden_in(text) != text

    def hidden_in(self, text: str) -> str:
        if not self._known:
            return text
        if self._pattern is None:
            forms = {form for one in self._known for form in _as_it_may_be_written(one)}
            patterns = map(_pattern, sorted(forms, key=len, reverse=True))
            self._pattern = re.compile("|".join([re.escape(HIDDEN), *patterns]))
        return self._pattern.sub(HIDDEN, text)


def _as_it_may_be_written(password: str) -> set[str]:
    forms = {password, " ".join(password.split()), html.escape(password, quote=False)}
    for apostrophe, quotes in (("&#x27;", "&quot;"), ("&#39;", "&quot;"), ("&#39;", "&#34;")):
        forms.add(html.escape(password).replace("&#x27;", apostrophe).replace("&quot;", quotes))
    forms |= {json.dumps(password, ensure_ascii=is_ascii)[1:-1] for is_ascii in (True, False)}
    forms |= {quote(password, safe) for safe in ("", "/", "!*'()")}
    forms |= {quote_plus(password), quote_plus(password, "*").replace("~", "%7E")}
    if len(password) >= _SURELY_NO_WORD:
        forms.add(base64.b64encode(password.encode()).decode().rstrip("="))
    return forms


def _pattern(form: str) -> str:
    is_short = len(form) < _SURELY_NO_WORD
    return rf"(?<![A-Za-z0-9]){re.escape(form)}(?![A-Za-z0-9])" if is_short else re.escape(form)


def suspects_in(sentence: str) -> list[str]:
    """What may be a password in a step that no rule could read."""
    hidden = (quotes := Quotes()).hide(sentence)
    if not _OF_SIGNING_IN.search(sentence):
        return []
    quoted = [one for one in quotes.all_in(hidden) if not _OF_SIGNING_IN.search(one)]
    words = [word.rstrip(".,;)") for word in re.sub(QUOTE, " ", hidden).split()]
    words = [re.sub(r"^.*[:=]|^\(|[가-힣]+$", "", word).rpartition("/")[2] for word in words]
    odd = [word for word in words if re.search(r"[\d!@#$%^&*_]", word) and len(word) > 3]
    after = re.findall(
        rf"(?:(?:{PASSWORD}) ?(?:[:=]|is|는)|\w ?/) ?([!-~]+)", hidden, re.IGNORECASE
    )
    return [*quoted, *odd, *(word.rstrip(".,;)") for word in after)]
