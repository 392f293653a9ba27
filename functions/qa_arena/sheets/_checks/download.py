"""That a file was downloaded."""

from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .._language.clause import Clause
from .._move import MET, Check, Finding, Move, Scene, phrase, unmet

_NONE = Phrase("Nothing was downloaded.", "내려받은 파일이 없습니다.")
_OTHER = Phrase('The download is "{name}".', '내려받은 파일은 "{name}"입니다.')


class Download(Check):
    do: Literal["download"] = "download"
    name: str = ""  # the file's, or only its suffix

    examples = {
        '"orders.csv" is downloaded': "orders.csv is downloaded",
        "A CSV file is downloaded": "*.csv is downloaded",
        "파일이 다운로드된다": "* is downloaded",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        kind, done = (
            r"(?:(?P<suffix>csv|pdf|xlsx|zip|json) )?",
            r"(?: {is} downloaded|{이}다운로드{된다})",
        )
        if found := clause.fits(rf"(?:an? |the )?{kind}(?:file|파일){done}"):
            return [cls(name=f".{found['suffix'].lower()}" if found.get("suffix") else "")]
        found = clause.fits(r"(?:(?:an?|the) file )?{text}(?: 파일)?" + done)
        return [cls(name=found["text"].value)] if found and "." in found["text"].value else None

    def said(self) -> Phrase:
        name = f"*{self.name}" if self.name[:1] in ("", ".") else self.name
        return phrase("{name} is downloaded", "{name} 내려받음", name=name)

    def as_code(self) -> None:
        return None

    def look_at(self, scene: Scene) -> Finding:
        if not scene.downloads:
            return unmet(_NONE)
        is_a_suffix = self.name[:1] in ("", ".")
        if any(
            one.endswith(self.name) if is_a_suffix else one == self.name for one in scene.downloads
        ):
            return MET
        return unmet(_OTHER, name=scene.downloads[-1])
