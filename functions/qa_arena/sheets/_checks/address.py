"""Where the browser is."""

import re
from collections.abc import Sequence
from typing import Literal
from urllib.parse import unquote

from ...language import Phrase
from .._actions.go import address_of
from .._addresses import is_at, resolved, shown
from .._language.clause import Clause
from .._move import MET, Check, Finding, Move, Scene, unmet, unsure
from .._text import Sight, sight

_USER = r"(?:(?:the )?(?:user|browser|page|app|system|visitor|guest|admin|shopper) |i )?"
ARRIVES = (
    _USER + r"(?:(?:{is} )?(?:redirected|taken|sent|navigated|returned|moved|brought)(?: back)? to|"
    r"{does}(?:redirects?|navigates?|goes|go|moves?|returns?|changes?)(?: back)? to|"
    r"{does}(?:lands?|ends? up|stays?|remains?|arrives?) (?:on|at)|{is} (?:back )?(?:on|at))"
)
ARRIVES_KOREAN = (
    r"(?:{로}(?:(?:이동|전환|리다이렉트|복귀){된다}|돌아(?:간다|온다|감|가고))|"
    r"{에}(?:머문다|머무른다|머물고|{있다}|남아 {있다}))"
)
PAGE_FORMS = (
    ARRIVES + " {name}(?: {page})?",
    r"{name} {page} (?:{is} (?:{shown}|opened|loaded|open)|{does}(?:opens?|loads?|appears?))",
    r"{name} {does}(?:opens?|loads?)",
    r"{name}(?: ?{page})?" + ARRIVES_KOREAN,
    r"{name} ?{page}{이}(?:{보인다}|열린다|열림|열리고|유지{된다})",
)
_URL = r"(?:the )?(?:page |current )?(?:url|address|path)"
_Sense = Literal["is", "is not", "contains", "lacks"]
_FORMS: dict[_Sense, tuple[str, ...]] = {
    "is": (
        _URL + r" (?:{is}|{does}(?:changes? to|equals?|ends? with)) {address}",
        ARRIVES + r"(?: the)? {address}(?: page)?",
        ARRIVES + r" [^⟦/]+? (?:at |\(){address}\)?",
        r"{address}(?: page)? (?:opens|loads|{is} (?:opened|loaded))",
        r"(?:url|주소){이}{address}(?:{이다}|{로}(?:변경{된다}|바뀐다|유지{된다}))?",
        r"(?:[^⟦/]+\()?{address}\)?(?: ?{page})?" + ARRIVES_KOREAN,
    ),
    "is not": (
        _URL + r" {isnt} {address}",
        _USER + r"{isnt} (?:redirected|taken) to {address}",
        r"{address}(?: ?{page})?{로}이동{않는다}",
    ),
    "contains": (
        _URL + r" {does}(?:contains?|includes?|has) {text}",
        r"(?:url|주소){에}{text}{이}포함{된다}",
    ),
    "lacks": (_URL + r" {doesnt} (?:contain|include) {text}",),
}
_SAID: dict[_Sense, Phrase] = {
    "is": Phrase("The address is {address}", "주소가 {address}"),
    "is not": Phrase("The address is not {address}", "주소가 {address} 아님"),
    "contains": Phrase("The address contains {address}", "주소에 {address} 포함"),
    "lacks": Phrase("The address does not contain {address}", "주소에 {address} 미포함"),
}
_ELSEWHERE = Phrase("The address is {address}.", "주소는 {address}입니다.")


class Address(Check):
    do: Literal["address"] = "address"
    address: str
    sense: _Sense = "is"

    examples = {
        "The URL is /orders": "The address is /orders",
        "User is redirected to /login": "The address is /login",
        'The URL should contain "page=2"': "The address contains page=2",
        "/home 으로 이동한다": "The address is /home",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        for sense, forms in _FORMS.items():
            if found := clause.fits(*forms):
                address = found.get("address") or found["text"].value
                return [cls(address=address, sense=sense, stays=found.stays)]
        for found in clause.each_fit(*PAGE_FORMS):
            # A start page often leads on to another, so only the vocabulary can say where it is.
            if address := address_of(found["name"].value, clause.setting):
                return [cls(address=address, stays=found.stays)]
        return None

    def said(self) -> Phrase:
        return _SAID[self.sense].fill(address=self.address)

    def as_code(self) -> str:
        is_whole = self.sense in ("is", "is not")
        pattern = f"app.address({self.address!r})" if is_whole else f"app.having({self.address!r})"
        return f"expect(app.page).{'not_' if self.is_an_absence else ''}to_have_url({pattern})"

    @property
    def is_an_absence(self) -> bool:
        return self.sense in ("is not", "lacks")

    def look_at(self, scene: Scene) -> Finding:
        url = scene.now.url
        if self.sense in ("is", "is not"):
            is_so = is_at(url, resolved(scene.base_url, self.address))
        else:
            # /login?next=/orders has not got to the orders.
            own = url if re.search(r"[=?]", self.address) else re.sub(r"\?[^#]*", "", url)
            is_so = sight(self.address, unquote(own)) is Sight.PROVEN
            if not is_so and self.address in unquote(url):
                return unsure(_ELSEWHERE, address=shown(url))
        if is_so == self.is_an_absence:
            return unmet(_ELSEWHERE, address=shown(url))
        # The right address with "Not found" on it is not the page.
        return unsure(scene.trouble) if scene.trouble else MET
