"""That a page is open, where only its name is known."""

import re
from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .._actions.sign_in import SIGN_IN, SIGN_IN_PAGE, sign_in_fields
from .._language.clause import Clause
from .._locating import (
    content_of,
    plain,
)
from .._move import MET, Check, Finding, Move, Scene, phrase, unmet, unsure
from .address import PAGE_FORMS

_UNKNOWN = Phrase(
    'Nothing here says that this is "{name}". Give its address under `pages` in the vocabulary.',
    '이 페이지가 "{name}"인지 알 수 없습니다. 어휘 파일의 `pages`에 주소를 적으세요.',
)
_NO_FORM = Phrase("This page has no form to sign in with.", "이 페이지에는 로그인 양식이 없습니다.")
_PAGE = re.compile(r"^(?:your|my) |(?<=.) ?(?:page|screen|페이지|화면)$", re.IGNORECASE)


class Page(Check):
    do: Literal["page"] = "page"
    name: str

    examples = {
        "The Orders page is displayed": 'The page is "Orders"',
        "User stays on the login page": 'The page is "login"',
        "장바구니 화면으로 이동한다": 'The page is "장바구니"',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        form = rf"(?:the )?(?P<name>{SIGN_IN}) ?(?:form {{is}} {{shown}}|폼{{이}}{{보인다}})"
        found = clause.fits(*PAGE_FORMS, form)
        return [cls(name=_PAGE.sub("", found["name"].value), stays=found.stays)] if found else None

    def said(self) -> Phrase:
        return phrase('The page is "{name}"', '"{name}" 페이지', name=self.name)

    @property
    def is_for_signing_in(self) -> bool:
        return bool(re.fullmatch(SIGN_IN_PAGE, self.name, re.IGNORECASE))

    def as_code(self) -> str:
        if self.is_for_signing_in:
            return "expect(app.page.locator('[type=password]')).to_be_visible()"
        return f"expect(app.page.get_by_role('heading', name={self.name!r}).first).to_be_visible()"

    def look_at(self, scene: Scene) -> Finding:
        if self.is_for_signing_in:
            if any("masked" in one.states for one in scene.now.controls):
                return MET if sign_in_fields(scene.now) else unsure(_UNKNOWN, name=self.name)
            return unmet(_NO_FORM)
        headings = [one for one in content_of(scene.now) if "heading" in one.kinds]
        # A smaller heading is that of a part, such as "Orders" on a dashboard.
        largest = min((one.tag for one in headings), default="")
        names = {plain(_PAGE.sub("", one.text)) for one in headings if one.tag == largest}
        if plain(self.name) not in names:
            return unsure(_UNKNOWN, name=self.name)
        return unsure(scene.trouble) if scene.trouble else MET
