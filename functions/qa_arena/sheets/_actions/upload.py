"""Giving a file field a file that lies beside the sheet."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from ...language import Phrase
from .. import _code
from .._language.clause import Clause
from .._move import Action, Move, phrase
from .._target import Target

if TYPE_CHECKING:
    from .._browser.stage import Stage


class Upload(Action):
    do: Literal["upload"] = "upload"
    file: str
    target: Target = Target(label="")

    is_an_entry = True
    examples = {
        'Upload "photo.png" to "Picture"': 'Upload "photo.png"',
        "Attach receipt.pdf": 'Upload "receipt.pdf"',
        '"영수증"에 "a.pdf" 파일을 첨부한다': 'Upload "a.pdf"',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        found = clause.fits(
            r"(?:uploads?|attach(?:es)?) (?:the file )?{text}(?: (?:to|in|into|as) {target})?",
            r"(?:{target}에 )?{text}(?: 파일)?{을}(?:업로드|첨부){한다}",
        )
        if not (found and re.search(r"\.\w{1,5}$", found["text"].value)):
            return None
        return [cls(file=found["text"].value, target=found.get("target") or Target(label=""))]

    def said(self) -> Phrase:
        return phrase('Upload "{file}"', '"{file}" 업로드', file=self.file)

    def as_code(self) -> str:
        field = (
            _code.control(self.target) if self.target.label else "app.page.locator('[type=file]')"
        )
        return f"{field}.set_input_files({self.file!r})"

    async def perform(self, stage: "Stage") -> None:
        file, control = stage.file_called(self.file), await stage.find(self.target, ("file",))
        await stage.act(control, lambda element: element.set_input_files(file))
